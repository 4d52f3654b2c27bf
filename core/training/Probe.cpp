#include "core/training/internal/Steps.h"

#include <torch/optim/lbfgs.h>

namespace sonograde {
namespace {

at::Tensor standardised(const PooledHead &head, const at::Tensor &rows)
{
    return (rows - head.featureMean) / head.featureDeviation;
}

/// Clears the head's weights and sets its feature statistics. Returns `rows`, standardised.
at::Tensor reset(PooledHead &head, const at::Tensor &rows)
{
    head.weight.detach().zero_();
    head.bias.detach().zero_();
    head.featureMean.copy_(rows.mean(0));
    // A channel that hardly ever fires must not be magnified into noise.
    const at::Tensor spread = rows.std(0, false);
    head.featureDeviation.copy_(spread + 0.01 * spread.mean() + 1e-8);
    return standardised(head, rows);
}

/// Logistic regression with a ridge penalty. It starts from the head's present weights, which makes
/// a falling series of penalties cheap.
void fitRidge(PooledHead &head, const at::Tensor &rows, const at::Tensor &labels, double penalty)
{
    torch::optim::LBFGS optimiser(head.parameters(), torch::optim::LBFGSOptions()
                                                         .max_iter(200)
                                                         .history_size(10)
                                                         .tolerance_grad(1e-5)
                                                         .line_search_fn("strong_wolfe"));
    optimiser.step([&] {
        optimiser.zero_grad();
        at::Tensor loss = head.loss(head.logits(rows), labels, 1)
                          + penalty / 2 * head.weight.square().sum(1).mean();
        loss.backward();
        return loss;
    });
    optimiser.zero_grad();
}

/// A row and a label for every copy of these images.
std::pair<at::Tensor, at::Tensor> rowsOf(const at::Tensor &features, const ImagePack &pack,
                                         const Indices &images)
{
    return {features.index_select(1, tensorOf(images)).flatten(0, 1),
            labelsOf(pack, images).repeat({features.size(0)})};
}

} // namespace

double fitProbe(PooledHead &head, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed)
{
    const at::Device device = head.weight.device();
    head.to(at::kCPU);
    std::vector<double> losses(probe.penalties.size());
    const std::vector<Split> splits =
        losses.size() > 1 ? patientFolds(pack.samples(), among, probe.innerFolds, seed)
                          : std::vector<Split>();
    for (const Split &split : splits) {
        const auto [kept, labels] = rowsOf(features, pack, split.kept);
        const auto [heldOut, truth] = rowsOf(features.narrow(0, 0, 1), pack, split.heldOut);
        const at::Tensor rows = reset(head, kept);
        for (std::size_t i = 0; i < losses.size(); ++i) {
            fitRidge(head, rows, labels, probe.penalties[i]);
            const at::Tensor logits = head.logits(standardised(head, heldOut));
            losses[i] += (head.loss(logits, truth, 1) * truth.size(0)).item<double>();
        }
    }
    const double penalty = probe.penalties[std::ranges::min_element(losses) - losses.begin()];
    const auto [rows, labels] = rowsOf(features, pack, among);
    fitRidge(head, reset(head, rows), labels, penalty);
    head.to(device);
    return penalty;
}

} // namespace sonograde
