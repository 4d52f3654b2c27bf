#pragma once

#include "core/assessment/Scoring.h"

namespace sonograde {

/// A panel's attention on its original frame: floats from 0 to 1, and 0 outside the scan area.
cv::Mat attentionOnFrame(const Panel &panel, const cv::Mat &grid, cv::Size frame);

/// Whether any of it would be seen inside the scan area.
bool hasAttention(const Panel &panel, const cv::Mat &grid);
/// The same, for a map that is already on its frame.
bool hasAttention(const cv::Mat &map);

/// BGRA, on the Inferno scale, which stays in order in grey and for colour-blind readers. Weak
/// attention is also more transparent.
cv::Mat attentionColours(const cv::Mat &map);

/// BGR: the frame with the colours over it.
cv::Mat attentionOverlay(const cv::Mat &frame, const cv::Mat &map);

constexpr double defaultAttentionOpacity = 0.55;

} // namespace sonograde
