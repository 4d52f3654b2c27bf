#pragma once

#include "core/stats/Estimate.h"

#include <cstdint>

namespace sonograde {

/// Clopper and Pearson's. `successes` need not be whole.
Interval exactInterval(double successes, double trials);

struct Proportion
{
    std::int64_t successes = 0;
    std::int64_t trials = 0;

    /// With its exact interval. Empty without trials.
    std::optional<Estimate> estimate() const;
};

/// Decisions against the truth.
struct Confusion
{
    std::int64_t truePositives = 0;
    std::int64_t falseNegatives = 0;
    std::int64_t trueNegatives = 0;
    std::int64_t falsePositives = 0;

    void add(bool truth, bool decision, int times = 1);

    Proportion sensitivity() const { return {truePositives, truePositives + falseNegatives}; }
    Proportion specificity() const { return {trueNegatives, trueNegatives + falsePositives}; }
    Proportion positivePredictiveValue() const
    {
        return {truePositives, truePositives + falsePositives};
    }
    Proportion negativePredictiveValue() const
    {
        return {trueNegatives, trueNegatives + falseNegatives};
    }
    Proportion accuracy() const
    {
        return {truePositives + trueNegatives, sensitivity().trials + specificity().trials};
    }
};

/// McNemar's exact two-sided p, from the cases that only the first got right and only the second.
double mcNemar(std::int64_t onlyFirst, std::int64_t onlySecond);

} // namespace sonograde
