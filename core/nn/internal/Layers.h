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

/// Its weights mean nothing until they are loaded or randomised.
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

/// A convolution, batch normalisation, and perhaps a residual and a ReLU.
class Unit
{
public:
    Unit(std::shared_ptr<ConvolutionLayer> convolution,
         std::shared_ptr<torch::nn::BatchNorm2dImpl> norm);

    at::Tensor operator()(const at::Tensor &input, bool rectify,
                          const at::Tensor &residual = {}) const;
    /// Rectified, and then the greatest of each 3×3 window at a stride of 2.
    at::Tensor pooled(const at::Tensor &input, bool caffe) const;

    /// See Backbone::setFixed().
    void setFixed(bool fixed);

private:
    struct Folded
    {
        std::once_flag once;
        std::optional<FastConvolution> convolution;
    };

    const FastConvolution &folded(const at::Tensor &input) const;

    std::shared_ptr<ConvolutionLayer> m_convolution;
    std::shared_ptr<torch::nn::BatchNorm2dImpl> m_norm;
    std::unique_ptr<Folded> m_folded;
};

/// While it lives, LibTorch does this thread's work on this thread alone. Images share cores better
/// than the parts of one layer do, and a sum then has one order on every machine.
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
