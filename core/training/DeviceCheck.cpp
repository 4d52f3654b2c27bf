#include "core/training/DeviceCheck.h"

#include "core/training/internal/Steps.h"

#include <chrono>

namespace sonograde {
namespace {

// Rounding alone stays well inside these; a wrong kernel or layout gives errors near 1.
constexpr double float32Tolerance = 0.02;
constexpr double bfloat16LossTolerance = 0.1;

std::shared_ptr<TorchNetwork> startingNetwork(const TrainingJob &job, at::Device device)
{
    seedTorch({job.plan.seed});
    return startingFrom(job.backbones.front(), device);
}

Indices firstImages(const TrainingJob &job, std::size_t most)
{
    Indices indices = job.pack.all();
    indices.resize(std::min(indices.size(), most));
    return indices;
}

/// Does the work once to set up its kernels, and then times it.
double secondsPerImage(const Indices &warmUp, const Indices &timed,
                       const std::function<void(const Indices &)> &work)
{
    work(warmUp);
    const auto start = std::chrono::steady_clock::now();
    work(timed);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / static_cast<double>(timed.size());
}

/// The loss, and all gradients in one vector.
std::pair<double, at::Tensor> oneStep(const TrainingJob &job, at::Device device, bool bfloat16)
{
    const DevicePack pack(job, device, false);
    const auto network = startingNetwork(job, device);
    const at::Tensor loss =
        trainingLoss(*network, pack.batch(pack.select(firstImages(job, 8))), {}, bfloat16);
    loss.backward();
    std::vector<at::Tensor> gradients;
    for (const at::Tensor &parameter : network->parameters())
        gradients.push_back(parameter.grad().flatten().cpu());
    return {loss.item<double>(), at::cat(gradients)};
}

double trainingRate(const TrainingJob &job, const Hardware &hardware, std::size_t images)
{
    const DevicePack pack(job, hardware);
    Tuning tuning = job.plan.tuning.value_or(Tuning{});
    tuning.epochs = 1;
    tuning.repeats = 1;
    const std::filesystem::path checkpoint = job.folder / "check.checkpoint";
    const auto network = startingNetwork(job, pack.device());
    const auto epoch = [&](const Indices &kept) {
        tune(*network,
             {job, pack, tuning, usesBFloat16(tuning, hardware), 0, {kept, {}}, checkpoint}, {});
        std::filesystem::remove(checkpoint);
    };
    std::filesystem::create_directories(job.folder);
    return 1 / secondsPerImage(firstImages(job, images), firstImages(job, images), epoch);
}

Pace paceOf(const TrainingJob &job)
{
    const Hardware hardware = hardwareFor(job.device);
    const DevicePack pack(job, hardware.gpu ? at::kCUDA : at::kCPU, false);
    const Tuning tuning = job.plan.tuning.value_or(Tuning{});
    // A CPU gains little from a large batch, and may not have the memory for one.
    const Indices some = firstImages(job, hardware.gpu ? tuning.batchSize : 4);
    // Enough to use several cores, and to outweigh the cost of preparing the fast kernels.
    const Indices many = firstImages(job, 48);
    const auto backbones = static_cast<double>(job.backbones.size());
    Pace pace;
    for (const StoredNetwork &backbone : job.backbones) {
        const auto network = startingFrom({backbone.spec, {}}, pack.device());
        const auto forward = [&](const Indices &images) {
            // The copy to the CPU waits for the device.
            featuresOf(*network, pack, images, job.plan.augmentation, {}).cpu();
        };
        pace.forwardSeconds +=
            secondsPerImage(hardware.gpu ? many : some, many, forward) / backbones;
        if (!job.plan.tuning)
            continue;
        network->train();
        const auto step = [&](const Indices &images) {
            const Batch batch = pack.batch(pack.select(images));
            trainingLoss(*network, batch, tuning, usesBFloat16(tuning, hardware)).backward();
            network->head->parameters().front().grad().cpu();
        };
        pace.trainingSeconds += secondsPerImage(some, some, step) / backbones;
    }
    return pace;
}

DeviceCheck compareWithCpu(const TrainingJob &job, std::size_t images)
{
    const Hardware hardware = hardwareFor(job.device);
    const auto reference = oneStep(job, at::kCPU, false);
    const auto deviation = [&](bool bfloat16) {
        const auto [loss, gradients] = oneStep(job, hardware.gpu ? at::kCUDA : at::kCPU, bfloat16);
        return Deviation{
            std::abs(loss / reference.first - 1),
            ((gradients - reference.second).norm() / reference.second.norm()).item<double>()};
    };

    // By default a GPU's float32 convolutions keep only ten bits of each number.
    at::Context &context = at::globalContext();
    context.setAllowTF32CuDNN(false);
    DeviceCheck check{hardware.name, deviation(false), deviation(true)};
    context.setAllowTF32CuDNN(true);
    context.setBenchmarkCuDNN(true);
    check.agrees = std::max(check.float32.loss, check.float32.gradients) < float32Tolerance
                   && check.bfloat16.loss < bfloat16LossTolerance;
    check.imagesPerSecond = trainingRate(job, hardware, images);
    return check;
}

} // namespace

Pace measurePace(const TrainingJob &job)
{
    return reportingOutOfMemory(job, [&] { return paceOf(job); });
}

DeviceCheck checkDevice(const TrainingJob &job, std::size_t images)
{
    return reportingOutOfMemory(job, [&] { return compareWithCpu(job, images); });
}

} // namespace sonograde
