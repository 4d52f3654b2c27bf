#include "core/assessment/Assessment.h"

#include "core/stats/Summary.h"

#include <QDate>

#include <format>
#include <map>
#include <numeric>

namespace sonograde {
namespace {

PanelOutcome outcomeOf(const ScoredPanel &panel)
{
    if (panel.choice == Choice::Exclude)
        return {std::nullopt, because(Code::ExcludedByReader)};
    if (panel.repeated)
        return {std::nullopt, because(Code::RepeatedFrame)};
    if (panel.refused || !panel.prediction || (panel.unfit && panel.choice != Choice::Include))
        return {std::nullopt, panel.unfit};
    return {panel.prediction->score, std::nullopt, panel.unfit.has_value()};
}

/// A study is inside the domain when most of what it would be graded on is. Its few strays are
/// then left out, so that a picture of another organ cannot move the grade.
bool checkDomain(const ScoredStudy &scored, const std::vector<std::size_t> &counting,
                 Assessment &result)
{
    std::map<std::string, std::vector<double>> votes;
    for (const std::size_t i : counting)
        votes[acquisitionOf(scored.panels[i])].push_back(
            scored.panels[i].prediction.value().inDomain ? 1 : -1);
    double lead = 0;
    for (const auto &[acquisition, frames] : votes)
        lead += mean(frames);
    if (lead <= 0)
        return false;

    for (const std::size_t i : counting) {
        if (scored.panels[i].prediction.value().inDomain)
            continue;
        if (scored.panels[i].choice == Choice::Include)
            result.panels[i].overruled = true;
        else
            result.panels[i] = {std::nullopt, because(Code::UnlikeTheRest)};
    }
    return true;
}

std::vector<Reason> whyPatientWithholds(const Study &study, const Domain &domain)
{
    if (study.mixesPatients())
        return {because(Code::MixedPatients)};
    const std::optional<int> days = study.identity.youngestAge();
    // With no date of examination, a patient was then no older than they are today.
    const QDate born =
        QDate::fromString(QString::fromStdString(study.identity.birthDate), Qt::ISODate);
    if (days ? wholeYears(*days) < domain.minimumAge
             : born.addYears(domain.minimumAge) > QDate::currentDate())
        return {because(Code::AgeOutsideCard, domain.minimumAge)};
    if (days && domain.maximumAgeDays && *days > *domain.maximumAgeDays)
        return {because(Code::TooOldForCard, *domain.maximumAgeDays)};
    return {};
}

void noteTraining(std::vector<Reason> &notes, const Study &study, const TrainingImages &seen)
{
    bool known = false;
    std::vector<double> scores;
    for (const Image &image : study.images) {
        known = known || seen.contains(image.fingerprint);
        if (const auto score = seen.outOfFold(image.fingerprint))
            scores.push_back(*score);
    }
    if (known)
        notes.push_back(because(Code::TrainedOn));
    if (!scores.empty())
        notes.push_back(because(Code::OutOfFoldScore, std::format("{:.2f}", mean(scores))));
}

/// With units that need no translation.
std::string ageText(int days)
{
    return days < 2 * daysPerYear ? std::format("{} d", days)
                                  : std::format("{} y", wholeYears(days));
}

std::vector<Reason> notesOn(const Study &study, const Card &card, const Assessment &result)
{
    std::vector<Reason> notes;
    if (study.simulated())
        notes.push_back(because(Code::Simulated));
    if (card.seen)
        noteTraining(notes, study, *card.seen);
    if (study.takenFromFolder)
        notes.push_back(because(Code::FolderAsStudy, study.images.size()));
    // Scanners that count in years give every infant an age of 0.
    if (!study.identity.ageDays || (study.identity.ageDays == 0 && card.domain.maximumAgeDays))
        notes.push_back(because(Code::AgeNotChecked));
    if (const auto other = study.identity.conflictingAgeDays)
        notes.push_back(
            because(Code::AgesConflict, ageText(*other), ageText(study.identity.ageDays.value())));
    if (const auto overruled = std::ranges::count(result.panels, true, &PanelOutcome::overruled))
        notes.push_back(because(Code::Overruled, overruled));
    if (result.unreadFiles > 0)
        notes.push_back(because(Code::FilesUnread, result.unreadFiles));
    return notes;
}

} // namespace

std::string acquisitionOf(const ScoredPanel &panel)
{
    return std::to_string(panel.image) + '/' + std::to_string(panel.panel);
}

std::vector<std::size_t> countingPanels(const ScoredStudy &scored, const Assessment &result,
                                        const Card &card)
{
    std::vector<std::size_t> all;
    std::vector<std::size_t> onCard;
    for (std::size_t i = 0; i < scored.panels.size(); ++i) {
        if (!result.panels[i].score)
            continue;
        all.push_back(i);
        if (std::ranges::any_of(groupsOf(scored.panels[i].view),
                                [&](ViewGroup group) { return card.covers(group); }))
            onCard.push_back(i);
    }
    return onCard.empty() ? all : onCard;
}

Assessment assess(const Study &study, const ScoredStudy &scored, const Card &card)
{
    Assessment result;
    std::ranges::transform(scored.panels, std::back_inserter(result.panels), outcomeOf);
    const bool inDomain = checkDomain(scored, countingPanels(scored, result, card), result);
    std::vector<std::size_t> usable(scored.panels.size());
    std::iota(usable.begin(), usable.end(), 0);
    std::erase_if(usable, [&](std::size_t i) { return !result.panels[i].score; });
    result.index = indexOf(scored, usable);
    result.signs = signsOf(scored, countingPanels(scored, result, card));
    result.unreadFiles = study.unreadFiles + static_cast<int>(scored.skipped.size());
    result.notes = notesOn(study, card, result);
    result.reasons = whyPatientWithholds(study, card.domain);

    const ClinicalTask &task = card.task();
    if (!countingPanels(scored, result, card).empty()) {
        task.score(result, scored, card);
        if (!inDomain)
            result.reasons.push_back(because(Code::OutsideDomain));
        if (card.cutoffs.empty())
            result.reasons.push_back(because(Code::NoCutoffs));
        else if (card.results.failsToBeatChance())
            result.reasons.push_back(because(Code::NoBetterThanChance));
    }

    result.calibrated = result.score && result.reasons.empty();
    if (result.calibrated)
        task.judge(result, scored, card);
    else if (!result.score && card.simulated && !study.simulated())
        result.reasons.push_back(because(Code::RealImageForDemo));
    else
        task.explainWithheld(result, scored);
    if (!result.calibrated)
        result.vote.reset();
    return result;
}

void AssessedStudy::reassess(const Study &study, const GradingChoices &choices)
{
    for (ScoredPanel &panel : scored.panels) {
        const Place place = panel.place();
        panel.view = choices.viewAt(place, study);
        if (choices.takeProposedViews && panel.view == View::Unassigned)
            panel.view = panel.proposed;
        panel.choice = choices.choiceAt(place);
        panel.regionsRejected = choices.rejectedRegions.contains(place.wholeClip());
    }
    scored.circumstances = choices.circumstances;
    scored.readersIndices = readersIndices(choices, scored);
    assessment = assess(study, scored, models.card());
}

AssessedStudy assessStudy(const Study &study, const GradingChoices &choices, const ModelSet &models,
                          FrameSource &source, const Progress &progress)
{
    requirePurpose(models.card(), choices.task);
    AssessedStudy result{models, cutPanels(study, choices, models.card(), source,
                                           progress.part(Stage::Scoring, 0, 2))};
    scorePanels({&result.scored, 1}, models, false, progress.part(Stage::Scoring, 1, 2));
    result.reassess(study, choices);
    return result;
}

} // namespace sonograde
