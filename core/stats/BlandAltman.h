#pragma once

// Bland and Altman, Statistical Methods in Medical Research, 1999.

#include "core/stats/Bootstrap.h"
#include "core/stats/Regression.h"

namespace sonograde {

/// Two measurements of one thing.
struct Pair
{
    double a = 0;
    double b = 0;
    /// From 0. Where a patient has several pairs, intervals resample patients.
    int patient = 0;
    /// Of the table that it came from.
    std::size_t row = 0;

    double mean() const { return (a + b) / 2; }
    double difference() const { return a - b; }
};

/// Limits that vary with the size of the measurement (their section 3.2).
struct VaryingLimits
{
    Polynomial bias;
    /// Of the absolute residuals.
    Polynomial scatter;
    /// Of the pairs' means.
    Interval range;

    Interval at(double mean) const;
    /// The lowest lower limit and the highest upper one over the range.
    Interval extremes() const;
};

/// Limits of agreement hold 95% of differences. They are not a confidence interval, but each has
/// one.
struct BlandAltman
{
    Estimate bias;
    double deviation = 0;
    Estimate lower;
    Estimate upper;
    /// Empty with fewer than `fewestForCurves` patients, or too few distinct means.
    std::optional<VaryingLimits> varying;
    std::optional<Estimate> lowest;
    std::optional<Estimate> highest;
};

constexpr int fewestForCurves = 10;

/// Of a − b. `degree` is that of both regressions. Throws TooFewCases with fewer than three
/// patients.
BlandAltman blandAltman(const std::vector<Pair> &pairs, int degree, const Bootstrap &bootstrap);

} // namespace sonograde
