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

    // The reader's part.
    View view = View::Unassigned;
    Choice choice = Choice::Automatic;
};

struct ScoredStudy
{
    std::vector<ScoredPanel> panels;
    /// Images with a frame that could not be read.
    std::vector<Skipped> skipped;
};

/// The slow half of grading, which the reader's choices do not affect. assess() is the other.
ScoredStudy scoreStudy(const Study &study, const Model &model, FrameSource &source,
                       const Progress &progress);

} // namespace sonograde
