#pragma once

// From a frame to the network's input. Training and scoring both come through prepareStudy().

#include "core/base/Progress.h"
#include "core/imaging/FrameSource.h"
#include "core/preprocess/Beams.h"
#include "core/preprocess/Overlays.h"
#include "core/preprocess/Panel.h"
#include "core/preprocess/ScanArea.h"

#include <span>

namespace sonograde {

/// A frame's scan areas, left to right, and where they were parted.
struct Beams
{
    std::optional<int> splitX;
    std::vector<Outline> outlines;
};

/// Every step up to the split, each in the original frame's coordinates.
struct Analysis
{
    cv::Mat original;
    /// What was drawn over the scan. Every later step is of the frame with that filled in.
    Overlays overlays;
    cv::Mat grey;
    cv::Rect kept;
    cv::Mat foreground;
    cv::Mat components;
    BeamLines lines;
    SplitEvidence split;
    /// By the frame's own evidence, which its study may outvote.
    Beams beams;
    Mode mode = Mode::BMode;
};

/// Searches the frame as it is, and so finds no overlays.
Analysis analyse(const cv::Mat &frame, const std::vector<Region> &regions,
                 const PreprocessSettings &settings, const Correction &correction = {});
/// Searches it again, if there is anything over the scan to fill in first.
Analysis analyseFilled(const cv::Mat &frame, const Image &image,
                       const PreprocessSettings &settings);

/// The beams, and all else that the search found them by. A frame that is blanked outside this
/// gives the same beams and overlays.
cv::Mat scanMask(const Analysis &analysis, const Correction &correction);
/// A copy of a frame with its background outside a mask.
cv::Mat blankedOutside(const cv::Mat &frame, const cv::Mat &mask, int background);

/// TooMarked, if too much of what the mask `area` covers had to be made up.
std::optional<Reason> whyTooMarked(const Overlays &overlays, const cv::Mat &area);

struct FrameRequest
{
    const Image *image = nullptr;
    int index = 0;
};

struct PreparedFrame
{
    /// Why it could not be read. There are then no panels.
    std::optional<Reason> error;
    /// Why it should not be scored.
    std::optional<Reason> unfit;
    /// Without one, the whole frame stands in as the only panel.
    bool hasScanArea = false;
    std::optional<int> splitX;
    /// Left to right.
    std::vector<Panel> panels;

    std::optional<Reason> whyNot(const Panel &panel) const { return unfit ? unfit : panel.unfit; }
};

/// One result for each request. The frames must be of one study, since they vote on the split. An
/// image's correction overrules both the search and the vote.
std::vector<PreparedFrame> prepareStudy(const std::vector<FrameRequest> &requests,
                                        FrameSource &source, const PreprocessSettings &settings,
                                        int inputSize, const Progress &progress);

/// The frames that stand for an image: all of a short one, and 16 spread evenly over a longer one.
std::vector<FrameRequest> sampleFrames(const Image &image);
std::vector<FrameRequest> sampleFrames(const Study &study);

} // namespace sonograde
