#include "core/training/internal/Steps.h"

#include <torch/optim/lbfgs.h>

namespace sonograde {
namespace {

at::Tensor columns(const at::Tensor &features, const Indices &indices)
{
    return features.index_select(
        1, at::tensor(std::vector<std::int64_t>(indices.begin(), indices.end())));
}

/// Ridge-penalised logistic regression on standardised features, one for each ordinal output.
class RidgeHead
{
public:
    RidgeHead(const at::Tensor &features, const ImagePack &pack, const Indices &among, int outputs)
    {
        const at::Tensor rows = columns(features, among).flatten(0, 1);
        mean = rows.mean(0);
        // A channel that hardly ever fires must not be magnified into noise.
        const at::Tensor spread = rows.std(0, false);
        deviation = spread + 0.01 * spread.mean() + 1e-8;
        m_rows = (rows - mean) / deviation;
        m_labels = labelsOf(pack, among).repeat({features.size(0)});
        weight = at::zeros({outputs, rows.size(1)}).requires_grad_();
        bias = at::zeros({outputs}).requires_grad_();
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
            at::Tensor loss = ordinalLoss(at::linear(m_rows, weight, bias), m_labels)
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
    at::Tensor m_rows;
    at::Tensor m_labels;
};

double choosePenalty(const at::Tensor &features, const ImagePack &pack, const Indices &among,
                     const Probe &probe, int outputs, int seed)
{
    if (probe.penalties.size() == 1)
        return probe.penalties.front();
    std::vector<double> losses(probe.penalties.size());
    for (const Split &split : patientFolds(pack.samples(), among, probe.innerFolds, seed)) {
        RidgeHead head(features, pack, split.kept, outputs);
        const at::Tensor unchanged = columns(features, split.heldOut)[0];
        const at::Tensor labels = labelsOf(pack, split.heldOut);
        for (std::size_t i = 0; i < losses.size(); ++i) {
            head.fit(probe.penalties[i]);
            losses[i] +=
                (ordinalLoss(head.logits(unchanged), labels) * labels.size(0)).item<double>();
        }
    }
    return probe.penalties[std::ranges::min_element(losses) - losses.begin()];
}

} // namespace

double fitProbe(Classifier &classifier, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed)
{
    const int outputs = classifier.spec.outputs;
    const double penalty = choosePenalty(features, pack, among, probe, outputs, seed);
    RidgeHead head(features, pack, among, outputs);
    head.fit(penalty);

    const at::NoGradGuard noGradients;
    classifier.featureMean.copy_(head.mean);
    classifier.featureDeviation.copy_(head.deviation);
    classifier.weight.copy_(head.weight);
    classifier.bias.copy_(head.bias);
    return penalty;
}

} // namespace sonograde
