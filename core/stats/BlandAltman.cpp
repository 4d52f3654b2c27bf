#include "core/stats/BlandAltman.h"

#include "core/base/Error.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sonograde {
namespace {

struct Points
{
    /// With `weights`, each pair as often as its patient was drawn.
    explicit Points(const std::vector<Pair> &pairs, Weights weights = {})
    {
        for (const Pair &pair : pairs) {
            const int times = weights.empty() ? 1 : weights[pair.patient];
            means.insert(means.end(), times, pair.mean());
            differences.insert(differences.end(), times, pair.difference());
        }
    }

    std::optional<VaryingLimits> regress(int degree) const
    {
        const auto bias = Polynomial::fit(means, differences, degree);
        if (!bias)
            return std::nullopt;
        std::vector<double> sizes(means.size());
        std::ranges::transform(means, differences, sizes.begin(),
                               [&](double x, double y) { return std::abs(y - (*bias)(x)); });
        const auto [least, most] = std::ranges::minmax(means);
        return VaryingLimits{*bias, Polynomial::fit(means, sizes, degree).value(), {least, most}};
    }

    std::vector<double> means;
    std::vector<double> differences;
};

/// The limits along a grid, as curves whose maxima are their extremes: the lower one is negated.
struct LimitCurves
{
    void add(const VaryingLimits &limits, const std::vector<double> &grid)
    {
        lower.emplace_back();
        upper.emplace_back();
        for (const double mean : grid) {
            const Interval here = limits.at(mean);
            lower.back().push_back(-here.low);
            upper.back().push_back(here.high);
        }
    }

    std::vector<std::vector<double>> lower;
    std::vector<std::vector<double>> upper;
};

Estimate negated(const Estimate &estimate)
{
    const auto &interval = estimate.interval;
    return {-estimate.value,
            interval ? std::optional(Interval{-interval->high, -interval->low}) : std::nullopt};
}

} // namespace

Interval VaryingLimits::at(double mean) const
{
    // The mean of a half-normal is its deviation times √(2/π).
    const double reach =
        normal95() * std::sqrt(std::numbers::pi / 2) * std::max(0.0, scatter(mean));
    return {bias(mean) - reach, bias(mean) + reach};
}

Interval VaryingLimits::extremes() const
{
    Interval widest = at(range.low);
    for (const double mean : gridOver(range)) {
        const Interval here = at(mean);
        widest = {std::min(widest.low, here.low), std::max(widest.high, here.high)};
    }
    return widest;
}

BlandAltman blandAltman(const std::vector<Pair> &pairs, int degree, const Bootstrap &bootstrap)
{
    std::vector<int> strata;
    for (const Pair &pair : pairs) {
        strata.resize(std::max<std::size_t>(strata.size(), pair.patient + 1), -1);
        strata[pair.patient] = 0;
    }
    const auto patients = std::ranges::count(strata, 0);
    if (patients < 3)
        throw Error(Code::TooFewCases, TEXT("Cause", "Agreement"), 3, patients);

    const Points points(pairs);
    const auto n = static_cast<double>(pairs.size());
    const double bias = mean(points.differences);
    const double deviation = std::sqrt(variance(points.differences));
    const double z = normal95();
    // The variances of the bias and of a limit, in their section 2.2.
    std::array<double, 3> variances{deviation * deviation / n};
    variances[1] = variances[2] = deviation * deviation * (1 / n + z * z / (2 * (n - 1)));

    BlandAltman result;
    if (patients >= fewestForCurves)
        result.varying = points.regress(degree);
    const bool repeated = patients < std::ssize(pairs);
    std::array<std::vector<double>, 3> constant;
    const std::vector<double> grid = gridOver(result.varying ? result.varying->range : Interval());
    LimitCurves resampled;
    if (repeated || result.varying) {
        bootstrap.resample(strata, [&](Weights weights) {
            const Points drawn(pairs, weights);
            const double centre = mean(drawn.differences);
            const double reach = z * std::sqrt(variance(drawn.differences));
            constant[0].push_back(centre);
            constant[1].push_back(centre - reach);
            constant[2].push_back(centre + reach);
            if (const auto limits = result.varying ? drawn.regress(degree) : std::nullopt)
                resampled.add(*limits, grid);
        });
    }
    if (repeated)
        std::ranges::transform(constant, variances.begin(), variance);

    const double t = student95(static_cast<double>(patients) - 1);
    const auto about = [&](double value, double spread) {
        return Estimate{value,
                        Interval{value - t * std::sqrt(spread), value + t * std::sqrt(spread)}};
    };
    result.bias = about(bias, variances[0]);
    result.deviation = deviation;
    result.lower = about(bias - z * deviation, variances[1]);
    result.upper = about(bias + z * deviation, variances[2]);
    if (result.varying) {
        LimitCurves fitted;
        fitted.add(*result.varying, grid);
        result.lowest = negated(maximumOf(fitted.lower.front(), resampled.lower));
        result.highest = maximumOf(fitted.upper.front(), resampled.upper);
    }
    return result;
}

} // namespace sonograde
