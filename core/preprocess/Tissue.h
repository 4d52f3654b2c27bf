#pragma once

#include "core/preprocess/Pipeline.h"

namespace sonograde {

/// The rules that come before the qualifying network: why a beam cannot be a scan of any liver, if
/// that is plain. It is not ultrasound, the probe was in air, or there is too little tissue.
std::optional<Reason> whyNotTissue(const cv::Mat &grey, const Outline &outline);

} // namespace sonograde
