#include "core/cohort/Calibration.h"

#include "core/stats/Summary.h"

#include <map>

namespace sonograde {
namespace {

constexpr int acquisitionsForRepeatability = 3; // Li et al. 2022: more add little.
/// A view group is validated, and repeatability measured, only on at least this many patients, or
/// half of a smaller cohort.
constexpr std::size_t enoughPatients = 10;

Cases casesAt(int boundary, const std::vector<GradedScore> &patients)
{
    Cases cases;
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

/// Each patient's grade under cut-offs that were fitted without their fold. Empty if some fold
/// holds all the patients on one side of a boundary.
std::vector<Grade> gradesOutOfFold(const std::vector<PatientScores> &patients,
                                   const std::vector<GradedScore> &scores)
{
    std::map<int, std::vector<double>> cutoffsWithout;
    std::vector<Grade> grades;
    for (std::size_t i = 0; i < patients.size(); ++i) {
        const auto [cutoffs, isNew] = cutoffsWithout.try_emplace(patients[i].fold);
        if (isNew) {
            std::vector<GradedScore> others;
            for (std::size_t other = 0; other < patients.size(); ++other) {
                if (patients[other].fold != patients[i].fold)
                    others.push_back(scores[other]);
            }
            cutoffs->second = fitCutoffs(others);
        }
        if (cutoffs->second.empty())
            return {};
        grades.push_back(gradeOf(scores[i].score, cutoffs->second));
    }
    return grades;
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

Results measure(const std::vector<PatientScores> &patients, const std::vector<GradedScore> &scores)
{
    const std::vector<Grade> given = gradesOutOfFold(patients, scores);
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

    Results results;
    for (int boundary = 1; boundary < gradeCount; ++boundary) {
        const Cases cases = casesAt(boundary, scores);
        if (!cases.hasBoth())
            continue;
        const Auc area = auc(cases);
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

std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients)
{
    std::vector<double> cutoffs;
    double previous = 0;
    for (int boundary = 1; boundary < gradeCount; ++boundary) {
        const Cases cases = casesAt(boundary, patients);
        if (!cases.hasBoth())
            return {};
        previous = youdenThreshold(cases, previous).value_or((previous + 1) / 2);
        cutoffs.push_back(previous);
    }
    return cutoffs;
}

void calibrate(Card &card, const std::vector<PatientScores> &patients)
{
    describeViews(card, patients);
    std::vector<GradedScore> scores;
    card.training.patients = static_cast<int>(patients.size());
    card.training.patientsByGrade.assign(gradeCount, 0);
    for (const PatientScores &patient : patients) {
        scores.push_back({patient.label.grade,
                          meanOfGroups(countingGroups(patient.groups, card.domain.groups))});
        ++card.training.patientsByGrade[static_cast<std::size_t>(patient.label.grade)];
    }
    card.cutoffs = fitCutoffs(scores);
    card.results = measure(patients, scores);
}

} // namespace sonograde
