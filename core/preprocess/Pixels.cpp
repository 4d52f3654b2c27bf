#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

void usePlainOpenCv()
{
    [[maybe_unused]] static const bool once = (cv::setNumThreads(1), true);
    cv::ipp::setUseIPP(false);
}

cv::Mat greyOf(const cv::Mat &frame)
{
    if (frame.channels() == 1)
        return frame;
    cv::Mat grey;
    cv::cvtColor(frame, grey, cv::COLOR_BGR2GRAY);
    return grey;
}

} // namespace sonograde
