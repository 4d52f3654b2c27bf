#pragma once

#include "core/assessment/Choices.h"
#include "core/assessment/ModelSet.h"
#include "core/imaging/FrameSource.h"

namespace sonograde {

// The slow half of a result, which the reader's views and exclusions do not affect.

struct ScoredPanel
{
    /// Its image's position in the study, the frame, and the panel's position in the frame.
    std::size_t image = 0;
    int frame = 0;
    int panel = 0;
    std::optional<int> splitX;
    Panel geometry;
    Anatomy anatomy;

    /// Empty where it is refused or repeated, unless every panel was to be scored.
    std::optional<Prediction> prediction;
    /// Why it does not count, unless the reader includes it.
    std::optional<Reason> unfit;
    /// Not even the reader can include it.
    bool refused = false;
    /// An earlier panel has the same pixels.
    bool repeated = false;
    /// What a viewpoint model takes it for. It counts only once the reader makes it the view.
    View proposed = View::Unassigned;

    // These come from the reader's choices.
    View view = View::Unassigned;
    Choice choice = Choice::Automatic;
    bool regionsRejected = false;
    Place place() const { return {static_cast<int>(image), frame, panel}; }
};

struct ScoredStudy
{
    std::vector<ScoredPanel> panels;
    /// Images with a frame that could not be read.
    std::vector<Skipped> skipped;
    Circumstances circumstances;
    /// From the reader's own regions.
    std::vector<double> readersIndices;
    /// One box was laid on frames of a clip that nobody chose.
    bool framesSampled = false;
};

/// The network's inputs for those frames of a study. Training and scoring both come through here.
std::vector<PreparedFrame> prepareFrames(const Study &study, const ScoringChoices &choices,
                                         const std::vector<ChosenFrame> &frames,
                                         const PreprocessSettings &settings, int inputSize,
                                         FrameSource &source, const Progress &progress);

/// Cuts a study's panels for a model, and applies the rules that need no network.
ScoredStudy cutPanels(const Study &study, const ScoringChoices &choices, const Card &card,
                      FrameSource &source, const Progress &progress);

/// Runs the models on the panels of several studies at once, so that small studies fill the cores.
/// With `everyPanel`, those that can never count are scored too.
void scorePanels(std::span<ScoredStudy> studies, const ModelSet &models, bool everyPanel,
                 const Progress &progress);

} // namespace sonograde
