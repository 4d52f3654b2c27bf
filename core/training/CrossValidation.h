#pragma once

#include "core/base/Progress.h"
#include "core/training/ImagePack.h"
#include "core/training/Plan.h"

namespace sonograde {

struct TrainingJob
{
    ImagePack pack;
    NetworkSpec network;
    Plan plan;
    /// Safetensors for the backbone. Empty starts from random weights.
    std::filesystem::path pretrained;
    /// Holds checkpoints, each fold's result and the event log.
    std::filesystem::path folder;
    Device device = Device::Auto;
};

struct TrainedNetwork
{
    /// For each image of the pack: its fold, and its score from the network that never saw it.
    std::vector<int> folds;
    std::vector<double> scores;
    /// The network refitted on every patient.
    std::filesystem::path weights;
};

/// Throws NoGpu if `device` is one that cannot be used.
void requireDevice(Device device);

// Both functions continue from whatever the job's folder holds. On a CPU with the same number of
// threads, the result does not depend on where the work was interrupted.

/// Trains one fold alone.
void trainFold(const TrainingJob &job, int fold, const Progress &progress);

/// Trains every fold, then once more on all patients. With tuning, that last run has no patients
/// left to validate on, so it lasts as many epochs as the folds' median checkpoint.
TrainedNetwork crossValidate(const TrainingJob &job, const Progress &progress);

} // namespace sonograde
