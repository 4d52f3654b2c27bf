// Turning a pack's images into what a network learns from.
#include "core/training/internal/Steps.h"

#include "core/base/Random.h"

#include <numbers>

namespace sonograde {

at::Tensor augment(const at::Tensor &images, const Augmentation &settings)
{
    const auto uniform = [&] { return at::rand({images.size(0)}, images.options()); };
    const auto within = [&](double bound) { return (uniform() * 2 - 1) * bound; };
    const auto sometimes = [&](const at::Tensor &change) {
        return change * (uniform() < settings.probability);
    };

    // Crop, scaling, rotation and flip are one resampling, so the speckle is blurred only once.
    const at::Tensor side = 1 - uniform() * (1 - settings.crop);
    const at::Tensor left = within(1) * (1 - side);
    const at::Tensor top = within(1) * (1 - side);
    const at::Tensor reach = side / (1 + sometimes(within(settings.scaling)));
    const at::Tensor angle = sometimes(within(settings.rotationDegrees * std::numbers::pi / 180));
    const at::Tensor mirror = 1 - 2 * (uniform() < (settings.flip ? 0.5 : 0.0));
    const at::Tensor cosine = reach * angle.cos();
    const at::Tensor sine = reach * angle.sin();
    const at::Tensor transforms =
        at::stack({mirror * cosine, -sine, left, mirror * sine, cosine, top}, 1).view({-1, 2, 3});
    constexpr int bilinear = 0;
    constexpr int zerosOutside = 0;
    at::Tensor result =
        at::grid_sampler(images, at::affine_grid_generator(transforms, images.sizes(), false),
                         bilinear, zerosOutside, false);

    const auto perImage = [](const at::Tensor &values) { return values.view({-1, 1, 1, 1}); };
    const at::Tensor scanned = result > 0.5 / 255;
    result = result * perImage(1 + sometimes(within(settings.jitter)));
    const at::Tensor mean = perImage(result.sum({1, 2, 3}) / scanned.sum({1, 2, 3}).clamp_min(1));
    result = mean + (result - mean) * perImage(1 + sometimes(within(settings.jitter)));
    const at::Tensor noise = perImage(sometimes(uniform() * settings.noise));
    return (result + at::randn_like(result) * noise).clamp(0, 1) * scanned;
}

void seedTorch(std::initializer_list<int> stream)
{
    at::manual_seed(Random(stream).next());
}

at::Tensor labelsOf(const ImagePack &pack, std::span<const std::size_t> indices)
{
    std::vector<std::int64_t> labels;
    for (const std::size_t index : indices)
        labels.push_back(pack.samples()[index].label);
    return at::tensor(labels);
}

at::Tensor pooledFeatures(Classifier &classifier, const ImagePack &pack, const Indices &indices,
                          const std::optional<Augmentation> &augmentation, const Progress &progress)
{
    const at::Device device = classifier.weight.device();
    const std::size_t batchSize = device.is_cpu() ? 4 : 64;
    const at::NoGradGuard noGradients;
    classifier.eval();

    const at::Tensor features = at::empty({std::ssize(indices), classifier.spec.features()});
    for (std::size_t first = 0; first < indices.size(); first += batchSize) {
        progress.report(Stage::Features, first, indices.size());
        const auto batch =
            std::span(indices).subspan(first, std::min(batchSize, indices.size() - first));
        at::Tensor images = greyBatch(pack.read(batch), pack.imageSize(), device);
        if (augmentation)
            images = augment(images, *augmentation);
        features.narrow(0, static_cast<std::int64_t>(first), std::ssize(batch))
            .copy_(classifier.featureMaps(images).mean({2, 3}));
    }
    return features;
}

at::Tensor logitsOf(Classifier &classifier, const ImagePack &pack, const Indices &indices,
                    const Progress &progress)
{
    return at::linear(pooledFeatures(classifier, pack, indices, std::nullopt, progress),
                      classifier.weight.detach().cpu(), classifier.bias.detach().cpu());
}

} // namespace sonograde
