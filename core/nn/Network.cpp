#include "core/nn/Network.h"

#include "core/nn/internal/Classifier.h"

namespace sonograde {
namespace {

constexpr std::int64_t smallestAttentionGrid = 7;

/// Behind a pooled linear head, the gradient of a logit is the same at every cell: the head's
/// weight over the cell count. Grad-CAM is then this weighted sum, with no backward pass
/// (Selvaraju et al. 2017, section 3.1).
at::Tensor attention(const Classifier &classifier, const at::Tensor &maps)
{
    at::Tensor evidence = (maps * classifier.weight.sum(0).view({-1, 1, 1})).sum(1, true);
    if (evidence.size(2) < smallestAttentionGrid) {
        evidence = at::upsample_bilinear2d(evidence, {smallestAttentionGrid, smallestAttentionGrid},
                                           false);
    }
    return evidence.relu();
}

} // namespace

Network::Network(const NetworkSpec &spec, const std::filesystem::path &weights)
    : m_classifier(std::make_shared<Classifier>(spec))
{
    m_classifier->loadState(readTensors(weights), weights);
    m_classifier->eval();
}

Inference Network::infer(std::span<const std::uint8_t> pixels) const
{
    const at::NoGradGuard noGradients;
    const at::Tensor maps =
        m_classifier->featureMaps(greyBatch(pixels, m_classifier->spec.inputSize));
    const at::Tensor grid = attention(*m_classifier, maps);
    return {ordinalScore(m_classifier->logits(maps)).item<double>(), valuesOf(maps.mean({2, 3})),
            valuesOf(grid), static_cast<int>(grid.size(3))};
}

void requireBackboneFits(const NetworkSpec &spec, const std::filesystem::path &weights)
{
    Classifier(spec).loadBackbone(readTensors(weights), weights);
}

} // namespace sonograde
