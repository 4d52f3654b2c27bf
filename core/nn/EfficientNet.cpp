// Tan and Le 2019, with TensorFlow's padding and epsilon, as timm's tf_efficientnet_b7 has them.
#include "core/nn/internal/Backbone.h"

#include <format>

namespace sonograde {
namespace {

constexpr std::array kernels{3, 3, 5, 3, 5, 5, 3};
constexpr std::array strides{1, 2, 2, 2, 1, 2, 1};
constexpr double epsilon = 1e-3;

/// "Same" padding for a strided convolution puts the odd pixel right and bottom.
at::Tensor paddedSame(const at::Tensor &maps, int kernel, int stride)
{
    const std::int64_t size = maps.size(3);
    const std::int64_t total =
        std::max<std::int64_t>(0, (size - 1) / stride * stride + kernel - size);
    const std::int64_t before = total / 2;
    return at::constant_pad_nd(maps, {before, total - before, before, total - before});
}

Layer normalised(Backbone &backbone, const std::string &convolutionName,
                 const std::string &normName, Convolution shape, bool activated = true)
{
    shape.padding = shape.stride > 1 ? 0 : -1;
    const Layer convolution = backbone.convolution(convolutionName, shape);
    const Layer norm = backbone.norm(normName, shape.out, epsilon);
    return [=](const at::Tensor &input) {
        const at::Tensor maps = norm(
            convolution(shape.stride > 1 ? paddedSame(input, shape.kernel, shape.stride) : input));
        return activated ? at::silu(maps) : maps;
    };
}

/// The first stage's blocks do not expand, and so number their layers differently.
Layer invertedResidual(Backbone &backbone, const std::string &name, bool expands, int in, int out,
                       int kernel, int stride)
{
    const int wide = expands ? 6 * in : in;
    const Layer expand =
        expands ? normalised(backbone, name + ".conv_pw", name + ".bn1", {in, wide}) : nullptr;
    const Layer depthwise =
        normalised(backbone, name + ".conv_dw", name + (expands ? ".bn2" : ".bn1"),
                   {wide, wide, kernel, stride, -1, wide});
    const Layer excite = backbone.excitation(name + ".se.conv_reduce", name + ".se.conv_expand",
                                             wide, std::max(1, in / 4), at::silu);
    const Layer project = normalised(backbone, name + (expands ? ".conv_pwl" : ".conv_pw"),
                                     name + (expands ? ".bn3" : ".bn2"), {wide, out}, false);
    return [=](const at::Tensor &input) {
        const at::Tensor maps = project(excite(depthwise(expand ? expand(input) : input)));
        return stride == 1 && in == out ? maps + input : maps;
    };
}

} // namespace

void buildEfficientNet(Backbone &backbone, const NetworkSpec &spec)
{
    backbone.then(normalised(backbone, "conv_stem", "bn1", {3, spec.width, 3, 2}));
    int in = spec.width;
    for (int stage = 0; stage < spec.stages(); ++stage) {
        backbone.enterStage(stage);
        const int out = efficientChannels(stage, spec.width);
        for (int block = 0; block < spec.depths()[stage]; ++block) {
            backbone.then(invertedResidual(backbone, std::format("blocks.{}.{}", stage, block),
                                           stage > 0, in, out, kernels.at(stage),
                                           block == 0 ? strides.at(stage) : 1));
            in = out;
        }
    }
    if (spec.stages() == std::ssize(kernels))
        backbone.then(normalised(backbone, "conv_head", "bn2", {in, spec.channels().back()}));
}

} // namespace sonograde
