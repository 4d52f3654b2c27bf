#pragma once

// How alike two raters' answers are. Each throws UndefinedStatistic where it would be NaN.

#include "core/stats/Estimate.h"

#include <cstdint>
#include <span>

namespace sonograde {

enum class KappaWeights : std::uint8_t { None, Linear, Quadratic };

/// Cohen's, for categories numbered from 0, with the interval of Fleiss, Cohen and Everitt 1969.
Estimate kappa(std::span<const int> a, std::span<const int> b, KappaWeights weights);

/// Two-way, for single measurements (McGraw and Wong 1996).
struct Intraclass
{
    /// ICC(A,1), Shrout and Fleiss's ICC(2,1): a constant bias counts against it.
    Estimate agreement;
    /// ICC(C,1), their ICC(3,1).
    Estimate consistency;
};

Intraclass intraclass(std::span<const double> a, std::span<const double> b);

struct Correlation
{
    Estimate estimate;
    std::optional<double> p;
};

/// Spearman's, with Bonett and Wright's interval (2000) and the t approximation's p.
Correlation rankCorrelation(std::span<const double> a, std::span<const double> b);

} // namespace sonograde
