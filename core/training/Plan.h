#pragma once

#include "core/nn/NetworkSpec.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sonograde {

/// Random changes to a training image. The defaults are Li's (Table 5); crop and flip are ours.
struct Augmentation
{
    /// The chance that each of noise, jitter, rotation and scaling is applied to an image.
    double probability = 0.5;
    /// The largest deviation of added Gaussian noise, on a 0–1 grey scale.
    double noise = 0.01;
    /// The largest relative change of brightness, and of contrast.
    double jitter = 0.2;
    double rotationDegrees = 10;
    double scaling = 0.1;
    /// The smallest side of a random square crop, as a share of the image's.
    double crop = 0.7;
    bool flip = false;

    static void fields(auto &self, auto &&field)
    {
        field("probability", self.probability);
        field("noise", self.noise);
        field("jitter", self.jitter);
        field("rotation_degrees", self.rotationDegrees);
        field("scaling", self.scaling);
        field("crop", self.crop);
        field("flip", self.flip);
    }
};

/// Fits the head alone, to convergence, on the frozen backbone's standardised features.
struct Probe
{
    /// Augmented copies of each image to learn from, beside the image itself.
    int copies = 3;
    /// L2 penalties to choose from, by cross-validation among the training patients.
    std::vector<double> penalties{3, 1, 0.3, 0.1, 0.03, 0.01};
    int innerFolds = 5;

    static void fields(auto &self, auto &&field)
    {
        field("copies", self.copies);
        field("penalties", self.penalties);
        field("inner_folds", self.innerFolds);
    }
};

enum class Optimiser : std::uint8_t { Sgd, AdamW };

constexpr auto namesOf(Optimiser)
{
    return std::to_array<std::string_view>({"sgd", "adamw"});
}

/// Gradient descent through the network. The defaults are Li's (Table 5); the momentum is ours.
struct Tuning
{
    int epochs = 120;
    int batchSize = 32;
    Optimiser optimiser = Optimiser::Sgd;
    double learningRate = 5e-4;
    double momentum = 0.9;
    double weightDecay = 1e-4;
    /// With any above zero, the stem and that many stages keep their weights.
    int frozenStages = 0;
    bool freezeBatchNorm = false;
    /// One in this many training patients is set aside to choose the checkpoint.
    int validationOneIn = 5;
    /// The checkpoint is the epoch that ends the run of this many with the lowest validation loss.
    int rollingEpochs = 5;

    static void fields(auto &self, auto &&field)
    {
        field("epochs", self.epochs);
        field("batch_size", self.batchSize);
        field("optimiser", self.optimiser);
        field("learning_rate", self.learningRate);
        field("momentum", self.momentum);
        field("weight_decay", self.weightDecay);
        field("frozen_stages", self.frozenStages);
        field("freeze_batch_norm", self.freezeBatchNorm);
        field("validation_one_in", self.validationOneIn);
        field("rolling_epochs", self.rollingEpochs);
    }
};

/// The `training` part of a recipe: a probe, tuning, or a probe and then tuning.
struct Plan
{
    int seed = 1;
    int folds = 5;
    Augmentation augmentation;
    std::optional<Probe> probe;
    std::optional<Tuning> tuning;

    static void fields(auto &self, auto &&field)
    {
        field("seed", self.seed);
        field("folds", self.folds);
        field("augmentation", self.augmentation);
        field("probe", self.probe);
        field("tuning", self.tuning);
    }

    void validate(const NetworkSpec &network) const;
    /// With fewer, a fold or an inner split would be empty.
    int fewestPatients() const;
};

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

constexpr auto namesOf(Device)
{
    return std::to_array<std::string_view>({"auto", "cpu", "cuda"});
}

} // namespace sonograde
