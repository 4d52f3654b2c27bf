#pragma once

#include "core/training/ImagePack.h"
#include "core/training/Plan.h"

namespace sonograde {

struct Split
{
    Indices kept;
    Indices heldOut;
};

/// Deals the patients of `among` into `count` folds, or one each if they are fewer. A patient's
/// images always stay together, and each label is spread as evenly as it can be.
std::vector<Split> patientFolds(const std::vector<Sample> &samples, const Indices &among, int count,
                                int seed);

/// How a plan divides a pack's images.
struct Division
{
    Indices training;
    /// No network is trained on these.
    Indices reserved;
    /// Of the training images.
    std::vector<Split> folds;
};

/// Throws TooFewPatients unless there are enough for the plan.
Division divide(const std::vector<Sample> &samples, const Plan &plan);

int countPatients(const std::vector<Sample> &samples);

} // namespace sonograde
