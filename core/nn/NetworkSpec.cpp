#include "core/nn/NetworkSpec.h"

#include "core/base/Error.h"

#include <algorithm>
#include <numeric>

namespace sonograde {

std::vector<int> NetworkSpec::channels() const
{
    std::vector<int> counts;
    for (int stage = 0; stage < stages(); ++stage) {
        switch (family()) {
        case Family::Basic:
            counts.push_back(width << stage);
            break;
        case Family::Bottleneck:
        case Family::SqueezeExcite:
            counts.push_back(4 * width << stage);
            break;
        case Family::Dense:
            counts.push_back((stage == 0 ? width : counts.back() / 2)
                             + depths()[stage] * ((width + 1) / 2));
            break;
        case Family::Efficient:
            counts.push_back(efficientChannels(stage, width) * (stage == 6 ? 4 : 1));
            break;
        case Family::Vgg:
            counts.push_back(width << std::min(stage, 3));
            break;
        }
    }
    return counts;
}

int NetworkSpec::features() const
{
    if (family() == Family::Vgg)
        return 64 * width;
    const std::vector<int> all = channels();
    return std::accumulate(all.end() - headStages, all.end(), 0);
}

void NetworkSpec::validate() const
{
    const auto sensible = [](int count) { return count >= 1 && count <= 64; };
    const std::size_t most = blueprintOf(architecture).blocks.size();
    requireSetting(blocks.size() <= most && std::ranges::all_of(blocks, sensible), "network.blocks",
                   "at most " + std::to_string(most) + " numbers from 1 to 64");
    requireSetting(width >= 1 && width <= 256, "network.width", TEXT("Cause", "from 1 to 256"));
    requireSetting(headStages >= 1 && headStages <= (family() == Family::Vgg ? 1 : stages()),
                   "network.head_stages",
                   TEXT("Cause", "from 1 to the number of stages, and 1 for VGG"));
    requireSetting(head != Head::Pixels || stages() >= 2, "network.blocks",
                   TEXT("Cause", "two stages or more, for outlines"));
    requireSetting(sensible(outputs), "network.outputs", TEXT("Cause", "from 1 to 64"));
    requireSetting(inputSize >= 32 && inputSize <= 1024, "network.input_size",
                   TEXT("Cause", "from 32 to 1024"));

    requireSetting(greyMean >= 0 && greyMean <= 1, "network.grey_mean",
                   TEXT("Cause", "from 0 to 1"));
    requireSetting(greyDeviation > 0 && greyDeviation <= 1, "network.grey_deviation",
                   TEXT("Cause", "above 0 and at most 1"));
}

} // namespace sonograde
