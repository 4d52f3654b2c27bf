// Simonyan and Zisserman 2015. As in timm, the dense layers are convolutions.
#include "core/nn/internal/Backbone.h"

namespace sonograde {

void buildVgg(Backbone &backbone, const NetworkSpec &spec)
{
    int in = 3;
    int position = 0; // ReLUs and poolings are numbered too.
    for (int stage = 0; stage < spec.stages(); ++stage) {
        backbone.enterStage(stage);
        const int out = spec.channels()[stage];
        for (int layer = 0; layer < spec.depths()[stage]; ++layer, position += 2) {
            backbone.then(backbone.convolution("features." + std::to_string(position),
                                               {std::exchange(in, out), out, 3, 1, 1, 1, true}));
            backbone.then([](const at::Tensor &maps) { return maps.relu_(); });
        }
        backbone.then([](const at::Tensor &maps) { return at::max_pool2d(maps, 2, 2); });
        ++position;
    }

    constexpr int grid = 7;
    const int hidden = spec.features();
    const auto first = backbone.convolution("pre_logits.fc1", {in, hidden, grid, 1, 0, 1, true});
    const auto second = backbone.convolution("pre_logits.fc2", {hidden, hidden, 1, 1, 0, 1, true});
    backbone.neck = [=](const at::Tensor &maps) {
        const bool small = maps.size(3) < grid;
        return second(first(small ? at::adaptive_avg_pool2d(maps, {grid, grid}) : maps).relu_())
            .relu();
    };
}

} // namespace sonograde
