#pragma once

// From a frame to the network's input. Training and scoring both come through prepareStudy().

#include "core/base/Progress.h"
#include "core/imaging/FrameSource.h"
#include "core/preprocess/Beams.h"
#include "core/preprocess/ScanArea.h"

#include <span>

namespace sonograde {

/// Every step up to the split, each in the original frame's coordinates.
struct Analysis
{
    cv::Mat original;
    cv::Mat grey;
    cv::Rect kept;
    cv::Mat foreground;
    cv::Mat components;
    BeamLines lines;
    SplitEvidence split;
    Mode mode = Mode::BMode;
};

Analysis analyse(const cv::Mat &frame, const std::vector<Region> &regions,
                 const PreprocessSettings &settings);

/// One beam, cleaned.
struct Panel
{
    Outline outline;
    /// The smallest square round the outline, which may reach outside the frame. For a boxed
    /// gallbladder it is the crop, of any shape.
    cv::Rect square;
    /// That square, black outside the outline and resized: 8-bit grey, continuous.
    cv::Mat input;
    /// Why this beam should not be scored, even if the one beside it may be.
    std::optional<Reason> unfit;
};

Panel cutPanel(const cv::Mat &grey, const Outline &outline, int inputSize);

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

inline std::span<const std::uint8_t> pixelsOf(const Panel &panel)
{
    return {panel.input.data, panel.input.total()};
}

} // namespace sonograde
