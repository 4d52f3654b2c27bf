#pragma once

#include "core/training/ImagePack.h"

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

int countPatients(const std::vector<Sample> &samples);

} // namespace sonograde
