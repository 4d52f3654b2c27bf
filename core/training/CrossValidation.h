#pragma once

#include "core/base/Part.h"
#include "core/base/Progress.h"
#include "core/nn/Network.h"
#include "core/training/Device.h"
#include "core/training/ImagePack.h"
#include "core/training/Plan.h"

namespace sonograde {

struct TrainingJob
{
    ImagePack pack;
    /// Members take these in turn. One with no weights starts from random ones.
    std::vector<StoredNetwork> backbones;
    Plan plan;
    /// Holds checkpoints, each fold's result and the event log.
    std::filesystem::path folder;
    Device device = Device::Auto;
};

/// What became of one image, in the hands of networks that never saw its patient.
struct Unseen
{
    static constexpr int reserved = -1;

    /// Empty for a training image when there are no folds, and the rest is then meaningless.
    std::optional<int> fold;
    /// From its fold's network; for a reserved image, the mean of the model's members.
    double score = 0;
    int choice = 0;

    bool operator==(const Unseen &) const = default;
};

struct TrainedNetworks
{
    /// One for each image of the pack.
    std::vector<Unseen> images;
    std::vector<StoredNetwork> members;
    /// Each fold's network, unless all of them share the members' frozen backbone.
    std::vector<StoredNetwork> folds;
};

// Both functions continue from whatever the job's folder holds. On a CPU with the same number of
// threads, the result does not depend on where the work was interrupted.

/// Trains a share of the networks, of which the folds come first. A member that lasts as long as
/// the folds' checkpoints is left out until all of those are there.
void trainPart(const TrainingJob &job, Part part, const Progress &progress);

/// Trains every fold, then any members on all patients. Those have no patients left to validate on,
/// so they last as many epochs as the folds' median checkpoint.
TrainedNetworks crossValidate(const TrainingJob &job, const Progress &progress);

} // namespace sonograde
