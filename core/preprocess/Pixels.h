#pragma once

#include "core/preprocess/ScanArea.h"

namespace sonograde {

/// The frame itself, if it is grey already.
cv::Mat greyOf(const cv::Mat &frame);

/// Of all the outlines together.
cv::Mat maskOf(const std::vector<Outline> &outlines, cv::Size size);

} // namespace sonograde
