// Simonyan and Zisserman 2015. As in timm, the dense layers are convolutions.
#include "core/nn/internal/Backbone.h"

namespace sonograde {

void buildVgg(BackboneBuilder &builder, const NetworkSpec &spec)
{
    int in = 3;
    int position = 0; // ReLUs and poolings are numbered too.
    for (int stage = 0; stage < spec.stages(); ++stage) {
        builder.beginStage();
        const int out = spec.channels()[stage];
        for (int layer = 0; layer < spec.depths()[stage]; ++layer, position += 2) {
            builder.then(builder.convolution("features." + std::to_string(position),
                                             {std::exchange(in, out), out, 3, 1, 1, 1, true}));
            builder.then([](const at::Tensor &maps) { return maps.relu_(); });
        }
        builder.then([](const at::Tensor &maps) { return at::max_pool2d(maps, 2, 2); });
        ++position;
    }

    constexpr int grid = 7;
    const int hidden = spec.features();
    const auto first = builder.convolution("pre_logits.fc1", {in, hidden, grid, 1, 0, 1, true});
    const auto second = builder.convolution("pre_logits.fc2", {hidden, hidden, 1, 1, 0, 1, true});
    builder.setNeck([=](const at::Tensor &maps) {
        const bool small = maps.size(3) < grid;
        return second(first(small ? at::adaptive_avg_pool2d(maps, {grid, grid}) : maps).relu_())
            .relu();
    });
}

} // namespace sonograde
