#pragma once

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// Whether a picture seems to show text: three or more bright, thin-stroked shapes of one height
/// and brightness, close together on one line. It is a safety net, and no substitute for a person:
/// it cannot see dark text, two letters alone, or a script whose letters join.
bool showsLettering(const cv::Mat &picture);

} // namespace sonograde
