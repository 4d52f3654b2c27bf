#include "core/assessment/Assessment.h"

#include "core/base/Names.h"
#include "core/stats/Summary.h"

#include <cmath>
#include <map>
#include <set>

namespace sonograde {
namespace {

std::string acquisitionOf(const ScoredPanel &panel)
{
    return std::to_string(panel.image) + '/' + std::to_string(panel.panel);
}

PanelOutcome outcomeOf(const ScoredPanel &panel)
{
    if (panel.choice == Choice::Exclude)
        return {std::nullopt, because(Code::ExcludedByReader)};
    if (!panel.prediction || (panel.unfit && panel.choice != Choice::Include))
        return {std::nullopt, panel.unfit};
    return {panel.prediction->score, std::nullopt, panel.unfit.has_value()};
}

/// The scored panels that the study's score comes from.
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

std::vector<Reason> whyWithheld(const Study &study, const Card &card, bool inDomain)
{
    std::vector<Reason> reasons;
    if (study.identity.ageDays && wholeYears(*study.identity.ageDays) < card.domain.minimumAge)
        reasons.push_back(because(Code::AgeOutsideCard, card.domain.minimumAge));
    if (!inDomain)
        reasons.push_back(because(Code::OutsideDomain));
    if (card.cutoffs.empty())
        reasons.push_back(because(Code::NoCutoffs));
    return reasons;
}

std::vector<Reason> whyProvisional(const std::vector<GroupScore> &groups, const Card &card)
{
    std::vector<Reason> reasons;
    bool anyOnCard = false;
    for (const GroupScore &group : groups) {
        const auto acquired = static_cast<int>(group.acquisitions.size());
        anyOnCard = anyOnCard || card.covers(group.group);
        if (group.group == ViewGroup::Unassigned)
            reasons.push_back(because(Code::ViewsUnassigned, group.images));
        else if (card.covers(group.group) && acquired < card.domain.acquisitions)
            reasons.push_back(because(Code::TooFewAcquisitions, nameOf(group.group), acquired,
                                      card.domain.acquisitions));
    }
    if (card.domain.groups.empty())
        reasons.push_back(because(Code::CardHasNoGroups));
    else if (!anyOnCard)
        reasons.push_back(because(Code::NoGroupOnCard, joined(card.domain.groups)));
    return reasons;
}

std::vector<Grade> gradesBetween(Interval scores, const Card &card)
{
    std::vector<Grade> grades;
    for (auto grade = static_cast<int>(gradeOf(scores.low, card.cutoffs));
         grade <= static_cast<int>(gradeOf(scores.high, card.cutoffs)); ++grade)
        grades.push_back(static_cast<Grade>(grade));
    return grades;
}

void grade(Assessment &result, double score, const ScoredStudy &scored, const Card &card)
{
    // Every frame counts towards the span, so a loop is judged as its frames would be as pictures.
    Interval range{score, score};
    std::set<std::string> acquisitions; // Viewpoint e is in two groups, but was acquired once.
    for (const std::size_t i : countingPanels(scored, result, card)) {
        range.low = std::min(range.low, result.panels[i].score.value());
        range.high = std::max(range.high, result.panels[i].score.value());
        acquisitions.insert(acquisitionOf(scored.panels[i]));
    }
    result.candidates = gradesBetween(range, card);
    if (result.candidates.size() > 2) {
        result.status = Status::Indeterminate;
        result.reasons = {because(Code::GradesDisagree)};
        return;
    }
    result.status = Status::Graded;
    result.grade = gradeOf(score, card.cutoffs);
    if (card.repeatability) {
        const double reach = normal95() * *card.repeatability / std::sqrt(acquisitions.size());
        result.band = {std::max(0.0, score - reach), std::min(1.0, score + reach)};
    }
    result.candidates = gradesBetween(result.band.value_or(Interval{score, score}), card);
}

std::vector<Reason> notesOn(const Study &study, const ScoredStudy &scored, const Assessment &result)
{
    std::vector<Reason> notes;
    if (study.simulated())
        notes.push_back(because(Code::Simulated));
    if (study.takenFromFolder)
        notes.push_back(because(Code::FolderAsStudy, study.images.size()));
    if (!study.identity.ageDays)
        notes.push_back(because(Code::AgeNotChecked));
    if (const auto overruled = std::ranges::count(result.panels, true, &PanelOutcome::overruled))
        notes.push_back(because(Code::Overruled, overruled));
    if (!scored.skipped.empty())
        notes.push_back(because(Code::FilesUnread, scored.skipped.size()));
    return notes;
}

} // namespace

Assessment assess(const Study &study, const ScoredStudy &scored, const Card &card)
{
    Assessment result;
    std::ranges::transform(scored.panels, std::back_inserter(result.panels), outcomeOf);
    const bool inDomain = checkDomain(scored, countingPanels(scored, result, card), result);
    result.notes = notesOn(study, scored, result);

    std::vector<ViewScore> scores;
    for (std::size_t i = 0; i < scored.panels.size(); ++i) {
        if (const auto score = result.panels[i].score)
            scores.push_back({scored.panels[i].view, acquisitionOf(scored.panels[i]), *score});
    }
    if (scores.empty()) {
        result.reasons = {because(card.simulated && !study.simulated() ? Code::RealImageForDemo
                                                                       : Code::NoImageScored)};
        return result;
    }
    result.groups = scoreGroups(scores);
    const double score = meanOfGroups(countingGroups(result.groups, card.domain.groups));
    result.score = score;
    result.allViewGroups = meanOfGroups(result.groups);

    result.reasons = whyWithheld(study, card, inDomain);
    if (!result.reasons.empty())
        return result;
    result.calibrated = true;
    result.reasons = whyProvisional(result.groups, card);
    if (!result.reasons.empty()) {
        result.status = Status::Provisional;
        return result;
    }
    grade(result, score, scored, card);
    return result;
}

} // namespace sonograde
