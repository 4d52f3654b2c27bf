#include "core/tasks/liver/LiverTask.h"

#include "core/base/Names.h"
#include "core/stats/Summary.h"
#include "core/tasks/Tasks.h"

#include <cmath>
#include <format>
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
    else if (!anyOnCard && proposed == 0)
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
    const double doubt = doubtOf(result.signs, card);
    result.candidates =
        std::max(gradesBetween(range, card), gradesBetween(spanOf(score, doubt, 0), card),
                 [](const auto &a, const auto &b) { return a.size() < b.size(); });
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
    const Interval span = spanOf(score, doubt, card.candidateReach.value_or(0));
    const Interval band = result.band.value_or(span);
    result.candidates =
        gradesBetween({std::min(band.low, span.low), std::max(band.high, span.high)}, card);
}

TaskFacts facts()
{
    const auto step = [](Grade grade, const char *name, const char *label, const char *finding,
                         const char *code) {
        return TaskClass{grade, name, label, finding, finding, code};
    };
    return {.name = "liver",
            .demoModel = "demo",
            .title = TEXT("Reason", "Liver fat"),
            .reportTitle = TEXT("Reason", "Ultrasound assessment of liver fat"),
            .classes = {step(Grade::None, "none", TEXT("Reason", "None"),
                             TEXT("Reason", "No steatosis"), "STEATOSIS0"),
                        step(Grade::Mild, "mild", TEXT("Reason", "Mild"),
                             TEXT("Reason", "Mild steatosis"), "STEATOSIS1"),
                        step(Grade::Moderate, "moderate", TEXT("Reason", "Moderate"),
                             TEXT("Reason", "Moderate steatosis"), "STEATOSIS2"),
                        step(Grade::Severe, "severe", TEXT("Reason", "Severe"),
                             TEXT("Reason", "Severe steatosis"), "STEATOSIS3")},
            .usesViews = true,
            .usesAnatomy = true,
            .brightnessIsTheFinding = true,
            .limitOnceCalibrated =
                "A change of preset or depth gain can move the score, and the domain "
                "may not notice: keep the preset fixed.",
            .labelColumn = "grade",
            .opinionMark = "grade",
            .annotationKind = "grade",
            .site = {"10200004", "SCT", "Liver"},
            .bodyPart = "LIVER",
            .scoreTerm = {"SCORE", "99SONOGRADE", "Steatosis score"},
            .attentionCaptions = {
                TEXT("Reason", "Colour shows what raised the score, on one scale for all images."),
                ""}};
}

class LiverTask : public ClinicalTask, public OwnCalibration
{
public:
    LiverTask() : ClinicalTask(facts()) {}

    void score(Assessment &result, const ScoredStudy &scored, const Card &card) const override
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

    void judge(Assessment &result, const ScoredStudy &scored, const Card &card) const override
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

    Phrase nameCandidates(const std::vector<Grade> &candidates) const override
    {
        const std::map<std::pair<Grade, Grade>, const char *> names{
            {{Grade::None, Grade::Mild}, TEXT("Reason", "No or mild steatosis")},
            {{Grade::None, Grade::Moderate}, TEXT("Reason", "No to moderate steatosis")},
            {{Grade::None, Grade::Severe}, TEXT("Reason", "Any grade is possible")},
            {{Grade::Mild, Grade::Moderate}, TEXT("Reason", "Mild to moderate steatosis")},
            {{Grade::Mild, Grade::Severe}, TEXT("Reason", "Mild to severe steatosis")},
            {{Grade::Moderate, Grade::Severe}, TEXT("Reason", "Moderate to severe steatosis")}};
        return names.at({candidates.front(), candidates.back()});
    }

    std::vector<Phrase> describeScore(const Assessment &result,
                                      const std::string &number) const override
    {
        if (!result.band)
            return {{TEXT("Reason", "Score %1 on a scale of 0 to 1. It is not a fat fraction."),
                     {number}}};
        return {{TEXT("Reason", "Score %1 on a scale of 0 to 1 (95% of repeats: %2–%3). It is not "
                                "a fat fraction."),
                 {number, std::format("{:.2f}", result.band->low),
                  std::format("{:.2f}", result.band->high)}}};
    }

    std::optional<int> classIn(const Table &table, std::size_t row, bool required) const override
    {
        const std::optional<int> grade = ClinicalTask::classIn(table, row, false);
        const Labels labels = readLabels(table, row, {"fat_percent", "reference"});
        // MRI fat fraction is on another scale, so a percentage of unknown origin gives no grade.
        if (const auto fat = labels.fatPercent; fat && labels.isBy(byHistology)) {
            // Pathologists draw the boundaries differently, but not by a whole grade. Up to 1 may
            // be a fraction.
            const auto ofFat = static_cast<int>(gradeOf(*fat, histologyCutoffs));
            if (grade && std::abs(*grade - ofFat) > 1 && (*fat == 0 || *fat > 1))
                throw table.badValue(
                    row, "grade", TEXT("Cause", "within one grade of what its fat_percent gives"));
            return grade.value_or(ofFat);
        }
        if (grade || !required)
            return grade;
        if (labels.fatPercent && !isMissing(labels.reference) && !labels.isBy(byPdff))
            throw table.badValue(row, "reference",
                                 TEXT("Cause", "histology, unless there is a grade"));
        throw Error(Code::NoLabel, table.file(), table.rows()[row].line);
    }

    void takeReference(Labels &row, ReferenceValues &reference) const override
    {
        reference.cap = std::exchange(row.cap, {});
        reference.pdffPercent = std::exchange(row.pdffPercent, {});
        if (row.isBy(byPdff))
            reference.pdffPercent = std::exchange(row.fatPercent, {});
        if (!row.isBy(byHistology))
            return;
        row.reference.clear();
        if (const auto grade = std::exchange(row.classes[liverTask], {}))
            reference.histologyGrade = static_cast<Grade>(*grade);
        // The grade is what the pathologist reported, so a percentage outside it stays in the row.
        if (row.fatPercent
            && gradeOf(*row.fatPercent, histologyCutoffs) == reference.histologyGrade)
            reference.histologyPercent = std::exchange(row.fatPercent, {});
    }

    void giveReference(Labels &row, const ReferenceValues &reference) const override
    {
        row.cap = reference.cap;
        row.pdffPercent = reference.pdffPercent;
        if (const auto grade = reference.biopsyGrade()) {
            row.classes[liverTask] = static_cast<int>(*grade);
            row.fatPercent =
                reference.histologyPercent ? reference.histologyPercent : row.fatPercent;
            row.reference = byHistology;
        } else if (reference.pdffPercent && (!row.classes[liverTask] || row.isBy(byPdff))) {
            row.fatPercent = reference.pdffPercent;
            row.reference = byPdff;
        }
    }

    std::vector<std::pair<Phrase, Phrase>>
    describeReference(const ReferenceValues &reference) const override
    {
        std::vector<std::pair<Phrase, Phrase>> lines;
        if (const auto grade = reference.biopsyGrade())
            lines.emplace_back(TEXT("Reason", "Biopsy"),
                               classes.at(static_cast<std::size_t>(*grade)).finding);
        const auto add = [&](const char *test, std::optional<double> value, const char *form) {
            if (value)
                lines.emplace_back(test, Phrase(form, {std::format("{:g}", *value)}));
        };
        add(TEXT("Reason", "Fat in the biopsy"), reference.histologyPercent, "%1%");
        add(TEXT("Reason", "MRI fat fraction"), reference.pdffPercent, "%1%");
        add(TEXT("Reason", "CAP"), reference.cap, "%1 dB/m");
        return lines;
    }

    StudyVerdicts calibrate(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                            const Thresholds &thresholds) const override
    {
        return calibrateLiver(card, cohort, images, thresholds.grades);
    }
};

} // namespace

double doubtOf(const Signs &signs, const Card &card)
{
    Signs local = signs;
    for (const Sign sign : {Sign::Echogenicity, Sign::Attenuation, Sign::DeepEchoesLost})
        local[sign].reset();
    return local.combined()
               ? withSigns(0, local, card.outlines) - withSigns(0, signs, card.outlines)
               : 0;
}

Interval spanOf(double score, double doubt, double reach)
{
    return {score + std::min(0.0, doubt) - reach, score + std::max(0.0, doubt) + reach};
}

const ClinicalTask &liverRules()
{
    static const LiverTask task;
    return task;
}

} // namespace sonograde
