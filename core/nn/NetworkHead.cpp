#include "core/nn/internal/NetworkHead.h"

#include <torch/csrc/autograd/autograd.h>

namespace sonograde {
namespace {

/// Frank and Hall 2001: output k is the logit of "class above k".
class OrdinalHead : public PooledHead
{
public:
    using PooledHead::PooledHead;

    /// Cross-entropy, in which a "yes" weighs `positiveWeight` times a "no". The sum is divided by
    /// the sum of the weights, as in PyTorch's class-weighted loss.
    at::Tensor loss(const at::Tensor &logits, const at::Tensor &labels,
                    double positiveWeight) const override
    {
        const at::Tensor above = labels.unsqueeze(1) > at::arange(logits.size(1), labels.options());
        const at::Tensor yes = above.type_as(logits) * positiveWeight;
        const at::Tensor no = 1 - above.type_as(logits);
        return -(yes * at::log_sigmoid(logits) + no * at::log_sigmoid(-logits)).sum()
               / (yes + no).sum();
    }
    at::Tensor errors(const at::Tensor &logits, const at::Tensor &labels) const override
    {
        return (scores(logits) - labels.to(at::kDouble) / logits.size(1)).abs();
    }
    /// Li et al. 2022, supplement.
    at::Tensor scores(const at::Tensor &logits) const override { return logits.sigmoid().mean(1); }
};

/// A softmax over classes that have no order. The score is the likeliest class's probability.
class ClassHead : public PooledHead
{
public:
    using PooledHead::PooledHead;

    at::Tensor loss(const at::Tensor &logits, const at::Tensor &labels, double) const override
    {
        const at::Tensor own = labels.unsqueeze(1) == at::arange(logits.size(1), labels.options());
        return -(own.type_as(logits) * logits.log_softmax(1)).sum(1).mean();
    }
    at::Tensor errors(const at::Tensor &logits, const at::Tensor &labels) const override
    {
        return logits.argmax(1) != labels;
    }
    at::Tensor scores(const at::Tensor &logits) const override { return logits.softmax(1).amax(1); }
    at::Tensor probabilities(const at::Tensor &logits) const override { return logits.softmax(1); }

    std::vector<int> choices(const at::Tensor &logits) const override
    {
        const at::Tensor best = logits.argmax(1).to(at::kCPU, at::kInt);
        return {best.data_ptr<int>(), best.data_ptr<int>() + best.numel()};
    }
};

} // namespace

PooledHead::PooledHead(const NetworkSpec &spec, Layer neck)
    : m_stages(spec.headStages), m_neck(std::move(neck))
{
    const int length = spec.features();
    const double bound = 1 / std::sqrt(length); // The initial range of torch.nn.Linear.
    featureMean = register_buffer("feature_mean", at::zeros({length}));
    featureDeviation = register_buffer("feature_deviation", at::ones({length}));
    weight =
        register_parameter("weight", at::empty({spec.outputs, length}).uniform_(-bound, bound));
    bias = register_parameter("bias", at::zeros({spec.outputs}));
}

at::Tensor PooledHead::maps(const std::vector<at::Tensor> &stages) const
{
    if (m_stages == 1)
        return stages.back();
    // Averaging a stage down to the last stage's grid does not change its mean.
    std::vector<at::Tensor> read(stages.end() - m_stages, stages.end());
    for (at::Tensor &stage : read)
        stage = at::adaptive_avg_pool2d(stage, stages.back().sizes().slice(2));
    return at::cat(read, 1);
}

at::Tensor PooledHead::standardised(const at::Tensor &maps) const
{
    return ((m_neck ? m_neck(maps) : maps) - featureMean.view({-1, 1, 1}))
           / featureDeviation.view({-1, 1, 1});
}

at::Tensor PooledHead::features(const at::Tensor &maps) const
{
    return standardised(maps).mean({2, 3});
}

at::Tensor PooledHead::logits(const at::Tensor &features) const
{
    return at::linear(features, weight, bias);
}

at::Tensor PooledHead::evidence(const at::Tensor &maps, const at::Tensor &logits) const
{
    const std::vector<int> chosen = choices(logits);
    const at::Tensor weights = chosen.empty() ? weight.sum(0) : weight[chosen.front()];
    // With no neck, the gradient at every cell is the weight over the number of cells, so no
    // backward pass is needed (Selvaraju et al., section 3.1).
    if (!m_neck)
        return (standardised(maps) * weights.view({-1, 1, 1})).sum(1, true);

    const at::AutoGradMode withGradients(true);
    const at::Tensor leaf = maps.detach().requires_grad_();
    const at::Tensor logit = (features(leaf) * weights).sum();
    return (torch::autograd::grad({logit}, {leaf})[0].sum({2, 3}, true) * maps).sum(1, true);
}

std::shared_ptr<NetworkHead> makeHead(const NetworkSpec &spec, const Backbone &backbone)
{
    if (spec.head == Head::Pixels)
        return makePixelHead(spec);
    if (spec.head == Head::Classes)
        return std::make_shared<ClassHead>(spec, backbone.neck);
    return std::make_shared<OrdinalHead>(spec, backbone.neck);
}

} // namespace sonograde
