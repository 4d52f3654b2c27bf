#pragma once

#include "core/assessment/Model.h"
#include "core/cohort/Cohort.h"
#include "core/training/CrossValidation.h"

namespace sonograde {

/// What a cohort looks like to the networks that were trained on it.
struct FeatureSpace
{
    /// One for each member.
    std::vector<LowRankGaussian> domains;
    double distanceLimit = 0;
    double attentionScale = 0;
    /// For each image of the pack, by networks and domains that never saw its patient: its
    /// distance, and for a reserved image each member's score.
    std::vector<Prediction> unseen;
    std::vector<Steadiness> steadiness;
};

/// A domain takes in what leaves the answer as it should be: a change of size or compression, and
/// except for the liver, whose brightness is the finding, one of gain.
FeatureSpace describeFeatures(const Recipe &recipe, const Cohort &cohort, const ImagePack &pack,
                              const TrainedNetworks &trained, const Progress &progress);

} // namespace sonograde
