#include "core/tasks/liver/LiverTask.h"

#include "core/stats/Regression.h"
#include "core/stats/Summary.h"

#include <map>

namespace sonograde {
namespace {

constexpr int acquisitionsForRepeatability = 3; // Li et al. 2022: more add little.
/// A view group is validated, and repeatability measured, only on at least this many patients, or
/// half of a smaller cohort.
constexpr std::size_t enoughPatients = 10;

/// Each patient's first study: several would not be independent.
struct PatientScores
{
    Label label;
    int study = 0;
    int fold = 0;
    std::vector<GroupScore> groups;
    std::vector<Signs> signs;
};

std::vector<PatientScores> byPatient(const Cohort &cohort, const OutOfFoldImages &images)
{
    std::map<int, std::pair<PatientScores, std::vector<ViewScore>>> studies;
    for (std::size_t i = 0; i < images.panels.size(); ++i) {
        const RowPanel &panel = images.panels[i];
        const ManifestRow &row = cohort.manifest.rows[panel.row];
        const int fold = images.origins[i].fold.value();
        if (fold == OutOfFoldScore::reserved)
            continue;
        auto &[patient, scores] = studies[row.patient];
        if (scores.empty())
            patient = {cohort.labels[panel.row], row.study, fold, {}};
        if (patient.study != row.study)
            continue;
        scores.push_back({row.view, row.acquisition + '/' + std::to_string(panel.panel),
                          panel.prediction.score});
        patient.signs.push_back(panel.measures.signs);
    }
    std::vector<PatientScores> patients;
    for (auto &[number, study] : studies) {
        study.first.groups = scoreGroups(study.second);
        patients.push_back(study.first);
    }
    return patients;
}

RocSample casesAt(int boundary, const std::vector<GradedScore> &patients)
{
    RocSample cases;
    for (const GradedScore &patient : patients)
        cases.add(static_cast<int>(patient.grade) >= boundary, patient.score);
    return cases;
}

void describeViews(Card &card, const std::vector<PatientScores> &patients)
{
    const std::size_t enough = std::min(enoughPatients, (patients.size() + 1) / 2);
    std::map<ViewGroup, std::size_t> seenIn;
    for (const PatientScores &patient : patients) {
        for (const GroupScore &group : patient.groups)
            ++seenIn[group.group];
    }
    for (const auto &[group, count] : seenIn) {
        if (group != ViewGroup::Unassigned && count >= enough)
            card.domain.groups.push_back(group);
    }

    std::vector<double> counts;
    std::vector<std::vector<double>> repeats;
    std::size_t patientsWithRepeats = 0;
    for (const PatientScores &patient : patients) {
        bool repeated = false;
        for (const GroupScore &group : countingGroups(patient.groups, card.domain.groups)) {
            counts.push_back(static_cast<double>(group.acquisitions.size()));
            repeats.push_back(group.acquisitions);
            repeated = repeated || group.acquisitions.size() > 1;
        }
        patientsWithRepeats += repeated ? 1 : 0;
    }
    card.domain.acquisitions =
        std::min(acquisitionsForRepeatability, static_cast<int>(quantile(counts, 0.5)));
    if (patientsWithRepeats >= enough)
        card.repeatability = withinSubjectDeviation(repeats);
}

void fitGrades(Card &card, const std::vector<GradedScore> &patients, CutoffRule rule)
{
    card.cutoffs = fitCutoffs(patients, rule);
    card.candidateReach = card.cutoffs.empty()
                              ? std::nullopt
                              : std::optional(fitCandidateReach(patients, card.cutoffs));
}

/// The card as it would be without each fold. Reserved patients get the card itself.
std::map<int, Card> cardsOutOfFold(const Card &card, const std::vector<PatientScores> &patients,
                                   const std::vector<GradedScore> &scores, CutoffRule rule)
{
    std::map<int, Card> cards{{OutOfFoldScore::reserved, card}};
    for (int fold = 0; fold < card.training.folds; ++fold) {
        std::vector<GradedScore> others;
        for (std::size_t i = 0; i < patients.size(); ++i) {
            if (patients[i].fold != fold)
                others.push_back(scores[i]);
        }
        fitGrades(cards.emplace(fold, card).first->second, others, rule);
    }
    return cards;
}

/// Empty if some fold holds all the patients on one side of a boundary.
std::vector<Grade> gradesOutOfFold(const std::vector<PatientScores> &patients,
                                   const std::vector<GradedScore> &scores,
                                   const std::map<int, Card> &cards)
{
    std::vector<Grade> grades;
    for (std::size_t i = 0; i < patients.size(); ++i) {
        const std::vector<double> &cutoffs = cards.at(patients[i].fold).cutoffs;
        if (cutoffs.empty())
            return {};
        grades.push_back(gradeOf(scores[i].score, cutoffs));
    }
    return grades;
}

GradedResult amongTheGraded(const std::vector<PatientScores> &patients,
                            const StudyVerdicts &verdicts)
{
    std::vector<double> exact;
    std::vector<double> near;
    std::vector<double> held;
    std::vector<double> widths;
    for (const PatientScores &patient : patients) {
        if (const auto grade = verdicts.at(patient.study).grade) {
            const int apart = std::abs(static_cast<int>(*grade) - patient.label.value);
            exact.push_back(apart == 0 ? 1 : 0);
            near.push_back(apart <= 1 ? 1 : 0);
            const std::vector<Grade> &candidates = verdicts.at(patient.study).candidates;
            held.push_back(
                std::ranges::count(candidates, static_cast<Grade>(patient.label.value)) > 0 ? 1
                                                                                            : 0);
            widths.push_back(static_cast<double>(candidates.size()));
        }
    }
    if (exact.empty())
        return {};
    return {static_cast<int>(exact.size()), mean(exact), mean(near), mean(held), mean(widths)};
}

std::optional<double> spearmanWithFat(const std::vector<PatientScores> &patients,
                                      const std::vector<GradedScore> &scores)
{
    std::vector<double> fat;
    std::vector<double> score;
    for (std::size_t i = 0; i < patients.size(); ++i) {
        if (const auto percent = patients[i].label.fatPercent) {
            fat.push_back(*percent);
            score.push_back(scores[i].score);
        }
    }
    const bool defined =
        fat.size() > 2 && variance(midranks(fat)) > 0 && variance(midranks(score)) > 0;
    return defined ? std::optional(spearman(fat, score)) : std::nullopt;
}

CardFigures measure(const std::vector<PatientScores> &patients,
                    const std::vector<GradedScore> &scores, const std::vector<Grade> &given)
{
    // The mean of `hit` over the patients for whom `among` holds, both given the true and the given
    // grade.
    const auto share = [&](const auto &among, const auto &hit) {
        std::vector<double> hits;
        for (std::size_t i = 0; i < given.size(); ++i) {
            const auto truth = static_cast<int>(scores[i].grade);
            if (among(truth))
                hits.push_back(hit(truth, static_cast<int>(given[i])) ? 1 : 0);
        }
        return hits.empty() ? std::nullopt : std::optional(mean(hits));
    };

    CardFigures results;
    for (int boundary = 1; boundary < gradeCount; ++boundary) {
        const RocSample cases = casesAt(boundary, scores);
        if (!cases.hasBoth())
            continue;
        const Estimate area = auc(cases);
        const auto sameSide = [&](int truth, int grade) {
            return (truth >= boundary) == (grade >= boundary);
        };
        results.thresholds.push_back(
            {static_cast<Grade>(boundary), static_cast<int>(cases.positive.size()), area.value,
             area.interval, share([&](int truth) { return truth >= boundary; }, sameSide),
             share([&](int truth) { return truth < boundary; }, sameSide)});
    }
    const auto everyone = [](int) { return true; };
    results.spearmanWithFat = spearmanWithFat(patients, scores);
    results.exactGrade = share(everyone, std::equal_to());
    results.withinOneGrade =
        share(everyone, [](int truth, int grade) { return std::abs(truth - grade) <= 1; });
    return results;
}

} // namespace

std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients, CutoffRule rule)
{
    std::vector<double> cutoffs;
    if (rule == CutoffRule::Ordinal) {
        std::vector<double> scores;
        std::vector<int> grades;
        for (const GradedScore &patient : patients) {
            scores.push_back(patient.score);
            grades.push_back(static_cast<int>(patient.grade));
        }
        cutoffs = ordinalCutoffs(scores, grades, gradeCount - 1);
        if (!cutoffs.empty())
            return cutoffs;
    }
    double previous = 0;
    for (int boundary = 1; boundary < gradeCount; ++boundary) {
        const RocSample cases = casesAt(boundary, patients);
        if (!cases.hasBoth())
            return {};
        previous = youdenThreshold(cases, previous).value_or((previous + 1) / 2);
        cutoffs.push_back(previous);
    }
    return cutoffs;
}

double fitCandidateReach(const std::vector<GradedScore> &patients,
                         const std::vector<double> &cutoffs)
{
    constexpr double coverage = 0.9;
    std::vector<double> misses; // How far each score lies outside its true grade.
    for (const GradedScore &patient : patients) {
        const auto grade = static_cast<std::size_t>(patient.grade);
        const Interval span = spanOf(patient.score, patient.doubt, 0);
        misses.push_back(std::max({0.0, grade > 0 ? cutoffs[grade - 1] - span.high : 0,
                                   grade < cutoffs.size() ? span.low - cutoffs[grade] : 0}));
    }
    return quantile(misses, coverage);
}

StudyVerdicts calibrateLiver(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                             CutoffRule rule)
{
    const std::vector<PatientScores> patients = byPatient(cohort, images);
    if (patients.empty())
        return {};
    describeViews(card, patients);
    std::vector<GradedScore> scores;
    scores.reserve(patients.size());
    for (const PatientScores &patient : patients) {
        scores.push_back({static_cast<Grade>(patient.label.value),
                          meanOfGroups(countingGroups(patient.groups, card.domain.groups)),
                          doubtOf(meanOf(patient.signs), card)});
    }
    fitGrades(card, scores, rule);

    const std::map<int, Card> cards = cardsOutOfFold(card, patients, scores, rule);
    StudyVerdicts verdicts = assessStudies(
        cohort.manifest, images.panels, images.unreadRows,
        [&](std::size_t i) -> const Card & { return cards.at(images.origins[i].fold.value()); });
    card.results = measure(patients, scores, gradesOutOfFold(patients, scores, cards));
    card.results.graded = amongTheGraded(patients, verdicts);
    return verdicts;
}

} // namespace sonograde
