#include "core/stats/Bootstrap.h"

#include "core/base/Random.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sonograde {
namespace {

/// One in each tail.
constexpr std::size_t fewestReplicates = 40;

} // namespace

void Bootstrap::resample(std::span<const int> strata, const std::function<void(Weights)> &use) const
{
    std::map<int, std::vector<std::size_t>> members;
    for (std::size_t patient = 0; patient < strata.size(); ++patient) {
        if (strata[patient] >= 0)
            members[strata[patient]].push_back(patient);
    }
    Random random{seed};
    std::vector<int> weights(strata.size());
    for (int replicate = 0; replicate < replicates; ++replicate) {
        std::ranges::fill(weights, 0);
        for (const auto &[stratum, patients] : members) {
            for (std::size_t draw = 0; draw < patients.size(); ++draw)
                ++weights[patients[random.next() % patients.size()]];
        }
        use(weights);
    }
}

std::optional<Interval> percentileInterval(std::vector<double> replicates)
{
    if (replicates.size() < fewestReplicates)
        return std::nullopt;
    std::ranges::sort(replicates);
    return Interval{quantile(replicates, 0.025), quantile(replicates, 0.975)};
}

Estimate maximumOf(const std::vector<double> &curve,
                   const std::vector<std::vector<double>> &replicates)
{
    Estimate maximum{std::ranges::max(curve), {}};
    if (replicates.size() < fewestReplicates)
        return maximum;
    std::vector<double> errors(curve.size());
    // How far each replicate strays from the curve at its worst, in standard errors.
    std::vector<double> strays(replicates.size());
    std::vector<double> heights(replicates.size());
    for (std::size_t x = 0; x < curve.size(); ++x) {
        for (std::size_t i = 0; i < replicates.size(); ++i)
            heights[i] = replicates[i][x];
        errors[x] = std::sqrt(variance(heights));
        for (std::size_t i = 0; errors[x] > 0 && i < replicates.size(); ++i)
            strays[i] = std::max(strays[i], std::abs(heights[i] - curve[x]) / errors[x]);
    }
    const double reach = quantile(strays, 0.95);
    const double z = normal95();
    Interval interval{-HUGE_VAL, -HUGE_VAL};
    for (std::size_t x = 0; x < curve.size(); ++x) {
        interval.low = std::max(interval.low, curve[x] - reach * errors[x]);
        interval.high = std::max(interval.high, curve[x] + z * errors[x]);
    }
    maximum.interval = interval;
    return maximum;
}

} // namespace sonograde
