#include "core/nn/Network.h"

#include "core/nn/internal/TorchNetwork.h"

namespace sonograde {
namespace {

constexpr std::int64_t smallestGrid = 7;

/// Signed square roots of the channels' weighted means. `weights` has the size of the input.
std::vector<float> rootsOfMeans(const std::vector<at::Tensor> &stages, const at::Tensor &weights)
{
    std::vector<at::Tensor> means;
    means.reserve(stages.size());
    for (const at::Tensor &stage : stages) {
        const at::Tensor shares = at::adaptive_avg_pool2d(weights, stage.sizes().slice(2));
        const at::Tensor cells = stage.permute({0, 2, 3, 1}).reshape({-1, stage.size(1)});
        means.push_back(at::mv(cells.t(), shares.flatten()) / shares.sum().clamp_min(1e-3));
    }
    const at::Tensor all = at::cat(means);
    return valuesOf(all.sign() * all.abs().sqrt());
}

} // namespace

Network::Network(const NetworkSpec &spec, const std::filesystem::path &weights,
                 const std::filesystem::path &backbone)
    : m_network(std::make_shared<TorchNetwork>(spec))
{
    const OneCore oneCore;
    Tensors tensors = readTensors(weights);
    if (!backbone.empty())
        tensors.merge(readTensors(backbone));
    m_network->loadState(tensors, weights);
    m_network->eval();
    for (at::Tensor &parameter : m_network->parameters())
        parameter.requires_grad_(false);
    m_network->useFastKernels(true);
}

NetworkOutput Network::infer(std::span<const std::uint8_t> pixels) const
{
    const at::NoGradGuard noGradients;
    const OneCore oneCore;
    const NetworkSpec &spec = m_network->spec;
    const NetworkHead &head = *m_network->head;
    const at::Tensor grey = greyOf(byteBatch(pixels, spec.inputSize));
    const at::Tensor views = spec.averageMirror ? at::cat({grey, grey.flip(3)}) : grey;
    const auto overViews = [&](const at::Tensor &each) {
        return spec.averageMirror ? mirrorMean(each.narrow(0, 0, 1), each.narrow(0, 1, 1)) : each;
    };
    const std::vector<at::Tensor> stages = m_network->stages(views);
    const at::Tensor maps = head.maps(stages);
    const at::Tensor features = overViews(head.features(maps));
    const at::Tensor logits = head.logits(features);
    const std::vector<int> choices = head.choices(logits);
    at::Tensor evidence = overViews(head.evidence(maps, logits));
    if (evidence.size(2) < smallestGrid)
        evidence = at::upsample_bilinear2d(evidence, {smallestGrid, smallestGrid}, false);

    return {head.scores(logits).item<double>(),
            choices.empty() ? 0 : choices.front(),
            valuesOf(features),
            rootsOfMeans(stages, at::ones_like(views)),
            rootsOfMeans(stages, (views > 0).to(at::kFloat)),
            valuesOf(evidence),
            static_cast<int>(evidence.size(3)),
            valuesOf(head.probabilities(logits))};
}

void requireBackboneFits(const NetworkSpec &spec, const std::filesystem::path &weights)
{
    TorchNetwork(spec).loadBackbone(weights);
}

} // namespace sonograde
