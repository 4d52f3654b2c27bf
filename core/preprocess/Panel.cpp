#include "core/preprocess/Panel.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

const cv::Point2d halfPixel(0.5, 0.5);

cv::Mat resized(const cv::Mat &square, int side)
{
    if (square.rows == side)
        return square;
    cv::Mat result;
    cv::resize(square, result, {side, side}, 0, 0,
               square.rows > side ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Rect squareRound(const Outline &outline)
{
    const cv::Rect box = cv::boundingRect(outline);
    const int side = std::max(box.width, box.height);
    return {box.x - (side - box.width) / 2, box.y - (side - box.height) / 2, side, side};
}

/// The square of a frame, black outside the mask.
cv::Mat cutOut(const cv::Mat &frame, const cv::Mat &mask, cv::Rect square)
{
    const cv::Rect shown = square & cv::Rect({}, frame.size());
    cv::Mat result = cv::Mat::zeros(square.size(), CV_8U);
    frame(shown).copyTo(result(shown - square.tl()), mask(shown));
    return result;
}

cv::Mat ranked(const cv::Mat &levels, const cv::Mat &inside)
{
    cv::Mat_<float> counts;
    cv::calcHist(std::vector{levels}, {0}, inside, counts, {256}, {0, 256});
    const double all = std::max(1.0, cv::sum(counts)[0]);
    cv::Mat_<uchar> rankOf(1, 256);
    double below = 0;
    for (int level = 0; level < rankOf.cols; below += counts(level++))
        rankOf(level) = cv::saturate_cast<uchar>(1 + 254 * (below + counts(level) / 2) / all);
    cv::Mat result;
    cv::LUT(levels, rankOf, result);
    return result & inside;
}

} // namespace

cv::Point2d Panel::toFrame(cv::Point2d point) const
{
    return (point + halfPixel) * scale() - halfPixel + cv::Point2d(square.tl());
}

cv::Point2d Panel::fromFrame(cv::Point2d point) const
{
    return (point - cv::Point2d(square.tl()) + halfPixel) / scale() - halfPixel;
}

Panel cutPanel(const cv::Mat &grey, const Outline &outline, int inputSize)
{
    const cv::Rect square = squareRound(outline);
    return {outline, square,
            resized(cutOut(grey, maskOf(outline, grey.size()), square), inputSize)};
}

Panel cutBeam(const cv::Mat &grey, const cv::Mat &marks, const Outline &outline, int inputSize)
{
    constexpr int side = Panel::standardSide;
    Panel panel{outline, squareRound(outline)};
    const cv::Mat beam = maskOf(outline, grey.size());
    const cv::Mat whole = cutOut(grey, beam, panel.square);
    panel.grey = resized(whole, side);
    panel.input = inputSize == side ? panel.grey : resized(whole, inputSize);
    if (!marks.empty())
        panel.marked = resized(cutOut(marks, beam, panel.square), side);

    // Ranking before the resizing undoes a grey curve exactly. Ranking after it undoes how much
    // speckle was averaged away, which depends on the frame's size.
    const cv::Mat inside = cutOut(beam, beam, panel.square);
    panel.ranks = ranked(resized(ranked(whole, inside), side), resized(inside, side) > 240);
    return panel;
}

cv::Mat inputFor(const Panel &panel, const PreprocessSettings &settings, int inputSize)
{
    if (settings.ranks)
        return resized(panel.ranks, inputSize);
    return panel.input.rows == inputSize || panel.grey.empty() ? resized(panel.input, inputSize)
                                                               : resized(panel.grey, inputSize);
}

} // namespace sonograde
