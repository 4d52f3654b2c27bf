#include "core/training/internal/Batches.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <c10/util/ScopeExit.h>

#include <numbers>

namespace sonograde {
namespace {

/// On a CPU the system's file cache holds a large pack just as well.
constexpr std::size_t mostBytesInMemory = std::size_t{64} << 20;
/// The rest of a GPU's memory is for the network.
constexpr std::size_t packsInGpuMemory = 4;

at::Tensor rows(const DevicePack::Order &order, std::size_t first, std::size_t count)
{
    return order.onDevice.narrow(0, static_cast<std::int64_t>(first),
                                 static_cast<std::int64_t>(count));
}

at::Tensor blurred(const at::Tensor &images)
{
    const auto box = [](const at::Tensor &input) {
        return at::avg_pool2d(input, 3, 1, 1, false, false);
    };
    return box(box(images));
}

} // namespace

DevicePack::DevicePack(const ImagePack &pack, const Hardware &hardware)
    : DevicePack(
          pack, hardware.gpu ? at::kCUDA : at::kCPU,
          pack.samples().size() * pack.imageSize() * pack.imageSize()
              <= (hardware.gpu ? hardware.memoryBytes / packsInGpuMemory : mostBytesInMemory))
{}

DevicePack::DevicePack(const ImagePack &pack, at::Device device, bool resident)
    : m_pack(pack), m_labels(labelsOf(pack, pack.all()).to(device))
{
    if (!resident)
        return;
    constexpr std::size_t atOnce = 1024;
    const Indices all = pack.all();
    const int size = pack.imageSize();
    m_pixels = at::empty({std::ssize(all), 1, size, size}, at::device(device).dtype(at::kByte));
    for (std::size_t first = 0; first < all.size(); first += atOnce) {
        const auto part = std::span(all).subspan(first, std::min(atOnce, all.size() - first));
        m_pixels.narrow(0, static_cast<std::int64_t>(first), std::ssize(part))
            .copy_(byteBatch(pack.read(part), size));
    }
}

DevicePack::Order DevicePack::order(Indices indices) const
{
    at::Tensor onDevice =
        at::tensor(std::vector<std::int64_t>(indices.begin(), indices.end())).to(device());
    return {std::move(indices), std::move(onDevice)};
}

at::Tensor DevicePack::grey(const Order &order, std::size_t first, std::size_t count) const
{
    if (m_pixels.defined())
        return greyOf(m_pixels.index_select(0, rows(order, first, count)));
    const at::Tensor bytes =
        byteBatch(m_pack.read(std::span(order.indices).subspan(first, count)), m_pack.imageSize());
    constexpr bool withoutWaiting = true;
    return greyOf(device().is_cpu() ? bytes
                                    : bytes.pin_memory().to(device(), at::kByte, withoutWaiting));
}

at::Tensor DevicePack::labels(const Order &order, std::size_t first, std::size_t count) const
{
    return m_labels.index_select(0, rows(order, first, count));
}

at::Tensor augment(const at::Tensor &images, const Augmentation &settings)
{
    const auto uniform = [&] { return at::rand({images.size(0)}, images.options()); };
    const auto within = [&](double bound) { return (uniform() * 2 - 1) * bound; };
    const auto sometimes = [&](const at::Tensor &change) {
        return change * (uniform() < settings.probability);
    };
    const bool black = settings.surround == Surround::Black;

    // Crop, scaling, rotation and flip are one resampling, so the speckle is blurred only once.
    const at::Tensor side = 1 - uniform() * (1 - settings.crop);
    const at::Tensor room = at::minimum(1 - side, side - settings.keep);
    const at::Tensor left = within(1) * room;
    const at::Tensor top = within(1) * room;
    const at::Tensor reach = side / (1 + sometimes(within(settings.scaling)));
    const at::Tensor angle = sometimes(within(settings.rotationDegrees * std::numbers::pi / 180));
    const at::Tensor mirror = 1 - 2 * (uniform() < (settings.flip ? 0.5 : 0.0));
    const at::Tensor wide =
        settings.stretch > 0 ? 1 + sometimes(within(settings.stretch)) : at::ones_like(side);
    const at::Tensor cosine = reach * angle.cos();
    const at::Tensor sine = reach * angle.sin();
    const at::Tensor transforms =
        at::stack({mirror * cosine * wide, -sine, left, mirror * sine, cosine / wide, top}, 1)
            .view({-1, 2, 3});
    constexpr int bilinear = 0;
    constexpr int zeros = 0;
    constexpr int reflection = 2;
    at::Tensor result =
        at::grid_sampler(images, at::affine_grid_generator(transforms, images.sizes(), false),
                         bilinear, black ? zeros : reflection, false);

    const auto perImage = [](const at::Tensor &values) { return values.view({-1, 1, 1, 1}); };
    const at::Tensor scanned = result > (black ? 0.5 / 255 : -1.0);
    if (settings.blur > 0)
        result = result + (blurred(result) - result) * perImage(sometimes(within(settings.blur)));
    if (settings.gamma > 0)
        result = result.clamp(0, 1).pow(perImage(sometimes(within(settings.gamma)).exp()));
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

at::Tensor pooledFeatures(Classifier &classifier, const DevicePack &pack, const Indices &indices,
                          const std::optional<Augmentation> &augmentation, const Progress &progress)
{
    const bool cpu = pack.device().is_cpu();
    const std::size_t batchSize = cpu ? 4 : 64;
    const DevicePack::Order order = pack.order(indices);
    const at::Tensor features =
        at::empty({std::ssize(indices), classifier.spec.features()}, pack.device());
    std::vector<at::Tensor> batches((indices.size() + batchSize - 1) / batchSize);
    const auto draw = [&](std::size_t batch) {
        const OneCore oneCore;
        const std::size_t first = batch * batchSize;
        progress.report(Stage::Features, first, indices.size());
        batches[batch] = pack.grey(order, first, std::min(batchSize, indices.size() - first));
        if (augmentation)
            batches[batch] = augment(batches[batch], *augmentation);
    };
    const auto pool = [&](std::size_t batch) {
        const OneCore oneCore;
        const at::NoGradGuard noGradients;
        const at::Tensor images = std::move(batches[batch]);
        at::Tensor pooled = classifier.features(images);
        if (classifier.spec.averageMirror)
            pooled = (pooled + classifier.features(images.flip(3))) / 2;
        features.narrow(0, static_cast<std::int64_t>(batch * batchSize), images.size(0))
            .copy_(pooled);
    };

    classifier.eval();
    if (cpu) {
        classifier.backbone->setFixed(true);
        const auto release = c10::make_scope_exit([&] { classifier.backbone->setFixed(false); });
        inParallel(batches.size(), draw, pool);
    } else {
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            draw(batch);
            pool(batch);
        }
    }
    return features.cpu();
}

at::Tensor logitsOf(Classifier &classifier, const DevicePack &pack, const Indices &indices,
                    const Progress &progress)
{
    return at::linear(pooledFeatures(classifier, pack, indices, std::nullopt, progress),
                      classifier.weight.detach().cpu(), classifier.bias.detach().cpu());
}

} // namespace sonograde
