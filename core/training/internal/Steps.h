#pragma once

#include "core/training/Folds.h"
#include "core/training/internal/Batches.h"

namespace sonograde {

/// Fits the head to the images `among`, and returns the chosen penalty. `features` is
/// copies × images × features on the CPU, and its first copy is not augmented.
double fitProbe(PooledHead &head, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed);

/// Loads the backbone's weights, if it has any. The others are random, so call seedTorch() first.
std::shared_ptr<TorchNetwork> startingFrom(const StoredNetwork &backbone, at::Device device);

bool usesBFloat16(const std::optional<Tuning> &tuning, const Hardware &hardware);

/// The loss of one batch, computed up to the head's features in bfloat16 if that is asked for.
at::Tensor trainingLoss(const TorchNetwork &network, const Batch &batch, const Tuning &settings,
                        bool bfloat16);

struct TuningRun
{
    const TrainingJob &job;
    const DevicePack &pack;
    Tuning settings;
    bool bfloat16 = false;
    /// Names the run in events and seeds.
    int fold = 0;
    /// Trains on `kept`. With nothing held out, the last epoch is the checkpoint.
    Split split;
    std::filesystem::path checkpoint;
};

/// Leaves the network with the best epoch's weights, and returns that epoch, counted from 1.
int tune(TorchNetwork &network, const TuningRun &run, const Progress &progress);

/// The epoch, counted from 1, that ends the `window` epochs with the lowest mean loss. Until there
/// are that many, it is the latest.
int bestEpoch(std::span<const double> losses, int window);

/// Reports a failed allocation, on either device, as OutOfMemory.
template <typename Work>
auto reportingOutOfMemory(const TrainingJob &job, const Work &work)
{
    const auto advice = [&] {
        return Error(Code::OutOfMemory, job.plan.tuning.value_or(Tuning{}).batchSize,
                     job.pack.imageSize());
    };
    try {
        return work();
    } catch (const std::bad_alloc &) {
        throw advice();
    } catch (const c10::OutOfMemoryError &) {
        throw advice();
    } catch (const c10::Error &error) {
        if (error.msg().find("can't allocate memory") != std::string::npos)
            throw advice();
        throw;
    }
}

} // namespace sonograde
