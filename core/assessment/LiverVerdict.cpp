#include "core/assessment/Verdicts.h"

#include "core/base/Names.h"
#include "core/stats/Summary.h"

#include <cmath>
#include <set>

namespace sonograde {
namespace {

/// Such as "LKC (d, e)".
std::string withViewpoints(const std::vector<ViewGroup> &groups)
{
    std::vector<std::string> names;
    for (const ViewGroup group : groups) {
        std::vector views{View::A, View::B, View::C, View::D, View::E, View::F};
        std::erase_if(views,
                      [&](View view) { return std::ranges::count(groupsOf(view), group) == 0; });
        names.push_back(std::string(nameOf(group)) + " (" + joined(views) + ')');
    }
    return joined(names);
}

std::vector<Reason> whyProvisional(const std::vector<GroupScore> &groups, int proposed,
                                   const Card &card)
{
    std::vector<Reason> reasons;
    bool anyOnCard = false;
    for (const GroupScore &group : groups) {
        const auto acquired = static_cast<int>(group.acquisitions.size());
        anyOnCard = anyOnCard || card.covers(group.group);
        if (group.group == ViewGroup::Unassigned && proposed > 0)
            reasons.push_back(because(Code::ViewsProposed, proposed));
        if (group.group == ViewGroup::Unassigned && acquired > proposed)
            reasons.push_back(because(Code::ViewsUnassigned, acquired - proposed));
        if (card.covers(group.group) && acquired < card.domain.acquisitions)
            reasons.push_back(because(Code::TooFewAcquisitions, nameOf(group.group), acquired,
                                      card.domain.acquisitions));
    }
    if (card.domain.groups.empty())
        reasons.push_back(because(Code::CardHasNoGroups));
    else if (!anyOnCard)
        reasons.push_back(because(Code::NoGroupOnCard, withViewpoints(card.domain.groups)));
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

} // namespace

void scoreLiver(Assessment &result, const ScoredStudy &scored, const Card &card)
{
    std::vector<ViewScore> scores;
    for (std::size_t i = 0; i < scored.panels.size(); ++i) {
        if (const auto score = result.panels[i].score)
            scores.push_back({scored.panels[i].view, acquisitionOf(scored.panels[i]), *score});
    }
    result.groups = scoreGroups(scores);
    result.score = meanOfGroups(countingGroups(result.groups, card.domain.groups));
    result.allViewGroups = meanOfGroups(result.groups);
}

void gradeLiver(Assessment &result, const ScoredStudy &scored, const Card &card)
{
    std::set<std::string> proposed;
    for (std::size_t i = 0; i < scored.panels.size(); ++i) {
        const ScoredPanel &panel = scored.panels[i];
        if (result.panels[i].score && panel.view == View::Unassigned
            && panel.proposed != View::Unassigned)
            proposed.insert(acquisitionOf(panel));
    }
    result.reasons = whyProvisional(result.groups, static_cast<int>(proposed.size()), card);
    if (result.unreadFiles > 0)
        result.reasons.push_back(because(Code::StudyIncomplete));
    if (result.reasons.empty())
        grade(result, result.score.value(), scored, card);
    else
        result.status = Status::Provisional;
}

} // namespace sonograde
