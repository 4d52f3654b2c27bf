#include "core/training/DeviceCheck.h"

#include "core/training/internal/Steps.h"

#include <chrono>

namespace sonograde {
namespace {

// Rounding alone stays well inside these; a wrong kernel or layout gives errors near 1.
constexpr double float32Tolerance = 0.02;
constexpr double bfloat16LossTolerance = 0.1;

std::shared_ptr<Classifier> startingNetwork(const TrainingJob &job, at::Device device)
{
    seedTorch({job.plan.seed});
    return startingFrom(job.backbones.front(), device);
}

/// The loss, and all gradients in one vector.
std::pair<double, at::Tensor> oneStep(const TrainingJob &job, at::Device device, bool reduced)
{
    const DevicePack pack(job.pack, device, false);
    const DevicePack::Order order = pack.order(job.pack.all());
    const std::size_t count = std::min<std::size_t>(8, order.indices.size());
    const auto classifier = startingNetwork(job, device);
    const at::Tensor loss = trainingLoss(*classifier, pack.grey(order, 0, count),
                                         pack.labels(order, 0, count), {}, reduced);
    loss.backward();
    std::vector<at::Tensor> gradients;
    for (const at::Tensor &parameter : classifier->parameters())
        gradients.push_back(parameter.grad().flatten().cpu());
    return {loss.item<double>(), at::cat(gradients)};
}

double trainingRate(const TrainingJob &job, const Hardware &hardware, std::size_t images)
{
    const DevicePack pack(job.pack, hardware);
    Indices some = job.pack.all();
    some.resize(std::min(some.size(), images));
    const Tuning tuning = job.plan.tuning.value_or(Tuning{});
    TuningRun run{job,
                  pack,
                  tuning,
                  isReduced(tuning, hardware),
                  0,
                  {some, {}},
                  job.folder / "check.checkpoint"};
    run.settings.epochs = 1;
    run.settings.repeats = 1;
    std::filesystem::create_directories(job.folder);
    std::chrono::duration<double> time{};
    for (int pass = 0; pass < 2; ++pass) {
        const auto classifier = startingNetwork(job, pack.device());
        const auto start = std::chrono::steady_clock::now();
        tune(*classifier, run, {});
        time = std::chrono::steady_clock::now() - start;
        std::filesystem::remove(run.checkpoint);
    }
    return static_cast<double>(some.size()) / time.count();
}

Pace paceOf(const TrainingJob &job)
{
    const Hardware hardware = hardwareFor(job.device);
    const DevicePack pack(job.pack, hardware.gpu ? at::kCUDA : at::kCPU, false);
    const Tuning tuning = job.plan.tuning.value_or(Tuning{});
    const auto first = [&](std::size_t count) {
        Indices indices = job.pack.all();
        indices.resize(std::min(indices.size(), count));
        return indices;
    };
    // A CPU gains little from a large batch, and may not have the memory for one.
    const Indices some = first(hardware.gpu ? tuning.batchSize : 4);
    // Enough for several cores, and for folding the weights to count little.
    const Indices many = first(48);
    const auto perImage = [&](const Indices &timed,
                              const std::function<void(const Indices &)> &pass) {
        pass(hardware.gpu ? timed : some); // The first sets up its kernels.
        const auto start = std::chrono::steady_clock::now();
        pass(timed);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        return taken.count() / static_cast<double>(timed.size() * job.backbones.size());
    };
    Pace pace;
    for (const StoredNetwork &backbone : job.backbones) {
        Classifier classifier(backbone.spec);
        classifier.to(pack.device());
        pace.forwardSeconds += perImage(many, [&](const Indices &images) {
            pooledFeatures(classifier, pack, images, job.plan.augmentation, {});
        });
        if (!job.plan.tuning)
            continue;
        classifier.train();
        pace.trainingSeconds += perImage(some, [&](const Indices &images) {
            const DevicePack::Order order = pack.order(images);
            const at::Tensor loss = trainingLoss(classifier, pack.grey(order, 0, images.size()),
                                                 pack.labels(order, 0, images.size()), tuning,
                                                 isReduced(tuning, hardware));
            loss.backward();
            classifier.parameters().front().grad().cpu(); // Waits for the device.
        });
    }
    return pace;
}

DeviceCheck compareWithCpu(const TrainingJob &job, std::size_t images)
{
    const Hardware hardware = hardwareFor(job.device);
    const auto reference = oneStep(job, at::kCPU, false);
    const auto deviation = [&](bool reduced) {
        const auto [loss, gradients] = oneStep(job, hardware.gpu ? at::kCUDA : at::kCPU, reduced);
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
    return withinMemory(job, [&] { return paceOf(job); });
}

DeviceCheck checkDevice(const TrainingJob &job, std::size_t images)
{
    return withinMemory(job, [&] { return compareWithCpu(job, images); });
}

} // namespace sonograde
