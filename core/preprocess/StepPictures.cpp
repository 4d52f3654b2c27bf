#include "core/preprocess/StepPictures.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

cv::Mat masked(const cv::Mat &image, const cv::Mat &mask)
{
    cv::Mat result = cv::Mat::zeros(image.size(), image.type());
    image.copyTo(result, mask);
    return result;
}

StepPicture linesPicture(const Analysis &analysis, std::optional<int> splitX)
{
    StepPicture picture{masked(analysis.grey, analysis.components), {}};
    for (const Segment &segment : analysis.lines.segments)
        picture.marks.push_back({Mark::Kind::HoughLine, {segment.from, segment.to}});
    if (splitX) {
        const double x = *splitX - 0.5;
        picture.marks.push_back({Mark::Kind::Split, {{x, 0}, {x, analysis.grey.rows - 1.0}}});
    }
    if (analysis.lines.intersection)
        picture.marks.push_back(ring(Mark::Kind::Intersection, *analysis.lines.intersection,
                                     analysis.grey.cols / 100.0));
    return picture;
}

} // namespace

cv::Vec3b Mark::colour() const
{
    const std::array<cv::Vec3b, 7> colours{{{86, 180, 233},
                                            {86, 180, 233},
                                            {240, 228, 66},
                                            {230, 159, 0},
                                            {240, 228, 66},
                                            {0, 158, 115},
                                            {204, 121, 167}}};
    return colours.at(static_cast<std::size_t>(kind));
}

cv::Mat StepPicture::flattened() const
{
    cv::Mat result = pixels.clone();
    if (result.channels() == 1)
        cv::cvtColor(result, result, cv::COLOR_GRAY2BGR);
    for (const Mark &mark : marks) {
        const cv::Vec3b rgb = mark.colour();
        cv::polylines(result, Outline(mark.points.begin(), mark.points.end()), false,
                      cv::Scalar(rgb[2], rgb[1], rgb[0]), std::max(2, result.cols / 300),
                      cv::LINE_AA);
    }
    return result;
}

cv::Mat StepPicture::thumbnail(int side) const
{
    const double scale = 1.0 * side / std::max(pixels.cols, pixels.rows);
    StepPicture small{{}, marks};
    const cv::Size size(std::max(1, cvRound(pixels.cols * scale)),
                        std::max(1, cvRound(pixels.rows * scale)));
    cv::resize(pixels, small.pixels, size, 0, 0, cv::INTER_AREA);
    // Averaging would leave a picture of thin edges almost black.
    cv::normalize(
        small.pixels, small.pixels,
        std::min(cv::norm(pixels, cv::NORM_INF), 4 * cv::norm(small.pixels, cv::NORM_INF)), 0,
        cv::NORM_INF);
    for (Mark &mark : small.marks) {
        for (cv::Point2d &point : mark.points)
            point *= scale;
    }
    return small.flattened();
}

Mark markOf(const Outline &outline, Mark::Kind kind)
{
    Mark mark{kind, {outline.begin(), outline.end()}};
    mark.points.emplace_back(outline.front());
    return mark;
}

Mark markOf(cv::Rect box)
{
    const cv::Rect2d edges(box.x - 0.5, box.y - 0.5, box.width, box.height);
    return {Mark::Kind::Border,
            {edges.tl(), {edges.br().x, edges.y}, edges.br(), {edges.x, edges.br().y}, edges.tl()}};
}

Mark ring(Mark::Kind kind, cv::Point2d centre, double radius)
{
    constexpr int degreesOfASide = 6;
    Mark mark{kind, {}};
    cv::ellipse2Poly(centre, cv::Size2d(radius, radius), 0, 0, 360, degreesOfASide, mark.points);
    return mark;
}

StepPicture filledPicture(const cv::Mat &filled, const cv::Mat &mask)
{
    StepPicture picture{filled, {}};
    if (mask.empty())
        return picture;
    // Well clear of what was filled in, so that it can be seen, and round whole words.
    cv::Mat near;
    cv::dilate(mask, near, cv::getStructuringElement(cv::MORPH_ELLIPSE, {11, 11}));
    std::vector<Outline> outlines;
    cv::findContours(near, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const Outline &outline : outlines)
        picture.marks.push_back(markOf(outline));
    return picture;
}

StepPicture pictureOf(Step step, const Analysis &analysis, std::optional<int> splitX,
                      const std::vector<Panel> &panels)
{
    cv::Mat mask = cv::Mat::zeros(analysis.grey.size(), CV_8U);
    StepPicture picture;
    switch (step) {
    case Step::Original:
    case Step::Outlines:
        return {analysis.original, {}};
    case Step::Filled:
        return filledPicture(analysis.grey, analysis.overlays.mask);
    case Step::Trimmed:
        mask(analysis.kept) = 255;
        return {masked(analysis.grey, mask), {}};
    case Step::Background:
        return {analysis.foreground, {}};
    case Step::ScanArea:
        for (const Panel &panel : panels) {
            mask |= maskOf(panel.outline, mask.size());
            picture.marks.push_back(markOf(panel.outline));
        }
        picture.pixels = masked(analysis.grey, mask);
        return picture;
    case Step::Edges:
        return {analysis.lines.edges, {}};
    case Step::Lines:
        return linesPicture(analysis, splitX);
    case Step::Input:
        break;
    }
    std::vector<cv::Mat> inputs;
    std::ranges::transform(panels, std::back_inserter(inputs), &Panel::input);
    cv::hconcat(inputs, picture.pixels);
    return picture;
}

} // namespace sonograde
