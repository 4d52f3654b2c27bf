#pragma once

// The steps that CrossValidation.cpp puts together.

#include "core/nn/internal/Classifier.h"
#include "core/training/CrossValidation.h"
#include "core/training/Folds.h"

namespace sonograde {

/// Changes each of N×1×S×S images in 0–1 on its own, drawing from LibTorch's generator. Black,
/// which is what lies outside the scan area, stays black.
at::Tensor augment(const at::Tensor &images, const Augmentation &settings);

/// Seeds LibTorch's generators with the stream that these numbers name.
void seedTorch(std::initializer_list<int> stream);

at::Tensor labelsOf(const ImagePack &pack, std::span<const std::size_t> indices);

/// The pooled features of some of the pack's images in evaluation mode, one row each, on the CPU.
at::Tensor pooledFeatures(Classifier &classifier, const ImagePack &pack, const Indices &indices,
                          const std::optional<Augmentation> &augmentation,
                          const Progress &progress);

at::Tensor logitsOf(Classifier &classifier, const ImagePack &pack, const Indices &indices,
                    const Progress &progress);

/// Sets the classifier's head and feature statistics from the `among` columns of `features`, which
/// is copies × images × features with the unchanged images first. Returns the chosen penalty.
double fitProbe(Classifier &classifier, const at::Tensor &features, const ImagePack &pack,
                const Indices &among, const Probe &probe, int seed);

struct TuningRun
{
    const TrainingJob &job;
    Tuning settings;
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

} // namespace sonograde
