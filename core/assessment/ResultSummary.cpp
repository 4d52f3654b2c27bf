#include "core/assessment/ResultSummary.h"

#include <format>

namespace sonograde {
namespace {

bool isCaveat(const Reason &note)
{
    constexpr std::array caveats{Code::DoesNotExclude,    Code::TieIsDisease,
                                 Code::PositiveAfterFeed, Code::GallbladderNotSeen,
                                 Code::TrainedOn,         Code::OutOfFoldScore,
                                 Code::FilesUnread,       Code::AgesConflict};
    return std::ranges::count(caveats, note.code) > 0;
}

void addHeadline(ResultSummary &summary, const ScoredStudy &scored, const Assessment &result,
                 const ClinicalTask &task)
{
    // "No grade" alone could be read as grade 0.
    constexpr std::array findings{"", TEXT("Reason", "Not graded: provisional"),
                                  TEXT("Reason", "Not graded: indeterminate"),
                                  TEXT("Reason", "Not graded: withheld")};
    summary.headline = headlineOf(result.status);
    summary.finding = findings.at(static_cast<std::size_t>(result.status));
    if (result.grade) {
        const TaskClass &own = task.classes.at(task.classOf(*result.grade).value());
        summary.headline = own.headline;
        summary.finding = own.finding;
    } else if (task.boxed && scored.circumstances.organNotSeen) {
        summary.headline = TEXT("Reason", "Gallbladder not seen");
        summary.finding = TEXT("Reason", "No result: gallbladder not seen");
    }
}

Phrase describeCandidates(const Assessment &result)
{
    // The names of grades are translated as arguments.
    [[maybe_unused]] constexpr std::array names{TEXT("Cause", "none"), TEXT("Cause", "mild"),
                                                TEXT("Cause", "moderate"), TEXT("Cause", "severe")};
    const char *span = result.candidates.size() == 2 ? TEXT("Reason", "Borderline: %1 or %2")
                                                     : TEXT("Reason", "Borderline: %1 to %2");
    return {result.grade ? span : TEXT("Reason", "Candidates: %1 to %2"),
            {std::string(nameOf(result.candidates.front())),
             std::string(nameOf(result.candidates.back()))}};
}

} // namespace

Phrase headlineOf(Status status)
{
    constexpr std::array headlines{TEXT("Reason", "Graded"), TEXT("Reason", "Provisional"),
                                   TEXT("Reason", "Indeterminate"),
                                   TEXT("Reason", "Grade withheld")};
    return headlines.at(static_cast<std::size_t>(status));
}

std::string scoreAmong(double value, double study, const std::vector<double> &cutoffs)
{
    const auto rounded = [](double number) { return std::format("{:.2f}", number); };
    return std::format("{:.{}f}", value,
                       std::ranges::count(cutoffs, rounded(study), rounded) > 0 ? 3 : 2);
}

ResultSummary summarise(const ScoredStudy &scored, const Assessment &result, const Card &card,
                        Audience audience, std::optional<Grade> readersGrade)
{
    const ClinicalTask &task = card.task();
    ResultSummary summary{.grade = result.grade,
                          .reasons = {result.reasons.begin(), result.reasons.end()}};
    addHeadline(summary, scored, result, task);

    const bool showsScore =
        result.score
        && (audience == Audience::Operator
            || (audience == Audience::Viewer ? result.calibrated : result.grade.has_value()));
    for (const Reason &note : result.notes) {
        if (note.code == Code::DoesNotExclude)
            summary.figures.emplace_back(note);
        else if (note.code != Code::OutOfFoldScore || showsScore)
            (isCaveat(note) ? summary.caveats : summary.notes).emplace_back(note);
    }

    if (!showsScore && audience == Audience::Referrer)
        summary.figures.emplace_back(
            TEXT("Reason", "The model gives no answer, so nothing is ruled in or out."));
    if (!showsScore)
        return summary;
    const std::string score = scoreAmong(*result.score, *result.score, card.cutoffs);
    if (result.calibrated)
        std::ranges::move(task.describeScore(result, score), std::back_inserter(summary.figures));
    else
        summary.figures.push_back({TEXT("Reason", "Uncalibrated score %1"), {score}});
    if (result.candidates.size() > 1 && !task.isBinary())
        summary.figures.push_back(describeCandidates(result));
    if (readersGrade && result.grade && task.rulesOut) {
        summary.figures.emplace_back(
            readersGrade == result.grade
                ? TEXT("Reason", "The reader's call agrees.")
                : TEXT("Reason", "The reader's call differs: either being positive counts."));
    }
    return summary;
}

} // namespace sonograde
