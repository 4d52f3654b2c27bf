#include "ui/common/Verdict.h"

#include "ui/common/Theme.h"
#include "ui/common/Words.h"

namespace sonograde {

Verdict::Verdict(const Case &open) : kind(Words::of(open.marks.task)), colour(theme::text)
{
    if (open.simulated)
        kind = tr("%1 · simulated result").arg(kind);
    // While a moved box is being scored, the old result is not shown as if it were the new one.
    if (!open.upToDate())
        return;
    const Assessment &result = open.assessment;
    const Marks &marks = open.marks;
    const bool notSeen = marks.task != Task::Liver && marks.circumstances.gallbladderNotSeen;
    headline = notSeen && !result.grade ? tr("Gallbladder not seen")
                                        : Words::headline(result.status, result.grade);
    colour = result.grade ? theme::colourOf(*result.grade) : colour;
    for (const Reason &reason : result.reasons)
        reasons += Words::of(reason);
    for (const Reason &note : result.notes) {
        if (note.code == Code::DoesNotExclude)
            figures += Words::of(note);
        else if (!isCaveat(note))
            notes += Words::of(note);
        else if (note.code != Code::OutOfFoldScore || open.showsScores())
            caveats += Words::of(note);
    }

    if (const auto &vote = result.vote) {
        figures += tr("Positive images: %1 of %2").arg(vote->positive).arg(vote->images);
        if (marks.call && result.grade)
            figures += marks.call->grade == result.grade
                           ? tr("The reader's call agrees.")
                           : tr("The reader's call differs: either being positive counts.");
        return;
    }
    if (result.score && open.showsScores()) {
        const QString score =
            Words::scoreAmong(*result.score, *result.score, open.model->card().cutoffs);
        if (result.band)
            figures +=
                tr("Score %1 (95% of repeats: %2–%3)")
                    .arg(score, Words::score(result.band->low), Words::score(result.band->high));
        else
            figures += result.calibrated ? tr("Score %1 on a scale of 0 to 1").arg(score)
                                         : tr("Uncalibrated score %1").arg(score);
    }
    if (result.candidates.size() > 1)
        figures += (result.grade ? tr("Borderline: %1") : tr("Candidates: %1"))
                       .arg(Words::either(result.candidates).toLower());
}

} // namespace sonograde
