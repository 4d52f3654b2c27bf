#pragma once

#include "core/base/Progress.h"
#include "core/nn/Network.h"
#include "core/stats/Gaussian.h"
#include "core/training/ImagePack.h"

namespace sonograde {

/// What a finished network's own training images look like to it.
struct FeatureSpace
{
    LowRankGaussian features;
    double distanceLimit = 0;
    double attentionScale = 0;
};

FeatureSpace describeFeatures(const Network &network, const ImagePack &pack,
                              const Progress &progress);

} // namespace sonograde
