#include "core/nn/NetworkSpec.h"

#include "core/base/Error.h"

#include <algorithm>

namespace sonograde {

int NetworkSpec::features() const
{
    return (width << stages()) - (width << (stages() - headStages));
}

void NetworkSpec::validate() const
{
    const auto sensible = [](int count) { return count >= 1 && count <= 64; };
    requireSetting(stages() >= 1 && stages() <= 4 && std::ranges::all_of(blocks, sensible),
                   "network.blocks", "one to four numbers from 1 to 64");
    requireSetting(width >= 1 && width <= 256, "network.width", "from 1 to 256");
    requireSetting(headStages >= 1 && headStages <= stages(), "network.head_stages",
                   "from 1 to the number of stages");
    requireSetting(sensible(outputs), "network.outputs", "from 1 to 64");
    requireSetting(inputSize >= 32 && inputSize <= 1024, "network.input_size", "from 32 to 1024");
    requireSetting(greyMean >= 0 && greyMean <= 1, "network.grey_mean", "from 0 to 1");
    requireSetting(greyDeviation > 0 && greyDeviation <= 1, "network.grey_deviation",
                   "above 0 and at most 1");
}

} // namespace sonograde
