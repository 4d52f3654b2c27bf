#pragma once

#include "core/preprocess/ScanArea.h"

namespace sonograde {

/// Call before work on a whole frame. Cores are shared out by image, and OpenCV's own threads
/// would spin between its calls. Intel's primitives, which only each thread can turn off, ask what
/// the processor is at every row, which in a virtual machine takes longer than the work. They also
/// round differently.
void usePlainOpenCv();

/// The frame itself, if it is grey already.
cv::Mat greyOf(const cv::Mat &frame);

inline cv::Rect grown(cv::Rect area, int margin)
{
    return {area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

/// Of a Box or a Region.
cv::Rect rectOf(const auto &area)
{
    return {area.x, area.y, area.width, area.height};
}

inline Box boxOf(cv::Rect area)
{
    return {area.x, area.y, area.width, area.height};
}

} // namespace sonograde
