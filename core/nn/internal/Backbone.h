#pragma once

// Headers in internal/ show LibTorch types. Only nn, training and their tests include them.

#include "core/nn/NetworkSpec.h"
#include "core/nn/internal/Layers.h"

namespace sonograde {

/// The part of a network that turns images into feature maps. Its layers are named, shaped and
/// computed like timm's, so timm's weights load unchanged.
class Backbone : public torch::nn::Module
{
public:
    using Layer = std::function<at::Tensor(const at::Tensor &)>;

    explicit Backbone(const NetworkSpec &spec);

    void randomise();
    /// A promise that the weights will not change and no gradient is wanted, on a CPU. Until it is
    /// taken back, residual networks fold their normalisation and run on FastConvolution.
    void setFixed(bool fixed);

    /// The output of every stage, first to last, for normalised N×3×S×S or N×1×S×S images.
    std::vector<at::Tensor> forward(const at::Tensor &images) const;
    /// What lies between the last convolutional block and the pooling. Only VGG has anything there.
    at::Tensor neck(const at::Tensor &maps) const { return m_neck ? m_neck(maps) : maps; }
    bool hasNeck() const { return m_neck != nullptr; }
    /// The layers of the stem and of the first `stages` stages.
    std::vector<std::shared_ptr<Module>> earlyLayers(int stages) const;

private:
    friend class BackboneBuilder;

    struct Stage
    {
        std::vector<Layer> steps;
        std::vector<std::shared_ptr<Module>> layers;
    };

    /// The stem is part of the first.
    std::vector<Stage> m_stages;
    Layer m_neck;
    std::vector<std::shared_ptr<Unit>> m_units;
};

/// What an architecture's function builds with. A dotted name makes the modules along its path.
class BackboneBuilder
{
public:
    using Layer = Backbone::Layer;

    explicit BackboneBuilder(Backbone &backbone) : m_backbone(backbone) {}

    void beginStage() { m_backbone.m_stages.emplace_back(); }
    /// Appends a step to the current stage.
    void then(Layer step) { m_backbone.m_stages.back().steps.push_back(std::move(step)); }
    void setNeck(Layer neck) { m_backbone.m_neck = std::move(neck); }

    Layer convolution(const std::string &name, const Convolution &shape);
    Layer norm(const std::string &name, int channels, double epsilon = 1e-5);
    std::shared_ptr<const Unit> unit(const std::string &convolutionName,
                                     const std::string &normName, const Convolution &shape);

private:
    void add(const std::string &name, const std::shared_ptr<torch::nn::Module> &layer);

    Backbone &m_backbone;
};

void buildResNet(BackboneBuilder &builder, const NetworkSpec &spec);
void buildDenseNet(BackboneBuilder &builder, const NetworkSpec &spec);
void buildEfficientNet(BackboneBuilder &builder, const NetworkSpec &spec);
void buildVgg(BackboneBuilder &builder, const NetworkSpec &spec);

} // namespace sonograde
