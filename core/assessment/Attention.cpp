#include "core/assessment/Attention.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

constexpr double faintest = 0.02;
/// The attention at which the colours become fully opaque.
constexpr double opaqueFrom = 0.4;

} // namespace

cv::Mat attentionOnFrame(const Panel &panel, const cv::Mat &grid, cv::Size frame)
{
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
    const cv::Size enough(panel.square.br());
    return hasAttention(attentionOnFrame(panel, grid, enough));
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
    cv::Mat base = frame;
    if (frame.channels() == 1)
        cv::cvtColor(frame, base, cv::COLOR_GRAY2BGR);
    cv::Mat colours = attentionColours(map);
    cv::Mat weight;
    cv::extractChannel(colours, weight, 3);
    weight.convertTo(weight, CV_32F, defaultAttentionOpacity / 255);
    cv::cvtColor(colours, colours, cv::COLOR_BGRA2BGR);
    cv::Mat overlay;
    cv::blendLinear(colours, base, weight, 1 - weight, overlay);
    return overlay;
}

} // namespace sonograde
