#pragma once

#include "core/assessment/Model.h"

namespace sonograde {

/// What the reader has said about using a panel.
enum class Choice : std::uint8_t { Automatic, Exclude, Include };

struct ScoredPanel
{
    /// Its image's position in the study, the frame, and the panel's position in the frame.
    std::size_t image = 0;
    int frame = 0;
    int panel = 0;
    std::optional<int> splitX;
    Panel geometry;
    /// Empty where the model refuses it outright.
    std::optional<Prediction> prediction;
    /// Why it does not count, unless the reader includes it.
    std::optional<Reason> unfit;

    /// What a viewpoint model takes it for. It counts only once the reader makes it the view.
    View proposed = View::Unassigned;

    // The reader's part.
    View view = View::Unassigned;
    Choice choice = Choice::Automatic;
};

/// What the reader knows of an infant's examination that its images do not show.
struct Circumstances
{
    bool gallbladderNotSeen = false;
    bool recentlyFed = false;

    bool operator==(const Circumstances &) const = default;
};

struct ScoredStudy
{
    std::vector<ScoredPanel> panels;
    /// Images with a frame that could not be read.
    std::vector<Skipped> skipped;
    Circumstances circumstances;
    /// One box was laid on frames of a clip that nobody chose.
    bool framesSampled = false;
};

struct LiverModels
{
    const Model &grader;
    /// Li's qualifying filter.
    const Model *gate = nullptr;
    const Model *viewpoints = nullptr;
};

// These are the slow half of grading, which the reader's views and exclusions do not affect.
// assess() is the other.

ScoredStudy scoreStudy(const Study &study, const LiverModels &models, FrameSource &source,
                       const Progress &progress);

/// A frame to show or to score for the gallbladder task.
struct BoxedFrame
{
    std::size_t image = 0;
    int frame = 0;
    /// With neither a box nor `cropped`, the frame is listed but not scored.
    std::optional<Box> box;
    bool cropped = false;
};

/// Gives one panel for each frame that can be read, in order.
ScoredStudy scoreBoxes(const Study &study, const std::vector<BoxedFrame> &frames,
                       const Model &model, FrameSource &source, const Progress &progress);

} // namespace sonograde
