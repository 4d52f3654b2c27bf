#pragma once

#include "core/imaging/Study.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// Gives an image's pixels, a frame at a time.
class FrameSource
{
public:
    virtual ~FrameSource() = default;

    /// 8-bit grey or BGR, as it looked on the scanner. Throws an Error that names the file.
    virtual cv::Mat frame(const Image &image, int index) = 0;
};

} // namespace sonograde
