#pragma once

#include "core/assessment/Assessment.h"

#include <map>

namespace sonograde {

/// What a study's scores depend on, of all that the reader can change.
struct ScoringChoices
{
    Task task = Task::Liver;
    /// By image and frame. An empty one takes away the box that a file came with.
    std::map<std::pair<std::size_t, int>, std::optional<Box>> boxes;

    bool operator==(const ScoringChoices &) const = default;
};

/// Everything that the reader has said about a study. It outlasts any scoring.
struct Marks : ScoringChoices
{
    /// The task, image, frame and panel.
    using Place = std::tuple<Task, std::size_t, int, int>;

    std::map<Place, View> views;
    std::map<Place, Choice> choices;
    Circumstances circumstances;
    /// The reader's own call on biliary atresia.
    std::optional<Grade> call;

    Place placeOf(const ScoredPanel &panel) const
    {
        return {task, panel.image, panel.frame, panel.panel};
    }
    bool operator==(const Marks &) const = default;
};

/// An open study, and what is known about it so far.
struct Case
{
    /// An infant starts under the gallbladder task, and anyone else under the liver's.
    explicit Case(Study opened);

    Study study;
    Marks marks;
    /// Null until the study has been scored under its task.
    std::shared_ptr<const Model> model;
    ScoringChoices scoredWith;
    ScoredStudy scored;
    Assessment assessment;
    std::optional<Reason> failure;
    /// The reader has said that a folder's pictures are of one patient.
    bool folderConfirmed = false;
    /// The reader has asked to see a score that is not calibrated.
    bool scoreRevealed = false;

    /// Whether the result is for the task and the boxes as they are now.
    bool upToDate() const
    {
        return model && scoredWith == static_cast<const ScoringChoices &>(marks);
    }
    bool showsScores() const { return upToDate() && (assessment.calibrated || scoreRevealed); }

    /// The frames of the gallbladder task, with their boxes.
    std::vector<BoxedFrame> boxedFrames() const;
    /// Keeps only what the reader has said.
    void forgetScores();
    /// Brings the assessment into line with the marks.
    void reassess();
};

} // namespace sonograde
