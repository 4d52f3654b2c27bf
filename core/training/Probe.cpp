#include "core/training/internal/Steps.h"

#include <torch/optim/lbfgs.h>

namespace sonograde {
namespace {

at::Tensor columns(const at::Tensor &features, const Indices &indices)
{
    return features.index_select(
        1, at::tensor(std::vector<std::int64_t>(indices.begin(), indices.end())));
}

/// Ridge-penalised logistic regression on standardised features.
class RidgeHead
{
public:
    RidgeHead(const at::Tensor &features, const ImagePack &pack, const Indices &among,
              const NetworkSpec &spec)
        : m_head(spec.head)
    {
        const at::Tensor rows = columns(features, among).flatten(0, 1);
        mean = rows.mean(0);
        // A channel that hardly ever fires must not be magnified into noise.
        const at::Tensor spread = rows.std(0, false);
        deviation = spread + 0.01 * spread.mean() + 1e-8;
        m_rows = (rows - mean) / deviation;
        m_targets = targetsOf(spec, labelsOf(pack, among).repeat({features.size(0)}));
        weight = at::zeros({spec.outputs, rows.size(1)}).requires_grad_();
        bias = at::zeros({spec.outputs}).requires_grad_();
    }

    /// Starts from the last fit, which makes a falling series of penalties cheap.
    void fit(double penalty)
    {
        torch::optim::LBFGS optimiser({weight, bias}, torch::optim::LBFGSOptions()
                                                          .max_iter(200)
                                                          .history_size(10)
                                                          .tolerance_grad(1e-5)
                                                          .line_search_fn("strong_wolfe"));
        optimiser.step([&] {
            optimiser.zero_grad();
            at::Tensor loss = lossOf(m_head, at::linear(m_rows, weight, bias), m_targets)
                              + penalty / 2 * weight.square().sum(1).mean();
            loss.backward();
            return loss;
        });
    }

    at::Tensor logits(const at::Tensor &rows) const
    {
        return at::linear((rows - mean) / deviation, weight, bias).detach();
    }

    at::Tensor mean;
    at::Tensor deviation;
    at::Tensor weight;
    at::Tensor bias;

private:
    Head m_head;
    at::Tensor m_rows;
    at::Tensor m_targets;
};

double choosePenalty(const at::Tensor &features, const ImagePack &pack, const Indices &among,
                     const Probe &probe, const NetworkSpec &spec, int seed)
{
    if (probe.penalties.size() == 1)
        return probe.penalties.front();
    std::vector<double> losses(probe.penalties.size());
    for (const Split &split : patientFolds(pack.samples(), among, probe.innerFolds, seed)) {
        RidgeHead head(features, pack, split.kept, spec);
        const at::Tensor unchanged = columns(features, split.heldOut)[0];
        const at::Tensor targets = targetsOf(spec, labelsOf(pack, split.heldOut));
        for (std::size_t i = 0; i < losses.size(); ++i) {
            head.fit(probe.penalties[i]);
            losses[i] += (lossOf(spec.head, head.logits(unchanged), targets) * targets.size(0))
                             .item<double>();
        }
    }
    return probe.penalties[std::ranges::min_element(losses) - losses.begin()];
}

} // namespace

double fitProbe(Classifier &classifier, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed)
{
    const double penalty = choosePenalty(features, pack, among, probe, classifier.spec, seed);
    RidgeHead head(features, pack, among, classifier.spec);
    head.fit(penalty);

    const at::NoGradGuard noGradients;
    classifier.featureMean.copy_(head.mean);
    classifier.featureDeviation.copy_(head.deviation);
    classifier.weight.copy_(head.weight);
    classifier.bias.copy_(head.bias);
    return penalty;
}

} // namespace sonograde
