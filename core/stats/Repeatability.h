#pragma once

// Li et al. 2022, supplement, experiment 1.

#include "core/stats/Bootstrap.h"
#include "core/stats/Regression.h"

namespace sonograde {

/// One patient's repeated single measurements.
struct Spread
{
    double mean = 0;
    /// The unbiased variance, and its degrees of freedom.
    double variance = 0;
    double freedom = 0;
    /// Of the table that it came from.
    std::size_t row = 0;

    /// Throws UndefinedStatistic for fewer than two.
    static Spread of(std::span<const double> measurements);
    /// For the mean of one measurement from each of several independent groups.
    static Spread ofMean(std::span<const Spread> groups);

    /// Without the bias that a small sample's deviation has: divided by c4.
    double deviation() const;
};

/// Within-patient deviations of one measurement.
struct Repeatability
{
    Estimate pooled;
    /// The cubic of the deviation on the mean, and its maximum over the range of the means. Empty
    /// with fewer than `fewestForCubic` patients, or too few distinct means.
    std::optional<Polynomial> curve;
    std::optional<Estimate> maximum;
    Interval range;
    /// The curve's pointwise 95% band, on gridOver(range).
    std::vector<Interval> band;
};

constexpr int fewestForCubic = 10;

/// Throws TooFewCases with fewer than three patients.
Repeatability repeatability(const std::vector<Spread> &patients, const Bootstrap &bootstrap);

/// What 95% of differences between two means of `k` measurements stay within: 1.96·√(2/k)·s.
double repeatabilityCoefficient(double deviation, int k);
Estimate repeatabilityCoefficient(const Estimate &deviation, int k);

} // namespace sonograde
