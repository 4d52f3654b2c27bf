#include "core/stats/Bootstrap.h"

#include "core/base/Random.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <map>

namespace sonograde {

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
    constexpr std::size_t fewest = 40; // One in each tail.
    if (replicates.size() < fewest)
        return std::nullopt;
    std::ranges::sort(replicates);
    return Interval{quantile(replicates, 0.025), quantile(replicates, 0.975)};
}

} // namespace sonograde
