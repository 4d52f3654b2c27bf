#include "core/training/Plan.h"

#include "core/base/Error.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>

namespace sonograde {
namespace {

void requireRange(std::string_view setting, double value, double least, double most)
{
    requireSetting(value >= least && value <= most, std::format("training.{}", setting),
                   std::format("from {} to {}", least, most));
}

} // namespace

double Tuning::rateAt(double elapsed) const
{
    constexpr double warmUp = 0.1;
    const double done = elapsed / epochs;
    if (schedule == Schedule::Step)
        return learningRate * std::pow(0.1, std::floor(elapsed / stepEpochs));
    if (schedule == Schedule::Cosine) {
        const double fall = std::cos(std::numbers::pi * (done - warmUp) / (1 - warmUp));
        return learningRate * (done < warmUp ? done / warmUp : (1 + fall) / 2);
    }
    return learningRate;
}

void Plan::validate(const NetworkSpec &network) const
{
    if (folds != 0 || ensemble == Ensemble::Folds)
        requireRange("folds", folds, 2, 1000);
    requireRange("members", members, 1, 100);
    if (reserveOneIn != 0)
        requireRange("reserve_one_in", reserveOneIn, 2, 100);
    requireSetting(ensemble == Ensemble::None || network.head != Head::Classes, "training.ensemble",
                   TEXT("Cause", "none for a head of classes"));
    requireSetting(probe || tuning, "training", TEXT("Cause", "given a probe, tuning or both"));
    requireRange("augmentation.probability", augmentation.probability, 0, 1);
    requireRange("augmentation.noise", augmentation.noise, 0, 1);
    requireRange("augmentation.jitter", augmentation.jitter, 0, 0.9);
    requireRange("augmentation.rotation_degrees", augmentation.rotationDegrees, 0, 180);
    requireRange("augmentation.scaling", augmentation.scaling, 0, 0.9);
    requireRange("augmentation.crop", augmentation.crop, 0.1, 1);
    requireRange("augmentation.keep", augmentation.keep, 0, augmentation.crop);
    requireRange("augmentation.stretch", augmentation.stretch, 0, 0.9);
    requireRange("augmentation.gamma", augmentation.gamma, 0, 2);
    requireRange("augmentation.blur", augmentation.blur, 0, 1);
    requireRange("augmentation.depth_gain", augmentation.depthGain, 0, 0.9);
    requireRange("augmentation.shadow", augmentation.shadow, 0, 1);
    requireRange("augmentation.narrowing", augmentation.narrowing, 0, 0.8);
    if (probe) {
        requireRange("probe.copies", probe->copies, 0, 100);
        requireRange("probe.inner_folds", probe->innerFolds, 2, 100);
        requireSetting(!probe->penalties.empty() && std::ranges::min(probe->penalties) > 0,
                       "training.probe.penalties", TEXT("Cause", "one or more numbers above 0"));
    }
    if (tuning) {
        requireRange("tuning.epochs", tuning->epochs, 1, 10000);
        requireRange("tuning.batch_size", tuning->batchSize, 2, 4096);
        requireSetting(tuning->learningRate > 0, "training.tuning.learning_rate",
                       TEXT("Cause", "above 0"));
        requireRange("tuning.momentum", tuning->momentum, 0, 0.999);
        requireRange("tuning.weight_decay", tuning->weightDecay, 0, 100);
        requireRange("tuning.frozen_stages", tuning->frozenStages, 0, network.stages());
        if (tuning->validationOneIn != 0)
            requireRange("tuning.validation_one_in", tuning->validationOneIn, 2, 100);
        requireRange("tuning.step_epochs", tuning->stepEpochs, 1, 10000);
        requireRange("tuning.repeats", tuning->repeats, 1, 100);
        requireRange("tuning.dropout", tuning->dropout, 0, 0.9);
        requireRange("tuning.positive_weight", tuning->positiveWeight, 0.01, 100);
        requireRange("tuning.rolling_epochs", tuning->rollingEpochs, 1, 1000);
    }
}

int Plan::fewestPatients() const
{
    // With two folds, half the patients must still fill an inner split inside an inner split.
    const int trained = std::max(folds, probe && tuning ? 8 : 4);
    return reserveOneIn ? trained + (trained + reserveOneIn - 2) / (reserveOneIn - 1) : trained;
}

int Plan::refits() const
{
    if (ensemble == Ensemble::None)
        return 1;
    return ensemble == Ensemble::All ? members : 0;
}

} // namespace sonograde
