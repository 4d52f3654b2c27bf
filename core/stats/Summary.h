#pragma once

#include <optional>
#include <span>
#include <vector>

namespace sonograde {

// Each of these throws UndefinedStatistic where it would otherwise give NaN.

double mean(std::span<const double> values);
/// With n − 1 in the denominator.
double variance(std::span<const double> values);
/// Interpolated between order statistics, as R and NumPy do by default.
double quantile(std::vector<double> values, double probability);
/// Ranks from 1, with ties sharing their mean rank.
std::vector<double> midranks(std::span<const double> values);
double spearman(std::span<const double> a, std::span<const double> b);

/// The within-subject standard deviation (Bland and Altman 1996), from each subject's repeated
/// measurements. Empty when nobody was measured twice.
std::optional<double> withinSubjectDeviation(const std::vector<std::vector<double>> &subjects);

/// How many standard deviations either side of a normal mean hold 95%.
double normal95();

} // namespace sonograde
