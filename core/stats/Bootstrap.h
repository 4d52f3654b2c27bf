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

/// The maximum of a fitted curve. `curve` has its heights on a grid, and each of `replicates` has a
/// resample's on the same grid. A noisy curve's maximum is too high, so percentiles of resampled
/// maxima would miss the truth. This interval runs from the top of a band's lower edge, which holds
/// along the whole curve at once, to the top of its pointwise upper edge.
Estimate maximumOf(const std::vector<double> &curve,
                   const std::vector<std::vector<double>> &replicates);

} // namespace sonograde
