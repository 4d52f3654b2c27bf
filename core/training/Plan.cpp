#include "core/training/Plan.h"

#include "core/base/Error.h"

#include <algorithm>
#include <format>

namespace sonograde {
namespace {

void requireRange(std::string_view setting, double value, double least, double most)
{
    requireSetting(value >= least && value <= most, std::format("training.{}", setting),
                   std::format("from {} to {}", least, most));
}

} // namespace

void Plan::validate(const NetworkSpec &network) const
{
    requireRange("folds", folds, 2, 1000);
    requireSetting(probe || tuning, "training", "given a probe, tuning or both");
    requireRange("augmentation.probability", augmentation.probability, 0, 1);
    requireRange("augmentation.noise", augmentation.noise, 0, 1);
    requireRange("augmentation.jitter", augmentation.jitter, 0, 0.9);
    requireRange("augmentation.rotation_degrees", augmentation.rotationDegrees, 0, 180);
    requireRange("augmentation.scaling", augmentation.scaling, 0, 0.9);
    requireRange("augmentation.crop", augmentation.crop, 0.1, 1);
    if (probe) {
        requireRange("probe.copies", probe->copies, 0, 100);
        requireRange("probe.inner_folds", probe->innerFolds, 2, 100);
        requireSetting(!probe->penalties.empty() && std::ranges::min(probe->penalties) > 0,
                       "training.probe.penalties", "one or more numbers above 0");
    }
    if (tuning) {
        requireRange("tuning.epochs", tuning->epochs, 1, 10000);
        requireRange("tuning.batch_size", tuning->batchSize, 2, 4096);
        requireSetting(tuning->learningRate > 0, "training.tuning.learning_rate", "above 0");
        requireRange("tuning.momentum", tuning->momentum, 0, 0.999);
        requireRange("tuning.weight_decay", tuning->weightDecay, 0, 100);
        requireRange("tuning.frozen_stages", tuning->frozenStages, 0, network.stages());
        requireRange("tuning.validation_one_in", tuning->validationOneIn, 2, 100);
        requireRange("tuning.rolling_epochs", tuning->rollingEpochs, 1, 1000);
    }
}

int Plan::fewestPatients() const
{
    // With two folds, half the patients must still fill an inner split inside an inner split.
    return std::max(folds, probe && tuning ? 8 : 4);
}

} // namespace sonograde
