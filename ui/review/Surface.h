#pragma once

#include "ui/viewer/Preview.h"
#include "ui/viewer/Viewer.h"

namespace sonograde {

/// The frame that a tool works on.
struct Surface
{
    const Image &image;
    /// With its frame, and the beam that is selected.
    Place place;
    const Preview &preview;

    Place frame() const { return {place.image, place.frame}; }
};

inline cv::Point2d at(Point point)
{
    return {point.x, point.y};
}

inline Point inside(cv::Point2d point, const Surface &surface)
{
    return {std::clamp(point.x, 0.0, surface.image.width - 1.0),
            std::clamp(point.y, 0.0, surface.image.height - 1.0)};
}

/// A hand that clicks also moves a little.
inline bool moved(const Drag &drag)
{
    return cv::norm(drag.to - drag.from) >= drag.reach / 2;
}

} // namespace sonograde
