#include "core/cohort/FeatureSpace.h"

#include "core/base/Random.h"
#include "core/stats/Summary.h"
#include "core/training/Folds.h"

#include <algorithm>
#include <map>

namespace sonograde {
namespace {

constexpr std::size_t mostImages = 3000; // Enough for a mean and a few axes.
constexpr int axes = 24;
constexpr int folds = 10;
/// The limit is this far beyond the distance that holds 95% of unseen patients' images.
constexpr double margin = 1.2;

} // namespace

FeatureSpace describeFeatures(const Network &network, const ImagePack &pack,
                              const Progress &progress)
{
    Indices chosen = pack.all();
    Random({0}).shuffle(chosen);
    chosen.resize(std::min(chosen.size(), mostImages));

    std::map<std::size_t, std::vector<float>> features;
    std::vector<double> peaks;
    for (const std::size_t &index : chosen) {
        progress.report(Stage::Calibrating, features.size(), chosen.size());
        Inference inference = network.infer(pack.read({&index, 1}));
        features[index] = std::move(inference.features);
        peaks.push_back(std::ranges::max(inference.attention));
    }
    const auto fit = [&](const Indices &indices) {
        std::vector<std::span<const float>> points;
        for (const std::size_t index : indices)
            points.emplace_back(features[index]);
        return LowRankGaussian::fit(points, axes);
    };

    // Images lie closer to a fit that they took part in, so the limit comes from those that did
    // not.
    std::vector<double> distances;
    for (const Split &split : patientFolds(pack.samples(), chosen, folds, 0)) {
        const LowRankGaussian others = fit(split.kept);
        for (const std::size_t index : split.heldOut)
            distances.push_back(others.distance(features[index]));
    }
    return {fit(chosen), margin * quantile(distances, 0.95), std::max(quantile(peaks, 0.95), 1e-6)};
}

} // namespace sonograde
