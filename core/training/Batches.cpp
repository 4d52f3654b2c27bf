#include "core/training/internal/Batches.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <c10/util/ScopeExit.h>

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
