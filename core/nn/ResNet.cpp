#include "core/nn/internal/Classifier.h"

#include <torch/nn/init.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/container/sequential.h>
#include <torch/nn/modules/conv.h>

namespace nn = torch::nn;

namespace sonograde {
namespace {

nn::Conv2d convolution(int in, int out, int kernel, int stride)
{
    nn::Conv2d layer(
        nn::Conv2dOptions(in, out, kernel).stride(stride).padding(kernel / 2).bias(false));
    nn::init::kaiming_normal_(layer->weight, 0, torch::kFanOut, torch::kReLU);
    return layer;
}

class BasicBlock : public nn::Module
{
public:
    BasicBlock(int in, int out, int stride)
        : m_conv1(register_module("conv1", convolution(in, out, 3, stride))),
          m_norm1(register_module("bn1", nn::BatchNorm2d(out))),
          m_conv2(register_module("conv2", convolution(out, out, 3, 1))),
          m_norm2(register_module("bn2", nn::BatchNorm2d(out)))
    {
        if (stride != 1 || in != out) {
            m_shortcut =
                register_module("downsample", nn::Sequential(convolution(in, out, 1, stride),
                                                             nn::BatchNorm2d(out)));
        }
    }

    at::Tensor forward(const at::Tensor &input)
    {
        const at::Tensor residual = m_norm2(m_conv2(m_norm1(m_conv1(input)).relu_()));
        return (residual + (m_shortcut ? m_shortcut->forward(input) : input)).relu_();
    }

private:
    nn::Conv2d m_conv1;
    nn::BatchNorm2d m_norm1;
    nn::Conv2d m_conv2;
    nn::BatchNorm2d m_norm2;
    nn::Sequential m_shortcut{nullptr};
};

class ResNet : public Backbone
{
public:
    explicit ResNet(const NetworkSpec &spec)
        : m_conv(register_module("conv1", convolution(3, spec.width, 7, 2))),
          m_norm(register_module("bn1", nn::BatchNorm2d(spec.width)))
    {
        int channels = spec.width;
        for (int stage = 0; stage < spec.stages(); ++stage) {
            nn::Sequential blocks;
            for (int block = 0; block < spec.blocks[stage]; ++block) {
                const int stride = stage > 0 && block == 0 ? 2 : 1;
                blocks->push_back(
                    std::make_shared<BasicBlock>(channels, spec.width << stage, stride));
                channels = spec.width << stage;
            }
            m_stages.emplace_back(register_module("layer" + std::to_string(stage + 1), blocks));
        }
    }

    std::vector<at::Tensor> forward(const at::Tensor &images) override
    {
        at::Tensor maps = at::max_pool2d(m_norm(m_conv(images)).relu_(), 3, 2, 1);
        std::vector<at::Tensor> outputs;
        for (nn::Sequential &stage : m_stages) {
            maps = stage->forward(maps);
            outputs.push_back(maps);
        }
        return outputs;
    }

    std::vector<std::shared_ptr<Module>> earlyLayers(int stages) override
    {
        std::vector<std::shared_ptr<Module>> layers{m_conv.ptr(), m_norm.ptr()};
        for (int stage = 0; stage < stages; ++stage)
            layers.push_back(m_stages.at(stage).ptr());
        return layers;
    }

private:
    nn::Conv2d m_conv;
    nn::BatchNorm2d m_norm;
    std::vector<nn::Sequential> m_stages;
};

} // namespace

std::shared_ptr<Backbone> makeResNet(const NetworkSpec &spec)
{
    return std::make_shared<ResNet>(spec);
}

} // namespace sonograde
