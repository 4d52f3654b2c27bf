#include "core/assessment/Attention.h"

#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

constexpr double faintest = 0.02;
/// The attention at which the colours become fully opaque.
constexpr double opaqueFrom = 0.4;

cv::Mat levelsOf(const cv::Mat &map)
{
    cv::Mat levels;
    map.convertTo(levels, CV_8U, 255);
    return levels;
}

cv::Mat inferno(const cv::Mat &levels)
{
    cv::Mat colours;
    cv::applyColorMap(levels, colours, cv::COLORMAP_INFERNO);
    return colours;
}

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
    const cv::Mat levels = levelsOf(map);
    cv::Mat colours;
    cv::merge(std::vector<cv::Mat>{inferno(levels), levels / opaqueFrom}, colours);
    return colours;
}

cv::Mat attentionOverlay(const cv::Mat &frame, const cv::Mat &map)
{
    cv::Mat overlay = frame;
    if (frame.channels() == 1)
        cv::cvtColor(frame, overlay, cv::COLOR_GRAY2BGR);
    const cv::Mat weights = cv::min(map / opaqueFrom, 1.0) * defaultAttentionOpacity;
    cv::Mat blended;
    cv::blendLinear(inferno(levelsOf(map)), overlay, weights, 1 - weights, blended);
    return blended;
}

} // namespace sonograde
