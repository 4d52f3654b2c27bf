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
    /// For a per-pixel head: the class of every pixel, in a pack of the same size and order.
    std::optional<ImagePack> masks = std::nullopt;
};

/// One image's result from networks that were not trained on its patient.
struct OutOfFoldScore
{
    static constexpr int reserved = -1;

    /// Empty for a training image when there are no folds, and the rest is then meaningless.
    std::optional<int> fold;
    /// From its fold's network; for a reserved image, the mean of the model's members.
    double score = 0;
    int choice = 0;

    bool operator==(const OutOfFoldScore &) const = default;
};

struct TrainedNetworks
{
    /// One for each image of the pack.
    std::vector<OutOfFoldScore> images;
    std::vector<StoredNetwork> members;
    /// Each fold's network, unless all of them share the members' frozen backbone.
    std::vector<StoredNetwork> folds;
};

// Both functions continue from whatever the job's folder holds. On a CPU with the same number of
// threads, the result does not depend on where the work was interrupted.

/// Trains one part of the networks, folds first. A tuned member takes its number of epochs from the
/// folds, so it is skipped until every fold has finished.
void trainPart(const TrainingJob &job, Part part, const Progress &progress);

/// Trains every fold, then any members on all patients. A member has no patients left to validate
/// on, so it trains for the median of the folds' best epochs.
TrainedNetworks crossValidate(const TrainingJob &job, const Progress &progress);

} // namespace sonograde
