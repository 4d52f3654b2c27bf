#include "ui/common/ResultText.h"

#include "core/assessment/ResultSummary.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"

namespace sonograde {

ResultText::ResultText(const Case &open) : kind(Words::of(open.marks.task)), colour(theme::text)
{
    if (open.simulated)
        kind = tr("%1 · simulated result").arg(kind);
    // While a moved box is being scored, the old result is not shown as if it were the new one.
    if (!open.upToDate())
        return;
    const auto &own = open.marks.opinion();
    const ResultSummary summary = summarise(open.scored, open.assessment, open.models.card(),
                                            open.modelSeen ? Audience::Operator : Audience::Viewer,
                                            own ? std::optional(own->grade) : std::nullopt);
    headline = Words::of(summary.headline);
    colour = summary.grade ? theme::colourOf(*summary.grade) : colour;
    figures = Words::of(summary.figures);
    reasons = Words::of(summary.reasons);
    caveats = Words::of(summary.caveats);
    notes = Words::of(summary.notes);
}

} // namespace sonograde
