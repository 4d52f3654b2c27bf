#pragma once

#include "core/nn/internal/NetworkHead.h"

#include <filesystem>

namespace sonograde {

using Tensors = std::map<std::string, at::Tensor>;

Tensors readTensors(const std::filesystem::path &file);
void writeTensors(const std::filesystem::path &file, const Tensors &tensors);
/// A module's parameters and buffers, which are not copies.
Tensors stateOf(const torch::nn::Module &module, const std::string &prefix = {});
/// Throws WeightsDoNotFit, naming `source`, unless `tensors` has every one of `targets`.
void copyInto(const Tensors &targets, const Tensors &tensors, const std::filesystem::path &source);

/// By default malloc returns each large map to the system when it is freed, and the next map must
/// wait for fresh pages.
void keepFreedMemory();

/// A backbone and a head. Its convolutions' weights are undefined until loaded or randomised.
class TorchNetwork : public torch::nn::Module
{
public:
    explicit TorchNetwork(NetworkSpec networkSpec);

    void randomise();
    /// Runs every NormedConvolution on FastConvolution. While this is on, the network must be on a
    /// CPU, its weights must not change, and it gives no gradients.
    void useFastKernels(bool on);

    /// The output of every stage, for N×1×S×S grey images in 0–1.
    std::vector<at::Tensor> stages(const at::Tensor &grey) const;
    at::Tensor features(const at::Tensor &grey) const
    {
        return head->features(head->maps(stages(grey)));
    }

    /// Every parameter and buffer under `prefix` and timm's name. The tensors are not copies.
    Tensors state(const std::string &prefix = {}) const;
    /// `source` names the file in messages.
    void loadState(const Tensors &tensors, const std::filesystem::path &source,
                   const std::string &prefix = {});
    void loadBackbone(const std::filesystem::path &file);
    /// Stores convolutions in half precision, which halves a model's size.
    void saveForRelease(const std::filesystem::path &file) const;

    const NetworkSpec spec;
    const std::shared_ptr<Backbone> backbone;
    const std::shared_ptr<NetworkHead> head;
};

/// N×1×S×S bytes, from the 8-bit pixels of N square images.
at::Tensor byteBatch(std::span<const std::uint8_t> pixels, int size);
/// Bytes as values in 0–1.
inline at::Tensor greyOf(const at::Tensor &bytes)
{
    return bytes.to(at::kFloat) / 255;
}
/// Averages the outputs for images and for their mirror images. Maps are first mirrored back.
inline at::Tensor mirrorMean(const at::Tensor &plain, const at::Tensor &mirrored)
{
    return (plain + (mirrored.dim() == 4 ? mirrored.flip(3) : mirrored)) / 2;
}
std::vector<float> valuesOf(const at::Tensor &tensor);

} // namespace sonograde
