#include "core/imaging/parse/Levels.h"

#include "core/imaging/parse/Reader.h"

#include <opencv2/core.hpp>

#include <bit>
#include <cmath>
#include <numeric>

namespace sonograde {

int bitsInUse(int frames, const std::function<cv::Mat(int)> &samplesOf)
{
    float brightest = 0;
    unsigned step =
        0; // What divides every sample. Eight bits moved up to twelve have a step of 16.
    bool fractions = false;
    for (const int index : spreadFrames(frames)) {
        const cv::Mat samples = samplesOf(index);
        fractions = samples.depth() == CV_32F || samples.depth() == CV_64F;
        cv::Mat_<float> values;
        samples.reshape(1).convertTo(values, CV_32F);
        for (const float value : values) {
            if (!std::isfinite(value) || value <= 0)
                continue;
            brightest = std::max(brightest, value);
            if (step != 1)
                step = std::gcd(step, static_cast<unsigned>(std::min(value, 1e9F)));
        }
    }
    constexpr float overshoot = 1.5F; // As filters leave in floating-point samples.
    if (fractions && brightest <= overshoot)
        return 0;
    const int least = std::min(16, 7 + static_cast<int>(std::bit_width(step)));
    for (const int bits : {8, 10, 12, 14, 16}) {
        if (bits >= least && brightest < std::ldexp(fractions ? overshoot : 1, bits))
            return bits;
    }
    return 32;
}

cv::Mat toEightBits(const cv::Mat &samples, int bits)
{
    const double scale = bits == 0 ? 255 : std::ldexp(1, 8 - bits);
    cv::Mat result;
    // The offset makes the conversion round whole numbers down, as a shift does.
    samples.convertTo(result, CV_8U, scale, bits == 0 ? 0 : (scale - 1) / 2);
    return result;
}

cv::Mat overBlack(const cv::Mat &picture, const cv::Mat &opacity)
{
    if (opacity.size() != picture.size() || !cv::hasNonZero(opacity != opacity.at<uchar>(0, 0)))
        return picture;
    cv::Mat weights;
    cv::merge(std::vector(picture.channels(), opacity), weights);
    cv::Mat result;
    cv::multiply(picture, weights, result, 1 / 255.0, picture.depth());
    return result;
}

} // namespace sonograde
