#pragma once

#include "tools/overlays/Examples.h"

namespace sonograde {

/// Trains the overlay network from random weights, and writes it to `file` as it goes. If the file
/// holds an unfinished run, that is taken up.
void fitOverlayNetwork(const std::vector<cv::Mat> &scans, const Fonts &fonts, int steps,
                       const std::filesystem::path &file);

} // namespace sonograde
