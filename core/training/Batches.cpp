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

at::Tensor copyToDevice(const ImagePack &pack, at::Device device)
{
    constexpr std::size_t atOnce = 1024;
    const Indices all = pack.all();
    const int size = pack.imageSize();
    at::Tensor bytes =
        at::empty({std::ssize(all), 1, size, size}, at::device(device).dtype(at::kByte));
    for (std::size_t first = 0; first < all.size(); first += atOnce) {
        const auto part = std::span(all).subspan(first, std::min(atOnce, all.size() - first));
        bytes.narrow(0, static_cast<std::int64_t>(first), std::ssize(part))
            .copy_(byteBatch(pack.read(part), size));
    }
    return bytes;
}

at::Tensor fetch(const ImagePack &pack, const at::Tensor &resident, const Selection &images)
{
    if (resident.defined())
        return resident.index_select(0, images.onDevice);
    const at::Tensor bytes = byteBatch(pack.read(images.indices), pack.imageSize());
    const at::Device device = images.onDevice.device();
    constexpr bool withoutWaiting = true;
    return device.is_cpu() ? bytes : bytes.pin_memory().to(device, at::kByte, withoutWaiting);
}

at::Tensor blurred(const at::Tensor &images)
{
    const auto box = [](const at::Tensor &input) {
        return at::avg_pool2d(input, 3, 1, 1, false, false);
    };
    return box(box(images));
}

} // namespace

at::Tensor tensorOf(const Indices &indices)
{
    return at::tensor(std::vector<std::int64_t>(indices.begin(), indices.end()));
}

Selection Selection::slice(std::size_t first, std::size_t count) const
{
    const auto part = std::span(indices).subspan(first, count);
    return {{part.begin(), part.end()},
            onDevice.narrow(0, static_cast<std::int64_t>(first), std::ssize(part))};
}

DevicePack::DevicePack(const TrainingJob &job, const Hardware &hardware)
    : DevicePack(
          job, hardware.gpu ? at::kCUDA : at::kCPU,
          job.pack.samples().size() * job.pack.imageSize() * job.pack.imageSize()
                  * (job.masks ? 2 : 1)
              <= (hardware.gpu ? hardware.memoryBytes / packsInGpuMemory : mostBytesInMemory))
{}

DevicePack::DevicePack(const TrainingJob &job, at::Device device, bool resident)
    : m_job(job), m_labels(labelsOf(job.pack, job.pack.all()).to(device)),
      m_residentPixels(resident ? copyToDevice(job.pack, device) : at::Tensor()),
      m_residentMasks(resident && job.masks ? copyToDevice(*job.masks, device) : at::Tensor())
{}

Batch DevicePack::batch(const Selection &images) const
{
    return {greyOf(fetch(m_job.pack, m_residentPixels, images)), labels(images)};
}

at::Tensor DevicePack::labels(const Selection &images) const
{
    return m_job.masks ? fetch(*m_job.masks, m_residentMasks, images).squeeze(1).to(at::kLong)
                       : m_labels.index_select(0, images.onDevice);
}

Batch augment(const Batch &batch, const Augmentation &settings)
{
    const at::Tensor &images = batch.grey;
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
    constexpr int nearest = 1;
    const int padding = black ? 0 : 2; // Zeros, or reflection.
    const at::Tensor grid = at::affine_grid_generator(transforms, images.sizes(), false);
    at::Tensor result = at::grid_sampler(images, grid, bilinear, padding, false);
    at::Tensor labels = batch.labels;
    if (labels.dim() == 3) {
        const at::Tensor masks = labels.unsqueeze(1).type_as(images);
        labels = at::grid_sampler(masks, grid, nearest, padding, false).squeeze(1).type_as(labels);
    }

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
    return {(result + at::randn_like(result) * noise).clamp(0, 1) * scanned, labels};
}

void seedTorch(std::initializer_list<int> stream)
{
    at::manual_seed(Random(stream).next());
}

at::Tensor labelsOf(const ImagePack &pack, const Indices &indices)
{
    std::vector<std::int64_t> labels;
    for (const std::size_t index : indices)
        labels.push_back(pack.samples()[index].label);
    return at::tensor(labels);
}

at::Tensor featuresOf(TorchNetwork &network, const DevicePack &pack, const Indices &indices,
                      const std::optional<Augmentation> &augmentation, const Progress &progress)
{
    const bool cpu = pack.device().is_cpu();
    const std::size_t batchSize = cpu ? 4 : 64;
    const Selection all = pack.select(indices);
    at::Tensor features;
    std::once_flag allocated; // The first batch to finish gives the shape.
    std::vector<at::Tensor> batches((indices.size() + batchSize - 1) / batchSize);
    const auto draw = [&](std::size_t batch) {
        const OneCore oneCore;
        const std::size_t first = batch * batchSize;
        progress.report(Stage::Features, first, indices.size());
        const Batch read =
            pack.batch(all.slice(first, std::min(batchSize, indices.size() - first)));
        batches[batch] = augmentation ? augment(read, *augmentation).grey : read.grey;
    };
    const auto compute = [&](std::size_t batch) {
        const OneCore oneCore;
        const at::NoGradGuard noGradients;
        const at::Tensor images = std::move(batches[batch]);
        at::Tensor own = network.features(images);
        if (network.spec.averageMirror)
            own = mirrorMean(own, network.features(images.flip(3)));
        std::call_once(allocated, [&] {
            std::vector<std::int64_t> shape = own.sizes().vec();
            shape.front() = std::ssize(indices);
            features = own.new_empty(shape);
        });
        features.narrow(0, static_cast<std::int64_t>(batch * batchSize), own.size(0)).copy_(own);
    };

    network.eval();
    if (cpu) {
        network.useFastKernels(true);
        const auto release = c10::make_scope_exit([&] { network.useFastKernels(false); });
        inParallel(batches.size(), draw, compute);
    } else {
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            draw(batch);
            compute(batch);
        }
    }
    return features;
}

at::Tensor logitsOf(TorchNetwork &network, const DevicePack &pack, const Indices &indices,
                    const Progress &progress)
{
    const at::NoGradGuard noGradients;
    return network.head->logits(featuresOf(network, pack, indices, std::nullopt, progress));
}

} // namespace sonograde
