#pragma once

// Headers in internal/ show LibTorch types. Only nn, training and their tests include them.

#include "core/nn/NetworkSpec.h"
#include "core/nn/Safetensors.h"

#include <torch/nn/module.h>

namespace sonograde {

using Tensors = std::map<std::string, at::Tensor>;

Tensors readTensors(const std::filesystem::path &file);
void writeTensors(const std::filesystem::path &file, const Tensors &tensors);

/// The part of a network that turns images into feature maps.
class Backbone : public torch::nn::Module
{
public:
    /// The output of every stage, first to last, for normalised N×3×S×S images.
    virtual std::vector<at::Tensor> forward(const at::Tensor &images) = 0;
    /// The stem and the first `stages` stages.
    virtual std::vector<std::shared_ptr<Module>> earlyLayers(int stages) = 0;
};

/// Named, shaped and computed like timm's ResNet with basic blocks, so its weights load unchanged.
std::shared_ptr<Backbone> makeResNet(const NetworkSpec &spec);

/// A backbone with Frank and Hall's ordinal head: output k is the logit of "class above k".
class Classifier : public torch::nn::Module
{
public:
    explicit Classifier(NetworkSpec networkSpec);

    /// The standardised N×C×h×w maps that the head pools, for N×1×S×S grey images in 0–1. Earlier
    /// stages are averaged down to the last one's grid, which leaves their means as they were.
    at::Tensor featureMaps(const at::Tensor &grey);
    at::Tensor logits(const at::Tensor &maps) const;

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

/// N×1×S×S values in 0–1, from the 8-bit pixels of N square images.
at::Tensor greyBatch(std::span<const std::uint8_t> pixels, int size, at::Device device = at::kCPU);

/// Classes 0, 1, 2, 3 become 000, 100, 110, 111.
at::Tensor ordinalTargets(const at::Tensor &classes, int outputs);
at::Tensor ordinalLoss(const at::Tensor &logits, const at::Tensor &classes);
/// The mean of the sigmoid outputs (Li et al. 2022, supplement).
at::Tensor ordinalScore(const at::Tensor &logits);

std::vector<float> valuesOf(const at::Tensor &tensor);

} // namespace sonograde
