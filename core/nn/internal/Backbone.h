#pragma once

// Headers in internal/ show LibTorch types. Only nn, training and their tests include them.

#include "core/nn/NetworkSpec.h"
#include "core/nn/internal/Layers.h"

namespace sonograde {

using Layer = std::function<at::Tensor(const at::Tensor &)>;

/// The part of a network that turns images into feature maps. Its layers are named, shaped and
/// computed like timm's, so timm's weights load unchanged.
class Backbone : public torch::nn::Module
{
public:
    explicit Backbone(const NetworkSpec &spec);

    /// The output of every stage, first to last, for normalised N×3×S×S or N×1×S×S images.
    std::vector<at::Tensor> forward(const at::Tensor &images) const;
    /// The layers of the stem and of the first `stages` stages.
    std::vector<std::shared_ptr<Module>> earlyLayers(int stages) const;

    // For the functions that build each family. A dotted name also creates the modules on its path.
    void enterStage(int stage) { m_stages.resize(stage + 1); }
    /// Appends a step to the current stage.
    void then(Layer step) { m_stages.back().steps.push_back(std::move(step)); }
    Layer convolution(const std::string &name, const Convolution &shape);
    Layer norm(const std::string &name, int channels, double epsilon = 1e-5);
    std::shared_ptr<const NormedConvolution> normed(const std::string &convolutionName,
                                                    const std::string &normName,
                                                    const Convolution &shape);
    /// Squeeze and excitation (Hu et al. 2018).
    Layer excitation(const std::string &reduceName, const std::string &expandName, int channels,
                     int squeezed, at::Tensor (*activation)(const at::Tensor &));

    /// The layers between the last stage and the pooling. It is null for all but VGG.
    Layer neck;

private:
    void add(const std::string &name, const std::shared_ptr<Module> &layer);

    struct Stage
    {
        std::vector<Layer> steps;
        std::vector<std::shared_ptr<Module>> layers;
    };

    /// The stem is part of the first stage.
    std::vector<Stage> m_stages{1};
};

void buildResNet(Backbone &backbone, const NetworkSpec &spec);
void buildDenseNet(Backbone &backbone, const NetworkSpec &spec);
void buildEfficientNet(Backbone &backbone, const NetworkSpec &spec);
void buildVgg(Backbone &backbone, const NetworkSpec &spec);

} // namespace sonograde
