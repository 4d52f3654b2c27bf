// Huang et al. 2017.
#include "core/nn/internal/Backbone.h"

#include <format>

namespace sonograde {
namespace {

/// Normalisation and ReLU come before the convolution.
Layer preactivated(Backbone &backbone, const std::string &parent, const char *suffix,
                   const Convolution &shape)
{
    const Layer norm = backbone.norm(parent + ".norm" + suffix, shape.in);
    const Layer convolution = backbone.convolution(parent + ".conv" + suffix, shape);
    return [=](const at::Tensor &maps) { return convolution(norm(maps).relu_()); };
}

} // namespace

void buildDenseNet(Backbone &backbone, const NetworkSpec &spec)
{
    backbone.then(backbone.convolution("features.conv0", {3, spec.width, 7, 2}));
    backbone.then(backbone.norm("features.norm0", spec.width));
    backbone.then([](const at::Tensor &maps) { return at::max_pool2d(maps.relu_(), 3, 2, 1); });

    const int growth = (spec.width + 1) / 2;
    int channels = spec.width;
    for (int stage = 0; stage < spec.stages(); ++stage) {
        if (stage > 0) {
            backbone.enterStage(stage);
            backbone.then(preactivated(backbone, std::format("features.transition{}", stage), "",
                                       {channels, channels / 2}));
            backbone.then([](const at::Tensor &maps) { return at::avg_pool2d(maps, 2, 2); });
            channels /= 2;
        }
        for (int layer = 1; layer <= spec.depths()[stage]; ++layer) {
            const auto name = std::format("features.denseblock{}.denselayer{}", stage + 1, layer);
            const Layer narrow = preactivated(backbone, name, "1", {channels, 4 * growth});
            const Layer grow = preactivated(backbone, name, "2", {4 * growth, growth, 3});
            backbone.then(
                [=](const at::Tensor &maps) { return at::cat({maps, grow(narrow(maps))}, 1); });
            channels += growth;
        }
    }
    // A network that is cut short ends with the norm that its next transition would begin with.
    backbone.then(backbone.norm(spec.stages() == 4
                                    ? "features.norm5"
                                    : std::format("features.transition{}.norm", spec.stages()),
                                channels));
    backbone.then([](const at::Tensor &maps) { return maps.relu(); });
}

} // namespace sonograde
