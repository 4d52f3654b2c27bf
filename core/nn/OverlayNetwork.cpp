#include "core/nn/OverlayNetwork.h"

#include "core/nn/internal/OverlayLayers.h"
#include "core/nn/internal/TorchNetwork.h"

namespace sonograde {
namespace {

constexpr int narrow = 32;
constexpr int wide = 64;
constexpr int cell = OverlayNetwork::cell;
constexpr int pixelsOfCell = cell * cell;

enum LayerName : std::uint8_t {
    Stem,
    Quarter,
    ToEighth,
    Eighth,
    ToSixteenth,
    Sixteenth,
    FromSixteenth,
    EighthAgain,
    QuarterAgain,
};

at::Tensor doubled(const at::Tensor &maps)
{
    return at::upsample_nearest2d(maps, {2 * maps.size(2), 2 * maps.size(3)});
}

} // namespace

OverlayLayers::OverlayLayers()
    : m_weight(register_parameter("weight", at::randn({pixelsOfCell + 1, narrow}) / narrow)),
      // Nearly every pixel is tissue, so training starts from that guess.
      m_bias(register_parameter("bias", at::full({pixelsOfCell + 1}, -3.0)))
{
    for (const Convolution &shape : std::initializer_list<Convolution>{{2, narrow, 7, cell},
                                                                       {narrow, narrow, 3},
                                                                       {narrow, narrow, 3, 2},
                                                                       {narrow, narrow, 3},
                                                                       {narrow, wide, 3, 2},
                                                                       {wide, wide, 3},
                                                                       {wide, narrow},
                                                                       {narrow, narrow, 3},
                                                                       {narrow, narrow}}) {
        const std::string number = std::to_string(layers.size());
        const auto &layer = layers.emplace_back(std::make_shared<NormedConvolution>(shape));
        register_module("conv" + number, layer->convolution);
        register_module("bn" + number, layer->norm);
    }
}

OverlayLayers::Logits OverlayLayers::forward(const at::Tensor &pixels) const
{
    const auto apply = [&](LayerName name, const at::Tensor &maps, const at::Tensor &added = {}) {
        return (*layers[name])(maps, true, added);
    };
    // Black stays 0, so that the padding round a picture is more of its background.
    const at::Tensor stem = apply(Stem, pixels.permute({0, 3, 1, 2}).to(at::kFloat));
    const at::Tensor quarter = apply(Quarter, stem, stem);
    at::Tensor eighth = apply(ToEighth, quarter);
    eighth = apply(Eighth, eighth, eighth);
    at::Tensor sixteenth = apply(ToSixteenth, eighth);
    sixteenth = apply(Sixteenth, sixteenth, sixteenth);

    eighth = apply(EighthAgain, eighth + doubled(apply(FromSixteenth, sixteenth)), eighth);
    const at::Tensor maps = apply(QuarterAgain, quarter, doubled(eighth));
    const at::Tensor logits = at::linear(maps.permute({0, 2, 3, 1}), m_weight, m_bias);
    return {logits.narrow(3, 0, pixelsOfCell)
                .unflatten(3, {cell, cell})
                .transpose(2, 3)
                .reshape({pixels.size(0), 1, pixels.size(1), pixels.size(2)}),
            logits.select(3, pixelsOfCell).unsqueeze(1)};
}

OverlayNetwork::OverlayNetwork(const std::filesystem::path &weights)
    : m_layers(std::make_shared<OverlayLayers>())
{
    const OneCore oneCore;
    keepFreedMemory();
    copyInto(stateOf(*m_layers), readTensors(weights), weights);
    m_layers->eval();
    for (const auto &layer : m_layers->layers)
        layer->useFastKernels(true);
}

OverlayNetwork::Output OverlayNetwork::infer(std::span<const std::uint8_t> pixels, int height,
                                             int width) const
{
    const at::NoGradGuard noGradients;
    const OneCore oneCore;
    const auto logits = m_layers->forward(byteBatch(pixels, 1).view({1, height, width, 2}));
    return {valuesOf(logits.drawn), valuesOf(logits.lettering)};
}

} // namespace sonograde
