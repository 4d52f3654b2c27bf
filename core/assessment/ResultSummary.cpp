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
    if (result.grade && result.candidates.size() > 1 && !task.isBinary()) {
        summary.headline = summary.finding = task.nameCandidates(result.candidates);
    } else if (result.grade) {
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
    if (result.grade)
        return {TEXT("Reason", "Most likely: %1"), {std::string(nameOf(*result.grade))}};
    return {TEXT("Reason", "Candidates: %1 to %2"),
            {std::string(nameOf(result.candidates.front())),
             std::string(nameOf(result.candidates.back()))}};
}

std::vector<std::pair<Phrase, Phrase>> measurementsOf(const Assessment &result)
{
    std::vector<std::pair<Phrase, Phrase>> lines;
    if (result.index)
        lines.emplace_back(TEXT("Reason", "Hepatorenal index"), describe(*result.index));
    if (const auto combined = result.signs.combined())
        lines.emplace_back(TEXT("Reason", "Signs of fat, combined"),
                           Phrase("%1", {signText(*combined)}));
    for (int sign = 0; sign < signCount; ++sign) {
        if (const auto value = result.signs.values[sign])
            lines.emplace_back(titleOf(static_cast<Sign>(sign)), Phrase("%1", {signText(*value)}));
    }
    return lines;
}

} // namespace

Phrase describe(const StudyIndex &index)
{
    constexpr std::array patterns{TEXT("Reason", "%1 (one frame)"),
                                  TEXT("Reason", "%1 (IQR %2, %3 frames)"),
                                  TEXT("Reason", "%1 (one frame, the reader's regions)"),
                                  TEXT("Reason", "%1 (IQR %2, %3 frames, the reader's regions)")};
    return {patterns.at((index.byReader ? 2 : 0) + (index.count > 1 ? 1 : 0)),
            {std::format("{:.2f}", index.median), std::format("{:.2f}", index.iqr),
             std::to_string(index.count)}};
}

std::string signText(double value)
{
    return std::abs(value) < 0.05 ? "0.0" : std::format("{:+.1f}", value);
}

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
                          .measurements = measurementsOf(result),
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

    if (result.signs.combined())
        summary.notes.emplace_back(TEXT("Reason", "Higher signs mean more fat. Their level differs "
                                                  "between scanners, as the index's does."));
    if (!showsScore && audience == Audience::Referrer)
        summary.figures.emplace_back(
            TEXT("Reason", "The model gives no answer, so nothing is ruled in or out."));
    if (!showsScore)
        return summary;
    if (result.candidates.size() > 1 && !task.isBinary())
        summary.figures.push_back(describeCandidates(result));
    const std::string score = scoreAmong(*result.score, *result.score, card.cutoffs);
    if (result.calibrated)
        std::ranges::move(task.describeScore(result, score), std::back_inserter(summary.figures));
    else
        summary.figures.push_back({TEXT("Reason", "Uncalibrated score %1"), {score}});

    if (readersGrade && result.grade && task.rulesOut) {
        summary.figures.emplace_back(
            readersGrade == result.grade
                ? TEXT("Reason", "The reader's call agrees.")
                : TEXT("Reason", "The reader's call differs: either being positive counts."));
    }
    return summary;
}

} // namespace sonograde
