#include "core/assessment/Attention.h"

#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace sonograde {
namespace {

constexpr double faintest = 0.02;
/// The attention at which the colours become fully opaque.
constexpr double opaqueFrom = 0.4;

} // namespace

cv::Mat attentionOnFrame(const Panel &panel, const cv::Mat &grid, cv::Size frame)
{
    usePlainOpenCv();
    cv::Mat square;
    cv::resize(grid, square, panel.square.size(), 0, 0, cv::INTER_CUBIC);
    square = cv::min(cv::max(square, 0.0), 1.0);

    const cv::Rect visible = panel.square & cv::Rect({}, frame);
    cv::Mat map = cv::Mat::zeros(frame, CV_32F);
    square(visible - panel.square.tl()).copyTo(map(visible), maskOf(panel.outline, frame)(visible));
    return map;
}

bool hasAttention(const Panel &panel, const cv::Mat &grid)
{
    // A few points for each cell of the grid tell as much as every pixel would.
    constexpr int side = 96;
    Panel small{{}, {0, 0, side, side}};
    for (const cv::Point &point : panel.outline)
        small.outline.push_back((point - panel.square.tl()) * side / panel.square.width);
    return hasAttention(attentionOnFrame(small, grid, small.square.size()));
}

bool hasAttention(const cv::Mat &map)
{
    return cv::countNonZero(map >= faintest) > 0;
}

cv::Mat attentionColours(const cv::Mat &map)
{
    cv::Mat levels;
    cv::Mat colours;
    map.convertTo(levels, CV_8U, 255);
    cv::applyColorMap(levels, colours, cv::COLORMAP_INFERNO);
    cv::merge(std::vector<cv::Mat>{colours, levels / opaqueFrom}, colours);
    return colours;
}

cv::Mat attentionOverlay(const cv::Mat &frame, const cv::Mat &map)
{
    cv::Mat_<cv::Vec3b> overlay;
    if (frame.channels() == 1)
        cv::cvtColor(frame, overlay, cv::COLOR_GRAY2BGR);
    else
        frame.copyTo(overlay);
    cv::Mat_<float> ramp(1, 256);
    std::iota(ramp.begin(), ramp.end(), 0.0F);
    const cv::Mat_<cv::Vec4b> palette = attentionColours(ramp / 255);
    cv::Mat_<uchar> levels;
    map.convertTo(levels, CV_8U, 255);
    for (int y = 0; y < overlay.rows; ++y) {
        for (int x = 0; x < overlay.cols; ++x) {
            const cv::Vec4b &colour = palette(0, levels(y, x));
            const double weight = colour[3] * (defaultAttentionOpacity / 255);
            cv::Vec3b &pixel = overlay(y, x);
            for (int channel = 0; weight > 0 && channel < 3; ++channel)
                pixel[channel] =
                    cvRound(pixel[channel] + weight * (colour[channel] - pixel[channel]));
        }
    }
    return overlay;
}

} // namespace sonograde
