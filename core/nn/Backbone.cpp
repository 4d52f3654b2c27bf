#include "core/nn/internal/Backbone.h"

#include <torch/nn/init.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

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
    const nn::Conv2d layer(nn::Conv2dOptions(shape.in, shape.out, shape.kernel)
                               .stride(shape.stride)
                               .padding(shape.padding < 0 ? shape.kernel / 2 : shape.padding)
                               .groups(shape.groups)
                               .bias(shape.bias));
    // He et al. 2015. A depthwise kernel's outputs are those of its own group.
    const int fanOut = shape.out / shape.groups * shape.kernel * shape.kernel;
    nn::init::normal_(layer->weight, 0, std::sqrt(2.0 / fanOut));
    add(name, layer.ptr());
    return [own = layer.ptr()](const at::Tensor &input) { return own->forward(input); };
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
