#include "core/nn/internal/Classifier.h"

#include "core/base/Error.h"

#include <malloc.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

// In the order of ElementType.
constexpr std::array scalarTypes{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble, at::kLong};

Tensors stateOf(const torch::nn::Module &module, bool withChildren)
{
    Tensors state;
    for (const auto &item : module.named_parameters(withChildren))
        state[item.key()] = item.value();
    for (const auto &item : module.named_buffers(withChildren))
        state[item.key()] = item.value();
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

/// By default each large map goes back to the system when it is freed, and the next one has its
/// pages faulted in and cleared again.
void keepFreedMemory()
{
    constexpr int most = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, most);
    mallopt(M_TRIM_THRESHOLD, most);
}

} // namespace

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

Classifier::Classifier(NetworkSpec networkSpec, Weights weights)
    : spec(std::move(networkSpec)),
      backbone(register_module("backbone", std::make_shared<Backbone>(spec)))
{
    const int features = spec.features();
    const double bound = 1 / std::sqrt(features); // As torch.nn.Linear starts.
    featureMean = register_buffer("feature_mean", at::zeros({features}));
    featureDeviation = register_buffer("feature_deviation", at::ones({features}));
    weight =
        register_parameter("weight", at::empty({spec.outputs, features}).uniform_(-bound, bound));
    bias = register_parameter("bias", at::zeros({spec.outputs}));
    if (weights == Weights::Random)
        backbone->randomise();
    keepFreedMemory();
}

std::vector<at::Tensor> Classifier::stageMaps(const at::Tensor &grey) const
{
    at::Tensor levels = grey;
    if (spec.ownGain) {
        constexpr double usualMean = 0.3;
        const at::Tensor lit = (grey > 0).sum({1, 2, 3}, true);
        levels = (grey * usualMean * lit / grey.sum({1, 2, 3}, true).clamp_min(1e-3)).clamp_max(1);
    }
    const at::Tensor input = (levels - spec.greyMean) / spec.greyDeviation;
    // With one channel, only the strides say that it is the last.
    return backbone->forward(input.squeeze(1).unsqueeze(3).permute({0, 3, 1, 2}));
}

at::Tensor Classifier::lastMaps(std::vector<at::Tensor> stages) const
{
    if (spec.headStages == 1)
        return stages.back();
    stages.erase(stages.begin(), stages.end() - spec.headStages);
    const auto grid = stages.back().sizes().slice(2).vec();
    for (at::Tensor &maps : stages)
        maps = at::adaptive_avg_pool2d(maps, grid);
    return at::cat(stages, 1);
}

at::Tensor Classifier::headMaps(const at::Tensor &maps) const
{
    return (backbone->neck(maps) - featureMean.view({-1, 1, 1}))
           / featureDeviation.view({-1, 1, 1});
}

at::Tensor Classifier::features(const at::Tensor &grey) const
{
    return headMaps(lastMaps(stageMaps(grey))).mean({2, 3});
}

at::Tensor Classifier::logits(const at::Tensor &pooled) const
{
    return at::linear(pooled, weight, bias);
}

Tensors Classifier::state() const
{
    Tensors tensors = stateOf(*backbone, true);
    for (const auto &[name, tensor] : stateOf(*this, false))
        tensors["fc." + name] = tensor;
    return tensors;
}

void Classifier::loadState(const Tensors &tensors, const fs::path &source)
{
    copyInto(state(), tensors, source);
}

void Classifier::loadBackbone(const Tensors &tensors, const fs::path &source)
{
    copyInto(stateOf(*backbone, true), tensors, source);
}

void Classifier::saveForRelease(const fs::path &file) const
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

at::Tensor targetsOf(const NetworkSpec &spec, const at::Tensor &classes)
{
    const at::Tensor outputs = at::arange(spec.outputs, classes.options());
    const at::Tensor column = classes.unsqueeze(1);
    return (spec.head == Head::Ordinal ? column > outputs : column == outputs).to(at::kFloat);
}

at::Tensor lossOf(Head head, const at::Tensor &logits, const at::Tensor &targets,
                  double positiveWeight)
{
    const at::Tensor wanted = targets.to(logits.scalar_type());
    if (head == Head::Classes)
        return -(wanted * logits.log_softmax(1)).sum(1).mean();
    const at::Tensor yes = wanted * positiveWeight;
    const at::Tensor no = 1 - wanted;
    return -(yes * at::log_sigmoid(logits) + no * at::log_sigmoid(-logits)).sum()
           / (yes + no).sum();
}

at::Tensor scoresOf(Head head, const at::Tensor &logits)
{
    return head == Head::Ordinal ? logits.sigmoid().mean(1) : logits.softmax(1).amax(1);
}

std::vector<float> valuesOf(const at::Tensor &tensor)
{
    const at::Tensor dense = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {dense.data_ptr<float>(), dense.data_ptr<float>() + dense.numel()};
}

} // namespace sonograde
