#pragma once

#include "core/assessment/ModelShelf.h"
#include "core/library/Record.h"

namespace sonograde {

/// The models that are used in place of the bundled ones.
using ModelNames = std::map<Task, std::string>;

/// The slow half of a result.
struct Scoring
{
    std::shared_ptr<const Model> model;
    ScoringChoices scoredWith;
    ScoredStudy scored;
    /// See Result::models.
    std::string models;
};

Scoring scoreRecord(const Record &record, const ModelNames &names, ModelShelf &shelf,
                    FrameSource &source, const Progress &progress);

/// Every frame that has a box. An image without any is listed by its middle frame.
std::vector<BoxedFrame> boxedFrames(const Record &record);

/// The study as the reader has corrected it.
Study correctedStudy(const Record &record);

/// Whether scores that were worked out for one hold for the other.
bool sameImages(const Study &a, const Study &b);

/// One beam of a still or a clip: what a reader means by "an image".
struct Acquisition
{
    Place place;
    /// Its frames among the scored panels. There are none until the study has been scored.
    std::vector<int> panels;
};

/// A record, and as much of its result as has been worked out. `model` is null until it has been
/// scored under its task.
struct Case : Record, Scoring
{
    explicit Case(Record record) : Record(std::move(record)) {}

    Assessment assessment;
    std::optional<Reason> failure;

    /// Whether the assessment is for the task, boxes and corrections as they are now.
    bool upToDate() const
    {
        return model && scoredWith == static_cast<const ScoringChoices &>(marks);
    }
    /// An uncalibrated score stays hidden until the reader asks for it, or has given their own.
    bool showsScores() const { return upToDate() && (assessment.calibrated || modelSeen); }
    std::vector<Acquisition> acquisitions() const;
    View viewOf(Place place) const;

    void take(Scoring scoring);
    /// Keeps only the record.
    void forgetScores();
    /// Brings the assessment and the result into line with the marks.
    void reassess();
};

} // namespace sonograde
