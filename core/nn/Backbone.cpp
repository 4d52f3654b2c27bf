#include "core/nn/internal/Backbone.h"

namespace nn = torch::nn;

namespace sonograde {

Backbone::Backbone(const NetworkSpec &spec)
{
    switch (spec.family()) {
    case Family::Dense:
        buildDenseNet(*this, spec);
        break;
    case Family::Efficient:
        buildEfficientNet(*this, spec);
        break;
    case Family::Vgg:
        buildVgg(*this, spec);
        break;
    default:
        buildResNet(*this, spec);
    }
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

Layer Backbone::convolution(const std::string &name, const Convolution &shape)
{
    const auto layer = std::make_shared<ConvolutionLayer>(shape);
    add(name, layer);
    return [layer](const at::Tensor &input) { return layer->forward(input); };
}

std::shared_ptr<const NormedConvolution> Backbone::normed(const std::string &convolutionName,
                                                          const std::string &normName,
                                                          const Convolution &shape)
{
    auto both = std::make_shared<NormedConvolution>(shape);
    add(convolutionName, both->convolution);
    add(normName, both->norm);
    add(convolutionName + "_normed", both);
    return both;
}

Layer Backbone::excitation(const std::string &reduceName, const std::string &expandName,
                           int channels, int squeezed, at::Tensor (*activation)(const at::Tensor &))
{
    const Layer reduce = convolution(reduceName, {channels, squeezed, 1, 1, 0, 1, true});
    const Layer expand = convolution(expandName, {squeezed, channels, 1, 1, 0, 1, true});
    return [=](const at::Tensor &maps) {
        return maps * expand(activation(reduce(maps.mean({2, 3}, true)))).sigmoid();
    };
}

Layer Backbone::norm(const std::string &name, int channels, double epsilon)
{
    const nn::BatchNorm2d layer(nn::BatchNorm2dOptions(channels).eps(epsilon));
    add(name, layer.ptr());
    return [own = layer.ptr()](const at::Tensor &input) { return own->forward(input); };
}

void Backbone::add(const std::string &name, const std::shared_ptr<nn::Module> &layer)
{
    nn::Module *parent = this;
    std::size_t start = 0;
    for (std::size_t dot = 0; (dot = name.find('.', start)) != std::string::npos; start = dot + 1) {
        const std::string part = name.substr(start, dot - start);
        const auto children = parent->named_children();
        parent = children.contains(part)
                     ? children[part].get()
                     : parent->register_module(part, std::make_shared<nn::Module>()).get();
    }
    parent->register_module(name.substr(start), layer);
    m_stages.back().layers.push_back(layer);
}

} // namespace sonograde
