#pragma once

#include "core/stats/Estimate.h"

#include <limits>
#include <vector>

namespace sonograde {

/// The scores of each class. A higher score always means "positive": the direction is never
/// guessed from the data.
struct RocSample
{
    std::vector<double> positive;
    std::vector<double> negative;

    void add(bool isPositive, double score) { (isPositive ? positive : negative).push_back(score); }
    bool hasBoth() const { return !positive.empty() && !negative.empty(); }
};

/// With DeLong's interval, which needs two cases of each class. Throws OneClass unless
/// there are cases of both.
Estimate auc(const RocSample &cases);

/// The exact binomial interval that MedCalc offers and Zhou et al. report: the area is taken as a
/// proportion of `cases`.
Interval exactAucInterval(double area, std::size_t cases);

/// DeLong's test of the first area minus the second, for two scores of the same cases in the same
/// order.
Difference pairedDeLong(const RocSample &a, const RocSample &b);
/// The same for different cases, with Welch's degrees of freedom, as pROC has it.
Difference unpairedDeLong(const RocSample &a, const RocSample &b);

/// Calling positive whatever scores `threshold` or more.
struct RocPoint
{
    double threshold = 0;
    double sensitivity = 0;
    double specificity = 0;
};

/// From everything positive to nothing. Thresholds lie halfway between neighbouring scores, and
/// those at the ends are infinite.
std::vector<RocPoint> rocPoints(RocSample cases);

/// The most specific threshold with at least this sensitivity.
double thresholdForSensitivity(const RocSample &cases, double sensitivity);
/// The most sensitive threshold with at least this specificity.
double thresholdForSpecificity(const RocSample &cases, double specificity);

/// The threshold with the greatest sensitivity plus specificity (Youden 1950), halfway between two
/// neighbouring scores; of equals, the lowest. Empty if no such threshold lies over `above`.
std::optional<double> youdenThreshold(const RocSample &cases,
                                      double above = -std::numeric_limits<double>::infinity());

} // namespace sonograde
