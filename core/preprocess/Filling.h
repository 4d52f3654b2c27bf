#pragma once

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// A copy of a grey or BGR frame in which what `mask` covers is made up from what lies beside it.
/// The speckle is carried in too, since a smooth patch would itself change a score.
cv::Mat filledIn(const cv::Mat &frame, const cv::Mat &mask);

/// The frame with all that is drawn over `area` filled in. It is no copy if there is nothing.
cv::Mat withoutOverlays(const cv::Mat &frame, cv::Rect area);

} // namespace sonograde
