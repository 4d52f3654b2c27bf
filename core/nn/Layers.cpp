#include "core/nn/internal/Layers.h"

#include <ATen/Parallel.h>
#include <omp.h>

namespace sonograde {
namespace {

constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;

std::span<const float> spanOf(const at::Tensor &dense)
{
    return {dense.const_data_ptr<float>(), static_cast<std::size_t>(dense.numel())};
}

Maps mapsOf(const at::Tensor &batch, std::int64_t image)
{
    return {batch.const_data_ptr<float>() + image * (batch.numel() / batch.size(0)),
            static_cast<int>(batch.size(2)), static_cast<int>(batch.size(3)),
            static_cast<int>(batch.size(1))};
}

} // namespace

ConvolutionLayer::ConvolutionLayer(const Convolution &convolution)
    : shape(convolution),
      // Convolutions are about 1.4 times as fast with the channels last in memory.
      m_weight(register_parameter(
          "weight", at::empty({shape.out, shape.in / shape.groups, shape.kernel, shape.kernel},
                              at::kFloat, channelsLast)))
{
    if (shape.bias)
        m_bias = register_parameter("bias", at::zeros({shape.out}));
}

void ConvolutionLayer::randomise()
{
    // He et al. 2015. A depthwise kernel's outputs are those of its own group.
    const int fanOut = shape.out / shape.groups * shape.kernel * shape.kernel;
    m_weight.detach().copy_(at::randn(m_weight.sizes()) * std::sqrt(2.0 / fanOut));
}

at::Tensor ConvolutionLayer::weightFor(const at::Tensor &input) const
{
    return input.size(1) == 1 && shape.in == 3 ? m_weight.sum(1, true) : m_weight;
}

at::Tensor ConvolutionLayer::forward(const at::Tensor &input) const
{
    return at::conv2d(input, weightFor(input), m_bias, shape.stride,
                      shape.padding < 0 ? shape.kernel / 2 : shape.padding, 1, shape.groups)
        .contiguous(channelsLast);
}

NormedConvolution::NormedConvolution(const Convolution &shape)
    : convolution(std::make_shared<ConvolutionLayer>(shape)),
      norm(std::make_shared<torch::nn::BatchNorm2dImpl>(shape.out))
{}

void NormedConvolution::useFastKernels(bool on)
{
    const bool fits = convolution->shape.out % FastConvolution::panel == 0
                      && bestInstructions() != Instructions::None;
    m_folded = on && fits ? std::make_unique<Folded>() : nullptr;
}

const FastConvolution &NormedConvolution::folded(const at::Tensor &input) const
{
    std::call_once(m_folded->once, [&] {
        const Convolution &shape = convolution->shape;
        const at::Tensor scale = norm->weight / (norm->running_var + norm->options.eps()).sqrt();
        const at::Tensor weights = convolution->weightFor(input) * scale.view({-1, 1, 1, 1});
        m_folded->fast.emplace(FastConvolution::Shape{static_cast<int>(input.size(1)), shape.out,
                                                      shape.kernel, shape.stride},
                               spanOf(weights.contiguous(channelsLast)),
                               spanOf(norm->bias - norm->running_mean * scale));
    });
    return m_folded->fast.value();
}

at::Tensor NormedConvolution::operator()(const at::Tensor &input, bool rectify,
                                         const at::Tensor &residual) const
{
    if (!m_folded) {
        at::Tensor maps = norm->forward(convolution->forward(input));
        if (residual.defined())
            maps.add_(residual);
        return rectify ? maps.relu_() : maps;
    }
    const FastConvolution &fast = folded(input);
    const at::Tensor source = input.contiguous(channelsLast);
    const at::Tensor added = residual.defined() ? residual.contiguous(channelsLast) : residual;
    const Maps size = mapsOf(source, 0);
    at::Tensor output = at::empty({input.size(0), convolution->shape.out,
                                   fast.outputSide(size.height), fast.outputSide(size.width)},
                                  at::kFloat, channelsLast);
    for (std::int64_t image = 0; image < input.size(0); ++image)
        fast.run(mapsOf(source, image), added.defined() ? mapsOf(added, image).values : nullptr,
                 rectify, output[image].data_ptr<float>());
    return output;
}

at::Tensor NormedConvolution::pooled(const at::Tensor &input, bool caffe) const
{
    // Caffe does not pad, and keeps a last window that overhangs. The ReLU gives the same result
    // after the pooling, where there are a quarter as many values.
    const int padding = caffe ? 0 : 1;
    if (!m_folded)
        return at::max_pool2d((*this)(input, false), 3, 2, padding, 1, caffe).relu();
    const at::Tensor maps = (*this)(input, true);
    const Maps size = mapsOf(maps, 0);
    const int height = (size.height + padding) / 2;
    const int width = (size.width + padding) / 2;
    at::Tensor output =
        at::empty({maps.size(0), size.channels, height, width}, at::kFloat, channelsLast);
    for (std::int64_t image = 0; image < maps.size(0); ++image)
        maxPool(mapsOf(maps, image), padding, height, width, output[image].data_ptr<float>());
    return output;
}

OneCore::OneCore() : m_threads(at::get_num_threads())
{
    omp_set_num_threads(1);
}

OneCore::~OneCore()
{
    omp_set_num_threads(m_threads);
}

} // namespace sonograde
