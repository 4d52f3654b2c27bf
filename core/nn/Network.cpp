#include "core/nn/Network.h"

#include "core/nn/internal/Classifier.h"

#include <torch/csrc/autograd/autograd.h>

namespace sonograde {
namespace {

constexpr std::int64_t smallestGrid = 7;

/// Grad-CAM before its ReLU (Selvaraju et al. 2017), for the logit whose head weights are
/// `weights`.
at::Tensor evidenceOf(const Classifier &classifier, const at::Tensor &maps,
                      const at::Tensor &weights)
{
    // Behind a pooled linear head the gradient is the same at every cell, the head's weight over
    // the cell count, so no backward pass is needed (their section 3.1).
    if (!classifier.backbone->hasNeck())
        return (classifier.headMaps(maps) * weights.view({-1, 1, 1})).sum(1, true);

    const at::AutoGradMode withGradients(true);
    const at::Tensor leaf = maps.detach().requires_grad_();
    const at::Tensor logit = (classifier.headMaps(leaf).mean({2, 3}) * weights).sum();
    return (torch::autograd::grad({logit}, {leaf})[0].sum({2, 3}, true) * maps).sum(1, true);
}

/// `weights` has the size of the input.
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
    : m_classifier(std::make_shared<Classifier>(spec, Classifier::Weights::ToBeLoaded))
{
    const OneCore oneCore;
    Tensors tensors = readTensors(weights);
    if (!backbone.empty())
        tensors.merge(readTensors(backbone));
    m_classifier->loadState(tensors, weights);
    m_classifier->eval();
    for (at::Tensor &parameter : m_classifier->parameters())
        parameter.requires_grad_(false);
    m_classifier->backbone->setFixed(true);
}

Inference Network::infer(std::span<const std::uint8_t> pixels) const
{
    const at::NoGradGuard noGradients;
    const OneCore oneCore;
    const Classifier &classifier = *m_classifier;
    const NetworkSpec &spec = classifier.spec;
    const at::Tensor grey = greyOf(byteBatch(pixels, spec.inputSize));
    const at::Tensor views = spec.averageMirror ? at::cat({grey, grey.flip(3)}) : grey;
    const std::vector<at::Tensor> stages = classifier.stageMaps(views);
    const at::Tensor maps = classifier.lastMaps(stages);
    const at::Tensor features = classifier.headMaps(maps).mean({2, 3}).mean(0, true);
    const at::Tensor logits = classifier.logits(features);
    const std::int64_t choice = spec.head == Head::Classes ? logits.argmax().item().toLong() : 0;

    at::Tensor evidence = evidenceOf(classifier, maps,
                                     spec.head == Head::Classes ? classifier.weight[choice]
                                                                : classifier.weight.sum(0));
    if (spec.averageMirror)
        evidence = (evidence.narrow(0, 0, 1) + evidence.narrow(0, 1, 1).flip(3)) / 2;
    if (evidence.size(2) < smallestGrid)
        evidence = at::upsample_bilinear2d(evidence, {smallestGrid, smallestGrid}, false);

    return {scoresOf(spec.head, logits).item<double>(),
            static_cast<int>(choice),
            valuesOf(features),
            rootsOfMeans(stages, at::ones_like(views)),
            rootsOfMeans(stages, (views > 0).to(at::kFloat)),
            valuesOf(evidence),
            static_cast<int>(evidence.size(3))};
}

void requireBackboneFits(const NetworkSpec &spec, const std::filesystem::path &weights)
{
    Classifier(spec, Classifier::Weights::ToBeLoaded).loadBackbone(readTensors(weights), weights);
}

} // namespace sonograde
