// He et al. 2016, and with squeeze and excitation, Hu et al. 2018 (timm's legacy_seresnet).
#include "core/nn/internal/Backbone.h"

#include <format>

namespace sonograde {
namespace {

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

Layer residualBlock(Backbone &backbone, const std::string &name, Family family, int in, int out,
                    int stride)
{
    std::vector<std::shared_ptr<const NormedConvolution>> layers;
    for (const Convolution &shape : shapesOf(family, in, out, stride)) {
        const std::size_t number = layers.size() + 1;
        layers.push_back(backbone.normed(std::format("{}.conv{}", name, number),
                                         std::format("{}.bn{}", name, number), shape));
    }
    Layer excite;
    if (family == Family::SqueezeExcite)
        excite = backbone.excitation(name + ".se_module.fc1", name + ".se_module.fc2", out,
                                     std::max(1, out / 16), at::relu);
    const auto project =
        stride == 1 && in == out
            ? nullptr
            : backbone.normed(name + ".downsample.0", name + ".downsample.1", {in, out, 1, stride});
    return [=](const at::Tensor &input) {
        at::Tensor maps = input;
        for (std::size_t i = 0; i + 1 < layers.size(); ++i)
            maps = (*layers[i])(maps, true);
        const at::Tensor shortcut = project ? (*project)(input, false) : input;
        const NormedConvolution &last = *layers.back();
        return excite ? (excite(last(maps, false)) + shortcut).relu_() : last(maps, true, shortcut);
    };
}

} // namespace

void buildResNet(Backbone &backbone, const NetworkSpec &spec)
{
    const bool caffe = spec.family() == Family::SqueezeExcite;
    const std::string stem = caffe ? "layer0." : "";
    const auto first = backbone.normed(stem + "conv1", stem + "bn1", {3, spec.width, 7, 2});
    backbone.then([=](const at::Tensor &images) { return first->pooled(images, caffe); });

    int in = spec.width;
    for (int stage = 0; stage < spec.stages(); ++stage) {
        backbone.enterStage(stage);
        const int out = spec.channels()[stage];
        for (int block = 0; block < spec.depths()[stage]; ++block) {
            backbone.then(residualBlock(backbone, std::format("layer{}.{}", stage + 1, block),
                                        spec.family(), in, out, stage > 0 && block == 0 ? 2 : 1));
            in = out;
        }
    }
}

} // namespace sonograde
