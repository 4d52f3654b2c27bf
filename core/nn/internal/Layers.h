#pragma once

#include "core/nn/FastConvolution.h"

#include <torch/nn/modules/batchnorm.h>

namespace sonograde {

struct Convolution
{
    int in = 0;
    int out = 0;
    int kernel = 1;
    int stride = 1;
    /// By default, half the kernel.
    int padding = -1;
    int groups = 1;
    bool bias = false;
};

/// Its weights are undefined until they are loaded or randomised.
class ConvolutionLayer : public torch::nn::Module
{
public:
    explicit ConvolutionLayer(const Convolution &convolution);

    void randomise();
    /// A layer that was made for colour also takes one grey channel, which stands for all three.
    at::Tensor forward(const at::Tensor &input) const;
    at::Tensor weightFor(const at::Tensor &input) const;

    Convolution shape;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
};

/// A convolution, batch normalisation, and perhaps a residual and a ReLU. Its owner registers the
/// two layers under names of its choice, and also this module, so that useFastKernels() finds it.
class NormedConvolution : public torch::nn::Module
{
public:
    explicit NormedConvolution(const Convolution &shape);

    at::Tensor operator()(const at::Tensor &input, bool rectify,
                          const at::Tensor &residual = {}) const;
    /// Rectified, and then the greatest of each 3×3 window at a stride of 2.
    at::Tensor pooled(const at::Tensor &input, bool caffe) const;
    void useFastKernels(bool on);

    const std::shared_ptr<ConvolutionLayer> convolution;
    const std::shared_ptr<torch::nn::BatchNorm2dImpl> norm;

private:
    struct Folded
    {
        std::once_flag once;
        std::optional<FastConvolution> fast;
    };

    const FastConvolution &folded(const at::Tensor &input) const;

    std::unique_ptr<Folded> m_folded;
};

/// While it exists, LibTorch does not spread this thread's work over other threads. One image to a
/// core is faster, and sums are then added in the same order on every machine.
class OneCore
{
public:
    OneCore();
    ~OneCore();
    OneCore(const OneCore &) = delete;
    OneCore &operator=(const OneCore &) = delete;

private:
    int m_threads;
};

} // namespace sonograde
