#pragma once

// The steps that CrossValidation.cpp puts together.

#include "core/training/CrossValidation.h"
#include "core/training/Folds.h"
#include "core/training/internal/Batches.h"

namespace sonograde {

/// Sets the classifier's head and feature statistics from the `among` columns of `features`, which
/// is copies × images × features with the unchanged images first. Returns the chosen penalty.
double fitProbe(Classifier &classifier, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed);

/// With the backbone's weights, if it has any. The rest come from LibTorch's generator: seed it
/// first.
std::shared_ptr<Classifier> startingFrom(const StoredNetwork &backbone, at::Device device);

/// Whether the backbone is to be trained in bfloat16.
bool isReduced(const std::optional<Tuning> &tuning, const Hardware &hardware);

/// The loss of one batch, with the backbone in bfloat16 if `reduced`. The head stays in float32.
at::Tensor trainingLoss(const Classifier &classifier, const at::Tensor &grey,
                        const at::Tensor &labels, const Tuning &settings, bool reduced);

struct TuningRun
{
    const TrainingJob &job;
    const DevicePack &pack;
    Tuning settings;
    bool reduced = false;
    /// Names the run in events and seeds.
    int fold = 0;
    /// Trains on `kept`. With nothing held out, the last epoch is the checkpoint.
    Split split;
    std::filesystem::path checkpoint;
};

/// Leaves the classifier with the best epoch's weights, and returns that epoch, counted from 1.
int tune(Classifier &classifier, const TuningRun &run, const Progress &progress);

/// The epoch, counted from 1, that ends the `window` epochs with the lowest mean loss. Until there
/// are that many, it is the latest.
int bestEpoch(std::span<const double> losses, int window);

/// Turns an allocator's failure, on either device, into advice.
template <typename Work>
auto withinMemory(const TrainingJob &job, const Work &work)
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
