#include "core/nn/internal/Backbone.h"

namespace nn = torch::nn;

namespace sonograde {

Backbone::Backbone(const NetworkSpec &spec)
{
    BackboneBuilder builder(*this);
    switch (spec.family()) {
    case Family::Dense:
        buildDenseNet(builder, spec);
        break;
    case Family::Efficient:
        buildEfficientNet(builder, spec);
        break;
    case Family::Vgg:
        buildVgg(builder, spec);
        break;
    default:
        buildResNet(builder, spec);
    }
}

void Backbone::randomise()
{
    for (const auto &layer : modules(false)) {
        if (auto *convolution = layer->as<ConvolutionLayer>())
            convolution->randomise();
    }
}

void Backbone::setFixed(bool fixed)
{
    for (const auto &unit : m_units)
        unit->setFixed(fixed);
}

std::vector<at::Tensor> Backbone::forward(const at::Tensor &images) const
{
    std::vector<at::Tensor> outputs;
    at::Tensor maps = images;
    for (const Stage &stage : m_stages) {
        for (const Layer &step : stage.steps)
            maps = step(maps);
        outputs.push_back(maps);
    }
    return outputs;
}

std::vector<std::shared_ptr<nn::Module>> Backbone::earlyLayers(int stages) const
{
    std::vector<std::shared_ptr<Module>> layers;
    for (int stage = 0; stage < stages; ++stage)
        std::ranges::copy(m_stages.at(stage).layers, std::back_inserter(layers));
    return layers;
}

Backbone::Layer BackboneBuilder::convolution(const std::string &name, const Convolution &shape)
{
    const auto layer = std::make_shared<ConvolutionLayer>(shape);
    add(name, layer);
    return [layer](const at::Tensor &input) { return layer->forward(input); };
}

std::shared_ptr<const Unit> BackboneBuilder::unit(const std::string &convolutionName,
                                                  const std::string &normName,
                                                  const Convolution &shape)
{
    const auto layer = std::make_shared<ConvolutionLayer>(shape);
    const nn::BatchNorm2d normalisation(shape.out);
    add(convolutionName, layer);
    add(normName, normalisation.ptr());
    return m_backbone.m_units.emplace_back(std::make_shared<Unit>(layer, normalisation.ptr()));
}

Backbone::Layer BackboneBuilder::norm(const std::string &name, int channels, double epsilon)
{
    const nn::BatchNorm2d layer(nn::BatchNorm2dOptions(channels).eps(epsilon));
    add(name, layer.ptr());
    return [own = layer.ptr()](const at::Tensor &input) { return own->forward(input); };
}

void BackboneBuilder::add(const std::string &name, const std::shared_ptr<nn::Module> &layer)
{
    nn::Module *parent = &m_backbone;
    std::size_t start = 0;
    for (std::size_t dot = 0; (dot = name.find('.', start)) != std::string::npos; start = dot + 1) {
        const std::string part = name.substr(start, dot - start);
        const auto children = parent->named_children();
        parent = children.contains(part)
                     ? children[part].get()
                     : parent->register_module(part, std::make_shared<nn::Module>()).get();
    }
    parent->register_module(name.substr(start), layer);
    m_backbone.m_stages.back().layers.push_back(layer);
}

} // namespace sonograde
