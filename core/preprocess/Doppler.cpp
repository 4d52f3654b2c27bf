#include "core/preprocess/Doppler.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sonograde {
namespace {

// Distances from grey in the Cr–Cb plane.
constexpr float strongestTint = 45;
constexpr float leastFlowColour = 32;
constexpr double leastFlowShare = 0.003;

bool showsFlow(const cv::Mat &frame, const cv::Mat &components)
{
    if (frame.channels() == 1 || !cv::hasNonZero(components))
        return false;
    std::vector<cv::Point> inside;
    cv::findNonZero(components, inside);
    cv::Mat_<cv::Vec3b> ycc;
    cv::cvtColor(frame, ycc, cv::COLOR_BGR2YCrCb);
    const auto chroma = [&](cv::Point at) {
        return cv::Point2f(cv::Point(ycc(at)[1] - 128, ycc(at)[2] - 128));
    };

    // A tint is one hue, whose strength varies with brightness; the median pixel shows which.
    const auto median = inside.begin() + std::ssize(inside) / 2;
    std::ranges::nth_element(inside, median, {},
                             [&](cv::Point at) { return chroma(at).dot(chroma(at)); });
    const cv::Point2f tint = chroma(*median);
    const auto strength = static_cast<float>(cv::norm(tint));
    if (strength > strongestTint)
        return true;
    const cv::Point2f hue = tint / std::max(strength, 1.0F);

    cv::Mat flow = cv::Mat::zeros(frame.size(), CV_8U);
    for (const cv::Point &at : inside) {
        const cv::Point2f explained = hue * std::clamp(chroma(at).dot(hue), 0.0F, 2.5F * strength);
        flow.at<uchar>(at) = cv::norm(chroma(at) - explained) > leastFlowColour ? 255 : 0;
    }
    const int side = std::max(3, frame.rows / 120);
    cv::morphologyEx(flow, flow, cv::MORPH_OPEN, cv::Mat::ones(side, side, CV_8U));
    return cv::countNonZero(flow) > leastFlowShare * static_cast<double>(inside.size());
}

} // namespace

Mode screenMode(const cv::Mat &frame, const cv::Mat &components, const std::vector<Region> &regions)
{
    for (const Mode mode : {Mode::Spectral, Mode::MMode, Mode::ColourDoppler}) {
        if (std::ranges::find(regions, mode, &Region::mode) != regions.end())
            return mode;
    }
    return showsFlow(frame, components) ? Mode::ColourDoppler : Mode::BMode;
}

} // namespace sonograde
