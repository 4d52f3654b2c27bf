#pragma once

#include "core/nn/internal/Layers.h"

namespace sonograde {

/// A small U-Net (Ronneberger et al. 2015) that works at a quarter, an eighth and a sixteenth of a
/// picture's size. It is this small because it sees every frame at full resolution.
class OverlayLayers : public torch::nn::Module
{
public:
    OverlayLayers();

    struct Logits
    {
        /// N×1×H×W.
        at::Tensor drawn;
        /// N×1×H/4×W/4.
        at::Tensor lettering;
    };
    /// `pixels` is N×H×W×2 bytes: see OverlayNetwork::infer().
    Logits forward(const at::Tensor &pixels) const;

    std::vector<std::shared_ptr<NormedConvolution>> layers;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
};

} // namespace sonograde
