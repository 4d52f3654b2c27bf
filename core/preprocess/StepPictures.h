#pragma once

#include "core/preprocess/Pipeline.h"

namespace sonograde {

enum class Step : std::uint8_t {
    Original,
    Filled,
    Trimmed,
    Background,
    ScanArea,
    Edges,
    Lines,
    Input,
    /// The organs. This one comes from a model, and not from preprocessing.
    Outlines
};

constexpr auto namesOf(Step)
{
    return std::to_array<std::string_view>({"original", "filled", "trimmed", "background",
                                            "scan-area", "edges", "lines", "input", "outlines"});
}

constexpr int stepCount = namesOf(Step{}).size();
constexpr int preprocessingSteps = stepCount - 1;

/// A line drawn over a picture, in its pixel coordinates.
struct Mark
{
    enum class Kind : std::uint8_t {
        Border,
        HoughLine,
        Intersection,
        Split,
        Measure,
        Liver,
        Kidney
    };

    Kind kind = Kind::Border;
    std::vector<cv::Point2d> points;

    /// Red, green and blue, from Okabe and Ito's colour-blind-safe set.
    cv::Vec3b colour() const;
};

/// Marks stay apart from the pixels so that a viewer can draw them sharply at any zoom.
struct StepPicture
{
    cv::Mat pixels;
    std::vector<Mark> marks;

    /// BGR, with the marks drawn in.
    cv::Mat flattened() const;
    /// The same, reduced so that its longer side is `side`, with lines that can still be seen.
    cv::Mat thumbnail(int side) const;
};

/// `splitX` and `panels` are the frame's as the study's vote left them. The input step shows the
/// panels side by side.
StepPicture pictureOf(Step step, const Analysis &analysis, std::optional<int> splitX,
                      const std::vector<Panel> &panels);

/// A frame that has been filled in, with outlines round the places. `mask` may be empty.
StepPicture filledPicture(const cv::Mat &filled, const cv::Mat &mask);

Mark markOf(const Outline &outline, Mark::Kind kind = Mark::Kind::Border);
/// Along the outer edges of its pixels.
Mark markOf(cv::Rect box);
Mark ring(Mark::Kind kind, cv::Point2d centre, double radius);

} // namespace sonograde
