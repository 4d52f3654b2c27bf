// He et al. 2016, and with squeeze and excitation, Hu et al. 2018 (timm's legacy_seresnet).
#include "core/nn/internal/Backbone.h"

#include <format>

namespace sonograde {
namespace {

using Layer = Backbone::Layer;

/// Convolutions with batch normalisation, and a ReLU between each and the next.
Layer branch(BackboneBuilder &builder, const std::string &block,
             const std::vector<Convolution> &shapes)
{
    std::vector<std::pair<Layer, Layer>> layers;
    for (const Convolution &shape : shapes) {
        const std::size_t number = layers.size() + 1;
        Layer convolution = builder.convolution(std::format("{}.conv{}", block, number), shape);
        layers.emplace_back(std::move(convolution),
                            builder.norm(std::format("{}.bn{}", block, number), shape.out));
    }
    return [layers](at::Tensor maps) {
        for (const auto &layer : layers)
            maps = layer.second(layer.first(&layer == &layers.front() ? maps : maps.relu_()));
        return maps;
    };
}

Layer excited(BackboneBuilder &builder, const std::string &block, const Layer &residual,
              int channels)
{
    const int squeezed = std::max(1, channels / 16);
    const Layer reduce =
        builder.convolution(block + ".se_module.fc1", {channels, squeezed, 1, 1, 0, 1, true});
    const Layer expand =
        builder.convolution(block + ".se_module.fc2", {squeezed, channels, 1, 1, 0, 1, true});
    return [=](const at::Tensor &input) {
        const at::Tensor maps = residual(input);
        return maps * expand(reduce(maps.mean({2, 3}, true)).relu()).sigmoid();
    };
}

Layer residualBlock(BackboneBuilder &builder, const std::string &name, Family family, int in,
                    int out, int stride)
{
    const int narrow = out / 4;
    Layer residual;
    if (family == Family::Basic) {
        residual = branch(builder, name, {{in, out, 3, stride}, {out, out, 3}});
    } else if (family == Family::Bottleneck) {
        residual =
            branch(builder, name, {{in, narrow}, {narrow, narrow, 3, stride}, {narrow, out}});
    } else { // As first published in Caffe, the stride is on the first 1×1 convolution.
        residual = excited(
            builder, name,
            branch(builder, name, {{in, narrow, 1, stride}, {narrow, narrow, 3}, {narrow, out}}),
            out);
    }
    if (stride == 1 && in == out)
        return [=](const at::Tensor &input) { return (residual(input) + input).relu_(); };

    const Layer project = builder.convolution(name + ".downsample.0", {in, out, 1, stride});
    const Layer norm = builder.norm(name + ".downsample.1", out);
    return
        [=](const at::Tensor &input) { return (residual(input) + norm(project(input))).relu_(); };
}

} // namespace

void buildResNet(BackboneBuilder &builder, const NetworkSpec &spec)
{
    const bool caffe = spec.family() == Family::SqueezeExcite;
    const std::string stem = caffe ? "layer0." : "";
    builder.beginStage();
    builder.then(builder.convolution(stem + "conv1", {3, spec.width, 7, 2}));
    builder.then(builder.norm(stem + "bn1", spec.width));
    builder.then([caffe](const at::Tensor &maps) {
        return at::max_pool2d(maps.relu_(), 3, 2, caffe ? 0 : 1, 1, caffe);
    });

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
