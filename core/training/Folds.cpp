#include "core/training/Folds.h"

#include "core/base/Error.h"
#include "core/base/Random.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace sonograde {

std::vector<Split> patientFolds(const std::vector<Sample> &samples, const Indices &among, int count,
                                int seed)
{
    std::map<int, int> highestLabel;
    for (const std::size_t index : among) {
        int &label = highestLabel[samples[index].patient];
        label = std::max(label, samples[index].label);
    }
    std::vector<Sample> patients;
    patients.reserve(highestLabel.size());
    for (const auto &[patient, label] : highestLabel)
        patients.push_back({patient, label});
    Random({seed}).shuffle(patients);
    std::ranges::stable_sort(patients, {}, &Sample::label);

    std::vector<Split> splits(std::min<std::size_t>(count, patients.size()));
    std::map<int, std::size_t> foldOf;
    for (std::size_t i = 0; i < patients.size(); ++i)
        foldOf[patients[i].patient] = i % splits.size();
    for (const std::size_t index : among) {
        const std::size_t own = foldOf[samples[index].patient];
        for (std::size_t fold = 0; fold < splits.size(); ++fold)
            (fold == own ? splits[fold].heldOut : splits[fold].kept).push_back(index);
    }
    return splits;
}

Division divide(const std::vector<Sample> &samples, const Plan &plan)
{
    if (const int patients = countPatients(samples); patients < plan.fewestPatients())
        throw Error(Code::TooFewPatients, plan.fewestPatients(), patients);
    Division division{Indices(samples.size()), {}, {}};
    std::iota(division.training.begin(), division.training.end(), 0);
    if (plan.reserveOneIn) {
        Split split =
            patientFolds(samples, division.training, plan.reserveOneIn, plan.seed).front();
        division = {std::move(split.kept), std::move(split.heldOut), {}};
    }
    if (plan.folds)
        division.folds = patientFolds(samples, division.training, plan.folds, plan.seed);
    return division;
}

int countPatients(const std::vector<Sample> &samples)
{
    std::set<int> patients;
    for (const Sample &sample : samples)
        patients.insert(sample.patient);
    return static_cast<int>(patients.size());
}

} // namespace sonograde
