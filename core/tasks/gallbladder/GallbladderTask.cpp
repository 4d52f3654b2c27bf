#include "core/tasks/gallbladder/GallbladderTask.h"

#include "core/assessment/Assessment.h"
#include "core/labels/Labels.h"
#include "core/stats/Summary.h"
#include "core/tasks/Tasks.h"

#include <format>
#include <map>

namespace sonograde {
namespace {

/// Members this far apart are not two readings of a doubtful case: one of them is sure and wrong.
constexpr double widestSpread = 0.6;

/// A negative needs an image within this share of the domain's limit. A box on liver, the likely
/// mistake when the gallbladder is absent, is seldom that near.
constexpr double wellInside = 0.9;

/// What stands between a negative vote and a negative result. A possible atresia is never rounded
/// down.
std::vector<Reason> whyNotNegative(const Assessment &result, const ScoredStudy &scored,
                                   const Card &card)
{
    std::vector<Reason> reasons;
    if (scored.circumstances.organNotSeen)
        reasons.push_back(because(Code::GallbladderNotSeen));
    if (scored.circumstances.recentlyFed)
        reasons.push_back(because(Code::RecentFeed));

    constexpr std::array notRefusals{Code::NoBox, Code::RepeatedFrame, Code::ExcludedByReader,
                                     Code::UnlikeTheRest};
    // A box that is tiny or blank may be the finding, so including it by hand does not clear it.
    auto unjudged =
        result.unreadFiles + std::ranges::count_if(scored.panels, [](const ScoredPanel &panel) {
            return panel.choice == Choice::Include && panel.prediction && panel.unfit
                   && panel.unfit->code != Code::NotBMode;
        });
    Vote atWorst = result.vote.value();
    for (const PanelOutcome &panel : result.panels) {
        unjudged +=
            panel.excluded && std::ranges::count(notRefusals, panel.excluded->code) == 0 ? 1 : 0;
        // One sound image in twenty strays outside the domain, so those matter only if they could
        // turn the vote.
        if (panel.excluded == because(Code::UnlikeTheRest))
            atWorst = {atWorst.positive + 1, atWorst.images + 1, {}};
    }
    if (unjudged > 0 || atWorst.disease())
        reasons.push_back(
            because(Code::BoxRefused, unjudged + atWorst.images - result.vote.value().images));

    const auto typical = [&](std::size_t panel) {
        return scored.panels[panel].prediction.value().distance
               <= wellInside * card.domain.distanceLimit;
    };
    if (std::ranges::none_of(countingPanels(scored, result, card), typical))
        reasons.push_back(because(Code::UnlikeAGallbladder));

    const Vote &vote = result.vote.value();
    if (!card.ruleOutBelow) {
        reasons.push_back(because(Code::NoRuleOutThreshold, vote.positive, vote.images));
    } else if (result.score >= card.ruleOutBelow) {
        reasons.push_back(because(Code::NotRuledOut, vote.positive, vote.images,
                                  std::format("{:.3f}", result.score.value()),
                                  std::format("{:.3f}", *card.ruleOutBelow)));
    }
    return reasons;
}

TaskFacts facts()
{
    return {
        .name = "gallbladder",
        .demoModel = "demo-gallbladder",
        .title = TEXT("Reason", "Biliary atresia"),
        .reportTitle = TEXT("Reason", "Ultrasound assessment for biliary atresia"),
        .classes = {{Grade::Negative, "no biliary atresia", TEXT("Reason", "Not biliary atresia"),
                     TEXT("Reason", "Negative"), TEXT("Reason", "Negative for biliary atresia"),
                     "ATRESIA0"},
                    {Grade::Positive, "biliary atresia", TEXT("Reason", "Biliary atresia"),
                     TEXT("Reason", "Positive"), TEXT("Reason", "Positive for biliary atresia"),
                     "ATRESIA1"}},
        .boxed = true,
        .rulesOut = true,
        .labelColumn = "biliary_atresia",
        .opinionMark = "call",
        .annotationKind = "diagnosis",
        .site = {"28231008", "SCT", "Gallbladder"},
        .bodyPart = "GALLBLADDER",
        .scoreTerm = {"PROBABILITY", "99SONOGRADE", "Mean probability of biliary atresia"},
        .attentionCaptions = {
            TEXT("Reason", "Colour shows what member %1 took for signs against biliary atresia."),
            TEXT("Reason", "Colour shows what member %1 took for signs of biliary atresia.")}};
}

class GallbladderTask : public ClinicalTask
{
public:
    GallbladderTask() : ClinicalTask(facts()) {}

    /// A simulated file may carry its box. Otherwise it suits an infant whose images have no liver
    /// view.
    bool suits(const Study &study) const override
    {
        const std::optional<int> days = study.identity.youngestAge();
        const Image &first = study.images.front();
        return first.box || (days && wholeYears(*days) == 0 && first.view == View::Unassigned);
    }

    void score(Assessment &result, const ScoredStudy &scored, const Card &card) const override
    {
        std::map<std::size_t, std::vector<const Prediction *>> images;
        for (const std::size_t i : countingPanels(scored, result, card))
            images[scored.panels[i].image].push_back(&scored.panels[i].prediction.value());

        Vote &vote = result.vote.emplace();
        vote.images = static_cast<int>(images.size());
        std::vector<double> probabilities;
        for (const auto &[image, frames] : images) {
            std::vector<double> own;
            for (const Prediction *frame : frames) {
                own.push_back(frame->score);
                vote.members.resize(frame->members.size());
                for (std::size_t member = 0; member < vote.members.size(); ++member)
                    vote.members[member] +=
                        frame->members[member] / static_cast<double>(frames.size() * images.size());
            }
            probabilities.push_back(mean(own));
            vote.positive += probabilities.back() >= card.cutoffs.front() ? 1 : 0;
        }
        result.score = mean(probabilities);
        if (const auto side = card.preprocessing.thumbnail)
            result.notes.push_back(because(Code::ThumbnailsOnly, *side));
    }

    void judge(Assessment &result, const ScoredStudy &scored, const Card &card) const override
    {
        const Vote &vote = result.vote.value();
        if (scored.framesSampled) {
            result.status = Status::Provisional;
            result.reasons = {because(Code::FramesNotChosen)};
            return;
        }
        if (!vote.disease())
            result.reasons = whyNotNegative(result, scored, card);
        if (membersDisagree(vote.members, card.cutoffs.front()))
            result.reasons.push_back(because(Code::MembersDisagree));
        if (!result.reasons.empty()) {
            result.status = Status::Indeterminate;
            result.candidates = {Grade::Negative, Grade::Positive};
            return;
        }
        result.status = Status::Graded;
        result.grade = vote.disease() ? Grade::Positive : Grade::Negative;
        result.candidates = {*result.grade};
        if (scored.circumstances.organNotSeen)
            result.notes.insert(result.notes.begin(), because(Code::GallbladderNotSeen));
        if (scored.circumstances.recentlyFed)
            result.notes.insert(result.notes.begin(), because(Code::PositiveAfterFeed));
        if (!vote.disease() || 2 * vote.positive == vote.images) {
            result.notes.insert(
                result.notes.begin(),
                because(vote.disease() ? Code::TieIsDisease : Code::DoesNotExclude));
        }
    }

    void explainWithheld(Assessment &result, const ScoredStudy &scored) const override
    {
        if (scored.circumstances.organNotSeen)
            result.reasons.push_back(because(Code::GallbladderNotSeen));
        else if (!result.score)
            result.reasons.push_back(because(Code::NoBoxScored));
    }

    std::vector<Phrase> describeScore(const Assessment &result,
                                      const std::string &number) const override
    {
        const Vote &vote = result.vote.value();
        return {{TEXT("Reason", "Positive images: %1 of %2. Mean probability %3."),
                 {std::to_string(vote.positive), std::to_string(vote.images), number}}};
    }

    void takeReference(Labels &row, ReferenceValues &reference) const override
    {
        if (auto &own = row.classes[gallbladderTask];
            own && !row.isBy(byReader) && !row.isBy(byReaderAfterModel))
            reference.biliaryAtresia = std::exchange(own, {}) == 1;
    }

    void giveReference(Labels &row, const ReferenceValues &reference) const override
    {
        if (!reference.biliaryAtresia)
            return;
        row.classes[gallbladderTask] = *reference.biliaryAtresia ? 1 : 0;
        if (row.isBy(byReader) || row.isBy(byReaderAfterModel))
            row.reference.clear();
    }

    std::vector<std::pair<Phrase, Phrase>>
    describeReference(const ReferenceValues &reference) const override
    {
        if (!reference.biliaryAtresia)
            return {};
        return {{TEXT("Reason", "Final diagnosis"),
                 classes.at(*reference.biliaryAtresia ? 1 : 0).label}};
    }
};

} // namespace

bool membersDisagree(const std::vector<double> &members, double threshold)
{
    const auto [least, most] = std::ranges::minmax(members);
    return least < threshold && most >= threshold && most - least > widestSpread;
}

const ClinicalTask &gallbladderRules()
{
    static const GallbladderTask task;
    return task;
}

} // namespace sonograde
