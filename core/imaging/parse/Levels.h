#pragma once

// From deep or transparent samples to the eight opaque bits that a screen showed.

#include <opencv2/core/mat.hpp>

#include <functional>

namespace sonograde {

/// How many bits the samples of a file really use: 8, 10, 12, 14, 16 or 32, or 0 for fractions from
/// 0 to 1. Exporters put 8 or 12 bits in a 16-bit file and do not say so. One answer holds for all
/// its frames, and comes from a few of them.
int bitsInUse(int frames, const std::function<cv::Mat(int)> &samplesOf);
/// The highest eight of those bits.
cv::Mat toEightBits(const cv::Mat &samples, int bits);

/// Lays a picture of any depth over black. An `opacity` that is empty, or the same everywhere,
/// marks no surround and changes nothing.
cv::Mat overBlack(const cv::Mat &picture, const cv::Mat &opacity);

} // namespace sonograde
