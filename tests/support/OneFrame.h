#pragma once

#include "core/imaging/Decoder.h"

namespace sonograde::test {

/// Gives the same pixels for every frame of every image.
class OneFrame : public FrameSource
{
public:
    explicit OneFrame(cv::Mat pixels) : m_pixels(std::move(pixels)) {}
    cv::Mat frame(const Image &, int) override { return m_pixels; }

private:
    cv::Mat m_pixels;
};

} // namespace sonograde::test
