#pragma once

#include "core/imaging/Study.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// What a screen shows: what its header declares, or colour Doppler if its scan holds patches of
/// colour. A tint over the whole scan is still B-mode, and so are thin coloured calipers.
Mode screenMode(const cv::Mat &frame, const cv::Mat &components,
                const std::vector<Region> &regions);

} // namespace sonograde
