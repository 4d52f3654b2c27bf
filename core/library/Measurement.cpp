#include "core/library/Measurement.h"

#include <opencv2/core/types.hpp>

namespace sonograde {

Length lengthOf(const Caliper &caliper, const std::vector<Region> &regions)
{
    const auto placeOf = [](Point point) { return cv::Point2d(point.x, point.y); };
    const cv::Point2d span = placeOf(caliper.to) - placeOf(caliper.from);
    for (const Region &region : regions) {
        const cv::Rect2d area(region.x - 0.5, region.y - 0.5, region.width, region.height);
        if (region.millimetresPerPixelX && region.millimetresPerPixelY
            && area.contains(placeOf(caliper.from)) && area.contains(placeOf(caliper.to)))
            return {std::hypot(span.x * *region.millimetresPerPixelX,
                               span.y * *region.millimetresPerPixelY),
                    true};
    }
    return {cv::norm(span), false};
}

} // namespace sonograde
