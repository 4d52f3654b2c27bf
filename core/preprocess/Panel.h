#pragma once

#include "core/base/Error.h"
#include "core/preprocess/ScanArea.h"
#include "core/preprocess/Settings.h"

#include <optional>
#include <span>

namespace sonograde {

/// One beam, cleaned.
struct Panel
{
    /// The side of `grey`, `ranks` and `marked`.
    static constexpr int standardSide = 256;

    Outline outline;
    /// The smallest square round the outline, which may reach outside the frame. For a boxed
    /// gallbladder it is the crop, of any shape.
    cv::Rect square;
    /// That square, black outside the outline and resized: 8-bit grey, continuous.
    cv::Mat input;
    /// Why this beam should not be scored, even if the one beside it may be.
    std::optional<Reason> unfit;

    // The same square at one size, whatever the grader's, so that what is measured on it does not
    // depend on that. A box has none of these.
    cv::Mat grey;
    /// Each grey level's rank within the beam, from 1 to 255.
    cv::Mat ranks;
    /// Not 0 where something was drawn over the scan. Empty if nothing was.
    cv::Mat marked;

    /// Between the pixels of those three and the frame's.
    double scale() const { return 1.0 * square.width / standardSide; }
    cv::Point2d toFrame(cv::Point2d point) const;
    cv::Point2d fromFrame(cv::Point2d point) const;
};

/// With only its input.
Panel cutPanel(const cv::Mat &grey, const Outline &outline, int inputSize);
/// With all its pictures. `marks` is a mask of the frame, or empty.
Panel cutBeam(const cv::Mat &grey, const cv::Mat &marks, const Outline &outline, int inputSize);

/// What a network with these settings is shown of a panel, whichever network it was cut for.
cv::Mat inputFor(const Panel &panel, const PreprocessSettings &settings, int inputSize);

inline std::span<const std::uint8_t> pixelsOf(const cv::Mat &picture)
{
    return {picture.data, picture.total()};
}

} // namespace sonograde
