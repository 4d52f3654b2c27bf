#pragma once

#include "core/stats/Estimate.h"

#include <span>
#include <vector>

namespace sonograde {

class Polynomial
{
public:
    /// Least squares. Empty unless x has more distinct values than `degree`.
    static std::optional<Polynomial> fit(std::span<const double> x, std::span<const double> y,
                                         int degree);

    double operator()(double x) const;

private:
    /// Of x after it has been centred and scaled, which keeps a cubic well conditioned.
    std::vector<double> m_coefficients;
    double m_centre = 0;
    double m_scale = 1;
};

/// 201 evenly spaced values, ends included: fine enough to draw a cubic and to find its extremes.
std::vector<double> gridOver(Interval range);

/// The scores at which "above class k" becomes likelier than not, for each boundary k, from
/// logistic curves that share one slope (proportional odds). They rise. Empty unless every class of
/// 0…`boundaries` occurs, and scores rise with class.
std::vector<double> ordinalCutoffs(std::span<const double> scores, std::span<const int> classes,
                                   int boundaries);

} // namespace sonograde
