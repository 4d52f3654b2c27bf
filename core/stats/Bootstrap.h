#pragma once

#include "core/stats/Estimate.h"

#include <functional>
#include <span>
#include <vector>

namespace sonograde {

/// For each patient, how many times a resample drew them.
using Weights = std::span<const int>;

/// Resamples patients with replacement. The same settings always give the same resamples.
struct Bootstrap
{
    int replicates = 2000;
    int seed = 1;

    /// `strata` has a number for each patient; each stratum keeps its size. A patient whose number
    /// is negative is never drawn.
    void resample(std::span<const int> strata, const std::function<void(Weights)> &use) const;
};

/// The middle 95% of the replicates. Empty if there are too few to tell.
std::optional<Interval> percentileInterval(std::vector<double> replicates);

} // namespace sonograde
