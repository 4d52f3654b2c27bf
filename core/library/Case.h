#pragma once

#include "core/assessment/ModelSet.h"
#include "core/library/Record.h"

namespace sonograde {

/// A record's scores, and the choices that they were worked out for.
struct RecordScores : AssessedStudy
{
    ScoringChoices scoredWith;
};

/// With the user's chosen models, where `names` has none.
RecordScores scoreRecord(const Record &record, const ModelNames &names, ModelCache &cache,
                         FrameSource &source, const Progress &progress);

/// Whether scores that were worked out for one hold for the other.
bool sameImages(const Study &a, const Study &b);

/// One beam of a still or a clip: what a reader means by "an image".
struct Acquisition
{
    Place place;
    /// Its frames among the scored panels. There are none until the study has been scored.
    std::vector<int> panels;
};

/// A record, and as much of its result as has been worked out. It has no models until it has been
/// scored under its task.
struct Case : Record, RecordScores
{
    explicit Case(Record record) : Record(std::move(record)) {}

    std::optional<Reason> failure;

    /// Whether the assessment is for the task, boxes and corrections as they are now.
    bool upToDate() const
    {
        return models.grader && scoredWith == static_cast<const ScoringChoices &>(marks);
    }
    /// An uncalibrated score stays hidden until the reader asks for it, or has given their own.
    bool showsScores() const { return upToDate() && (assessment.calibrated || modelSeen); }
    std::vector<Acquisition> acquisitions() const;

    void take(RecordScores scoring);
    /// Keeps only the record.
    void forgetScores();
    /// Brings the assessment and the result into line with the marks.
    void reassess();
};

} // namespace sonograde
