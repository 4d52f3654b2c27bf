#pragma once

#include "core/nn/Safetensors.h"
#include "core/nn/internal/Backbone.h"

namespace sonograde {

using Tensors = std::map<std::string, at::Tensor>;

Tensors readTensors(const std::filesystem::path &file);
void writeTensors(const std::filesystem::path &file, const Tensors &tensors);

/// A backbone with a pooled linear head. The ordinal head is Frank and Hall's: output k is the
/// logit of "class above k".
class Classifier : public torch::nn::Module
{
public:
    enum class Weights : std::uint8_t { Random, ToBeLoaded };

    explicit Classifier(NetworkSpec networkSpec, Weights weights = Weights::Random);

    /// The output of every stage, for N×1×S×S grey images in 0–1.
    std::vector<at::Tensor> stageMaps(const at::Tensor &grey) const;
    /// The stages that the head reads, side by side. Earlier ones are averaged down to the last
    /// one's grid, which leaves their means as they were.
    at::Tensor lastMaps(std::vector<at::Tensor> stages) const;
    /// The standardised maps that the head pools, from lastMaps().
    at::Tensor headMaps(const at::Tensor &maps) const;
    /// All of the above, pooled: N×features.
    at::Tensor features(const at::Tensor &grey) const;
    at::Tensor logits(const at::Tensor &pooled) const;

    /// Every parameter and buffer under timm's name. The tensors are the live ones.
    Tensors state() const;
    /// `source` names the file in messages.
    void loadState(const Tensors &tensors, const std::filesystem::path &source);
    /// Takes everything but the head.
    void loadBackbone(const Tensors &tensors, const std::filesystem::path &source);
    /// Stores convolutions in half precision, which halves a model's size.
    void saveForRelease(const std::filesystem::path &file) const;

    const NetworkSpec spec;
    const std::shared_ptr<Backbone> backbone;
    at::Tensor featureMean;
    at::Tensor featureDeviation;
    at::Tensor weight;
    at::Tensor bias;
};

/// N×1×S×S bytes, from the 8-bit pixels of N square images.
at::Tensor byteBatch(std::span<const std::uint8_t> pixels, int size);
/// Bytes as values in 0–1.
inline at::Tensor greyOf(const at::Tensor &bytes)
{
    return bytes.to(at::kFloat) / 255;
}

/// For the ordinal head, classes 0, 1, 2, 3 become 000, 100, 110, 111; otherwise one-hot.
at::Tensor targetsOf(const NetworkSpec &spec, const at::Tensor &classes);
/// Cross-entropy. For the ordinal head, a "yes" weighs `positiveWeight` times a "no", and the sum
/// is divided by the weights', as PyTorch's class-weighted loss is.
at::Tensor lossOf(Head head, const at::Tensor &logits, const at::Tensor &targets,
                  double positiveWeight = 1);
/// The mean of the sigmoid outputs (Li et al. 2022, supplement), or the likeliest class's
/// probability.
at::Tensor scoresOf(Head head, const at::Tensor &logits);

std::vector<float> valuesOf(const at::Tensor &tensor);

} // namespace sonograde
