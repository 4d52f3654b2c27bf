#include "core/nn/internal/TorchNetwork.h"

#include "core/base/Error.h"
#include "core/nn/Safetensors.h"

#include <malloc.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

// In the order of ElementType.
constexpr std::array scalarTypes{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble, at::kLong};

} // namespace

Tensors stateOf(const torch::nn::Module &module, const std::string &prefix)
{
    Tensors state;
    for (const auto &items : {module.named_parameters(), module.named_buffers()}) {
        for (const auto &item : items)
            state[prefix + item.key()] = item.value();
    }
    return state;
}

void copyInto(const Tensors &targets, const Tensors &tensors, const fs::path &source)
{
    const at::NoGradGuard noGradients;
    for (const auto &[name, target] : targets) {
        const auto found = tensors.find(name);
        if (found != tensors.end() && found->second.sizes() == target.sizes())
            target.copy_(found->second);
        else if (!name.ends_with("num_batches_tracked")) // Older published weights lack it.
            throw Error(Code::WeightsDoNotFit, source, name);
    }
}

void keepFreedMemory()
{
    constexpr int keptBytes = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, keptBytes);
    mallopt(M_TRIM_THRESHOLD, keptBytes);
}

Tensors readTensors(const fs::path &file)
{
    Tensors tensors;
    for (auto &[name, array] : readSafetensors(file)) {
        const at::ScalarType type = scalarTypes.at(static_cast<std::size_t>(array.type));
        tensors[name] = at::from_blob(array.bytes.data(), array.shape, type).clone();
    }
    return tensors;
}

void writeTensors(const fs::path &file, const Tensors &tensors)
{
    Arrays arrays;
    for (const auto &[name, tensor] : tensors) {
        const at::Tensor dense = tensor.detach().cpu().contiguous();
        const auto type = std::ranges::find(scalarTypes, dense.scalar_type()) - scalarTypes.begin();
        arrays[name] = {static_cast<ElementType>(type), dense.sizes().vec(),
                        std::string(static_cast<const char *>(dense.data_ptr()), dense.nbytes())};
    }
    writeSafetensors(file, arrays);
}

TorchNetwork::TorchNetwork(NetworkSpec networkSpec)
    : spec(std::move(networkSpec)),
      backbone(register_module("backbone", std::make_shared<Backbone>(spec))),
      head(register_module("head", makeHead(spec, *backbone)))
{
    keepFreedMemory();
}

void TorchNetwork::randomise()
{
    for (const auto &layer : modules(false)) {
        if (auto *convolution = layer->as<ConvolutionLayer>())
            convolution->randomise();
    }
}

void TorchNetwork::useFastKernels(bool on)
{
    for (const auto &layer : modules(false)) {
        if (auto *convolution = layer->as<NormedConvolution>())
            convolution->useFastKernels(on);
    }
}

std::vector<at::Tensor> TorchNetwork::stages(const at::Tensor &grey) const
{
    at::Tensor levels = grey;
    if (spec.ownGain) {
        constexpr double usualMean = 0.3;
        const at::Tensor lit = (grey > 0).sum({1, 2, 3}, true);
        levels = (grey * usualMean * lit / grey.sum({1, 2, 3}, true).clamp_min(1e-3)).clamp_max(1);
    }
    const at::Tensor input = (levels - spec.greyMean) / spec.greyDeviation;
    // Sets channels-last strides. With one channel, contiguous() would leave them as they are.
    return backbone->forward(input.squeeze(1).unsqueeze(3).permute({0, 3, 1, 2}));
}

Tensors TorchNetwork::state(const std::string &prefix) const
{
    Tensors tensors = stateOf(*backbone, prefix);
    tensors.merge(stateOf(*head, prefix + "fc."));
    return tensors;
}

void TorchNetwork::loadState(const Tensors &tensors, const fs::path &source,
                             const std::string &prefix)
{
    copyInto(state(prefix), tensors, source);
}

void TorchNetwork::loadBackbone(const fs::path &file)
{
    copyInto(stateOf(*backbone), readTensors(file), file);
}

void TorchNetwork::saveForRelease(const fs::path &file) const
{
    Tensors tensors = state();
    for (auto &[name, tensor] : tensors) {
        if (tensor.dim() == 4)
            tensor = tensor.detach().to(at::kHalf);
    }
    writeTensors(file, tensors);
}

at::Tensor byteBatch(std::span<const std::uint8_t> pixels, int size)
{
    const at::Tensor bytes = at::empty({std::ssize(pixels)}, at::kByte);
    std::ranges::copy(pixels, bytes.data_ptr<std::uint8_t>());
    return bytes.view({-1, 1, size, size});
}

std::vector<float> valuesOf(const at::Tensor &tensor)
{
    const at::Tensor dense = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {dense.data_ptr<float>(), dense.data_ptr<float>() + dense.numel()};
}

} // namespace sonograde
