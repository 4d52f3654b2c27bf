#pragma once

#include "core/nn/NetworkSpec.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace sonograde {

class Classifier;

/// What a network makes of one image.
struct Inference
{
    double score = 0;
    /// The standardised, pooled features that the head read.
    std::vector<float> features;
    /// Grad-CAM of the summed logits, in logits and not rescaled: a square grid, row by row, at
    /// least 7 cells wide.
    std::vector<float> attention;
    int attentionWidth = 0;
};

/// A trained network, for inference on the CPU. It can be used from several threads at once.
class Network
{
public:
    Network(const NetworkSpec &spec, const std::filesystem::path &weights);

    /// `pixels` is one 8-bit image of the spec's input size. Images go through one at a time, so a
    /// score cannot depend on the company that its image is in.
    Inference infer(std::span<const std::uint8_t> pixels) const;

private:
    std::shared_ptr<Classifier> m_classifier;
};

/// Throws WeightsDoNotFit unless `weights` has every tensor of this network's backbone.
void requireBackboneFits(const NetworkSpec &spec, const std::filesystem::path &weights);

} // namespace sonograde
