#pragma once

// Telling one beam from two side by side.

#include "core/imaging/Study.h"
#include "core/preprocess/Settings.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

struct Segment
{
    cv::Point2d from;
    cv::Point2d to;
};

/// Li's evidence: the strongest straight borders, and where two of them meet between two beams.
struct BeamLines
{
    cv::Mat edges;
    /// At most eight, longest first.
    std::vector<Segment> segments;
    std::optional<cv::Point2d> intersection;
};

BeamLines findBeamLines(const cv::Mat &components);

/// What one frame says about its own split.
struct SplitEvidence
{
    cv::Size frame;
    /// The first column of the right-hand beam, if there seem to be two.
    std::optional<int> x;
    /// A doubtful split stands only if the study's other frames support it.
    bool doubtful = false;
};

/// The paper splits at the intersection. Ours asks, in turn: the header's regions, a deep valley
/// between two probes, a seam between two panes that touch, and last the intersection.
SplitEvidence findSplit(const cv::Mat &grey, const cv::Mat &components, const BeamLines &lines,
                        const std::vector<Region> &regions, Method method);

/// Where to split each frame of a study. The paper splits all or none, by majority, at the mean
/// column. Ours lets frames of the same size vote on the doubtful ones only.
std::vector<std::optional<int>> voteOnSplits(const std::vector<SplitEvidence> &frames,
                                             Method method);

} // namespace sonograde
