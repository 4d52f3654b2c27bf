#include "core/stats/Repeatability.h"

#include "core/base/Error.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>

namespace sonograde {
namespace {

struct Fit
{
    /// Each patient counts as often as `weights` says.
    Fit(const std::vector<Spread> &patients, const std::vector<double> &deviations, Weights weights)
    {
        std::vector<double> x;
        std::vector<double> y;
        double squares = 0;
        double freedom = 0;
        for (std::size_t i = 0; i < patients.size(); ++i) {
            x.insert(x.end(), weights[i], patients[i].mean);
            y.insert(y.end(), weights[i], deviations[i]);
            squares += weights[i] * patients[i].freedom * patients[i].variance;
            freedom += weights[i] * patients[i].freedom;
        }
        pooled = std::sqrt(squares / freedom);
        const auto [least, most] = std::ranges::minmax(x);
        range = {least, most};
        if (std::ssize(patients) >= fewestForCubic)
            curve = Polynomial::fit(x, y, 3);
    }

    std::vector<double> heights(std::vector<double> grid) const
    {
        for (double &x : grid)
            x = curve.value()(x);
        return grid;
    }

    double pooled = 0;
    Interval range;
    std::optional<Polynomial> curve;
};

} // namespace

Spread Spread::of(std::span<const double> measurements)
{
    return {sonograde::mean(measurements), sonograde::variance(measurements),
            static_cast<double>(measurements.size()) - 1};
}

Spread Spread::ofMean(std::span<const Spread> groups)
{
    const auto count = static_cast<double>(groups.size());
    Spread all;
    double inverseFreedom = 0;
    for (const Spread &group : groups) {
        all.mean += group.mean / count;
        all.variance += group.variance / (count * count);
        inverseFreedom += 1 / group.freedom;
    }
    all.freedom = count * count / inverseFreedom; // Satterthwaite's, for equal variances.
    return all;
}

double Spread::deviation() const
{
    const double c4 = std::sqrt(2 / freedom)
                      * std::exp(std::lgamma((freedom + 1) / 2) - std::lgamma(freedom / 2));
    return std::sqrt(variance) / c4;
}

Repeatability repeatability(const std::vector<Spread> &patients, const Bootstrap &bootstrap)
{
    if (patients.size() < 3)
        throw Error(Code::TooFewCases, TEXT("Cause", "Repeatability"), 3, patients.size());
    std::vector<double> deviations;
    std::ranges::transform(patients, std::back_inserter(deviations), &Spread::deviation);
    const std::vector<int> once(patients.size(), 1);
    const Fit fit(patients, deviations, once);
    const std::vector<double> grid = gridOver(fit.range);

    std::vector<double> pooled;
    std::vector<std::vector<double>> curves;
    bootstrap.resample(once, [&](Weights weights) {
        const Fit drawn(patients, deviations, weights);
        pooled.push_back(drawn.pooled);
        if (drawn.curve)
            curves.push_back(drawn.heights(grid));
    });

    Repeatability result{{fit.pooled, percentileInterval(pooled)}, fit.curve, {}, fit.range, {}};
    if (fit.curve) {
        if (auto &interval = result.maximum.emplace(maximumOf(fit.heights(grid), curves)).interval)
            interval->low = std::max(0.0, interval->low);
    }
    std::vector<double> heights(curves.size());
    for (std::size_t x = 0; x < grid.size(); ++x) {
        for (std::size_t i = 0; i < curves.size(); ++i)
            heights[i] = std::max(0.0, curves[i][x]);
        if (const auto interval = percentileInterval(heights))
            result.band.push_back(*interval);
    }
    return result;
}

double repeatabilityCoefficient(double deviation, int k)
{
    return normal95() * std::sqrt(2.0 / k) * deviation;
}

Estimate repeatabilityCoefficient(const Estimate &deviation, int k)
{
    Estimate result{repeatabilityCoefficient(deviation.value, k), {}};
    if (const auto &interval = deviation.interval)
        result.interval = {repeatabilityCoefficient(interval->low, k),
                           repeatabilityCoefficient(interval->high, k)};
    return result;
}

} // namespace sonograde
