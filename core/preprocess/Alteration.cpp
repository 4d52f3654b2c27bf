#include "core/preprocess/Alteration.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

constexpr double step = 0.15;

/// A power curve that leaves the tissue's mean level where it was, as the dynamic range knob does.
cv::Mat withContrast(const cv::Mat &frame, double exponent)
{
    const cv::Mat levels = frame.reshape(1);
    const double pivot = std::max(1.0, cv::mean(levels, levels > 10)[0]);
    cv::Mat_<uchar> curve(1, 256);
    for (int level = 0; level < curve.cols; ++level)
        curve(level) = cv::saturate_cast<uchar>(pivot * std::pow(level / pivot, exponent));
    cv::Mat result;
    cv::LUT(frame, curve, result);
    return result;
}

} // namespace

double magnification(Alteration alteration)
{
    if (alteration == Alteration::Smaller)
        return 0.7;
    return alteration == Alteration::Larger ? 1.4 : 1;
}

cv::Mat altered(const cv::Mat &frame, Alteration alteration)
{
    cv::Mat result;
    switch (alteration) {
    case Alteration::None:
        return frame;
    case Alteration::Darker:
        return frame * (1 - step);
    case Alteration::Brighter:
        return frame * (1 + step);
    case Alteration::Flatter:
        return withContrast(frame, 1 - step);
    case Alteration::Harsher:
        return withContrast(frame, 1 + step);
    case Alteration::Smaller:
    case Alteration::Larger:
        cv::resize(frame, result, {}, magnification(alteration), magnification(alteration),
                   alteration == Alteration::Smaller ? cv::INTER_AREA : cv::INTER_LINEAR);
        break;
    case Alteration::Compressed:
        return throughJpeg(frame, 60);
    case Alteration::Mirrored:
        cv::flip(frame, result, 1);
        break;
    }
    return result;
}

cv::Mat throughJpeg(const cv::Mat &picture, int quality)
{
    std::vector<uchar> bytes;
    cv::imencode(".jpg", picture, bytes, {cv::IMWRITE_JPEG_QUALITY, quality});
    return cv::imdecode(bytes, cv::IMREAD_UNCHANGED);
}

} // namespace sonograde
