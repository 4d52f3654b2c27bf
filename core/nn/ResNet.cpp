// He et al. 2016, and with squeeze and excitation, Hu et al. 2018 (timm's legacy_seresnet).
#include "core/nn/internal/Backbone.h"

#include <format>

namespace sonograde {
namespace {

using Layer = Backbone::Layer;

using Units = std::vector<std::shared_ptr<const Unit>>;

std::vector<Convolution> shapesOf(Family family, int in, int out, int stride)
{
    const int narrow = out / 4;
    if (family == Family::Basic)
        return {{in, out, 3, stride}, {out, out, 3}};
    if (family == Family::Bottleneck)
        return {{in, narrow}, {narrow, narrow, 3, stride}, {narrow, out}};
    // As first published in Caffe, the stride is on the first 1×1 convolution.
    return {{in, narrow, 1, stride}, {narrow, narrow, 3}, {narrow, out}};
}

Layer excitation(BackboneBuilder &builder, const std::string &block, int channels)
{
    const int squeezed = std::max(1, channels / 16);
    const Layer reduce =
        builder.convolution(block + ".se_module.fc1", {channels, squeezed, 1, 1, 0, 1, true});
    const Layer expand =
        builder.convolution(block + ".se_module.fc2", {squeezed, channels, 1, 1, 0, 1, true});
    return [=](const at::Tensor &maps) {
        return maps * expand(reduce(maps.mean({2, 3}, true)).relu()).sigmoid();
    };
}

Layer residualBlock(BackboneBuilder &builder, const std::string &name, Family family, int in,
                    int out, int stride)
{
    Units units;
    for (const Convolution &shape : shapesOf(family, in, out, stride)) {
        const std::size_t number = units.size() + 1;
        units.push_back(builder.unit(std::format("{}.conv{}", name, number),
                                     std::format("{}.bn{}", name, number), shape));
    }
    const Layer excite = family == Family::SqueezeExcite ? excitation(builder, name, out) : nullptr;
    const auto project =
        stride == 1 && in == out
            ? nullptr
            : builder.unit(name + ".downsample.0", name + ".downsample.1", {in, out, 1, stride});
    return [=](const at::Tensor &input) {
        at::Tensor maps = input;
        for (std::size_t i = 0; i + 1 < units.size(); ++i)
            maps = (*units[i])(maps, true);
        const at::Tensor shortcut = project ? (*project)(input, false) : input;
        const Unit &last = *units.back();
        return excite ? (excite(last(maps, false)) + shortcut).relu_() : last(maps, true, shortcut);
    };
}

} // namespace

void buildResNet(BackboneBuilder &builder, const NetworkSpec &spec)
{
    const bool caffe = spec.family() == Family::SqueezeExcite;
    const std::string stem = caffe ? "layer0." : "";
    builder.beginStage();
    const auto first = builder.unit(stem + "conv1", stem + "bn1", {3, spec.width, 7, 2});
    builder.then([=](const at::Tensor &images) { return first->pooled(images, caffe); });

    int in = spec.width;
    for (int stage = 0; stage < spec.stages(); ++stage) {
        if (stage > 0)
            builder.beginStage();
        const int out = spec.channels()[stage];
        for (int block = 0; block < spec.depths()[stage]; ++block) {
            builder.then(residualBlock(builder, std::format("layer{}.{}", stage + 1, block),
                                       spec.family(), in, out, stage > 0 && block == 0 ? 2 : 1));
            in = out;
        }
    }
}

} // namespace sonograde
