#pragma once

#include "tools/overlays/Examples.h"

namespace sonograde {

/// Prints how much generated lettering the bundled network finds on grey `scans`, by its kind.
void measureLettering(const std::vector<cv::Mat> &scans, const Fonts &fonts, int trials);

/// Prints how often it finds lettering or marks on clean scans, as they are and altered.
void measureFalseAlarms(const std::vector<cv::Mat> &scans);

} // namespace sonograde
