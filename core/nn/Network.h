#pragma once

#include "core/nn/NetworkSpec.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace sonograde {

class TorchNetwork;

struct StoredNetwork
{
    NetworkSpec spec;
    /// Safetensors.
    std::filesystem::path weights;
};

/// A network's outputs for one image.
struct NetworkOutput
{
    double score = 0;
    /// For a head of classes, the likeliest.
    int choice = 0;
    /// The standardised, pooled features that the head read.
    std::vector<float> features;
    /// The mean of every channel of every stage, over the whole image and over what is not black.
    /// Each is given as its signed square root, which is nearer to normally distributed.
    std::vector<float> stageMeans;
    std::vector<float> beamMeans;
    /// Grad-CAM of the summed logits, or the chosen class's, before its ReLU: in logits, negative
    /// where the evidence is against. A square grid, row by row, at least 7 cells wide.
    std::vector<float> evidence;
    int evidenceWidth = 0;
    /// For a head of classes, each one's. For a head of pixels, those of each cell of that grid in
    /// turn.
    std::vector<float> probabilities;
};

/// A trained network, for inference on the CPU. It can be used from several threads at once.
class Network
{
public:
    /// Tensors that `weights` lacks come from `backbone`, if that is given.
    Network(const NetworkSpec &spec, const std::filesystem::path &weights,
            const std::filesystem::path &backbone = {});

    /// `pixels` is one 8-bit image of the spec's input size. Images are never batched, so a
    /// score cannot depend on other images.
    NetworkOutput infer(std::span<const std::uint8_t> pixels) const;

private:
    std::shared_ptr<TorchNetwork> m_network;
};

/// Throws WeightsDoNotFit unless `weights` has every tensor of this network's backbone.
void requireBackboneFits(const NetworkSpec &spec, const std::filesystem::path &weights);

} // namespace sonograde
