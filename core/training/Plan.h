#pragma once

#include "core/nn/NetworkSpec.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sonograde {

/// What lies round an image: black, as round a scan area, or more tissue, as round a crop.
enum class Surround : std::uint8_t { Black, Mirrored };

constexpr auto namesOf(Surround)
{
    return std::to_array<std::string_view>({"black", "mirrored"});
}

/// Random changes to a training image. The defaults are Li's (Table 5); crop and flip are ours.
struct Augmentation
{
    /// The chance that each change but the crop and the flip is applied to an image.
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
    /// The central share of the side that every crop contains: the reader's box.
    double keep = 0;
    /// The largest relative change of width against height.
    double stretch = 0;
    /// The grey curve's exponent lies within this much of 1, on a logarithmic scale.
    double gamma = 0;
    /// The largest share of a blurred copy that is mixed in, or taken away to sharpen.
    double blur = 0;
    /// The largest relative change of gain from the middle of the image to its top or its bottom.
    double depthGain = 0;
    /// The largest share of the echoes that a rib's shadow takes.
    double shadow = 0;
    /// The largest share of a beam's width, and half as much of its depth, that is cut away.
    double narrowing = 0;
    /// For inputs that are ranks: they are ranked again after the other changes.
    bool rankAgain = false;
    Surround surround = Surround::Black;

    static void fields(auto &self, auto &&field)
    {
        field("probability", self.probability);
        field("noise", self.noise);
        field("jitter", self.jitter);
        field("rotation_degrees", self.rotationDegrees);
        field("scaling", self.scaling);
        field("crop", self.crop);
        field("flip", self.flip);
        field("keep", self.keep);
        field("stretch", self.stretch);
        field("gamma", self.gamma);
        field("blur", self.blur);
        field("depth_gain", self.depthGain);
        field("shadow", self.shadow);
        field("narrowing", self.narrowing);
        field("rank_again", self.rankAgain);
        field("surround", self.surround);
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

/// Step divides the learning rate by ten at intervals. Cosine rises over the first tenth of the
/// run, then falls to nothing.
enum class Schedule : std::uint8_t { Constant, Step, Cosine };

constexpr auto namesOf(Schedule)
{
    return std::to_array<std::string_view>({"constant", "step", "cosine"});
}

/// Auto is bfloat16 on a GPU that has it, and otherwise float32.
enum class Precision : std::uint8_t { Auto, Float32, BFloat16 };

constexpr auto namesOf(Precision)
{
    return std::to_array<std::string_view>({"auto", "float32", "bfloat16"});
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
    /// One in this many training patients is set aside to choose the checkpoint. With 0, the last
    /// epoch is kept.
    int validationOneIn = 5;
    /// The checkpoint is the epoch that ends the run of this many with the lowest validation loss.
    int rollingEpochs = 5;
    Schedule schedule = Schedule::Constant;
    int stepEpochs = 35;
    /// How many times an epoch shows each image, each time augmented afresh.
    int repeats = 1;
    /// The share of the head's inputs that is dropped.
    double dropout = 0;
    /// What a missed "yes" costs, against 1 for a false one.
    double positiveWeight = 1;
    Precision precision = Precision::Auto;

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
        field("schedule", self.schedule);
        field("step_epochs", self.stepEpochs);
        field("repeats", self.repeats);
        field("dropout", self.dropout);
        field("positive_weight", self.positiveWeight);
        field("precision", self.precision);
    }

    /// The learning rate after `elapsed` epochs, which may be a fraction.
    double rateAt(double elapsed) const;
};

/// Which networks make the model. None: one, refitted on all patients. Folds: each fold's own.
/// All: several, each refitted on all patients.
enum class Ensemble : std::uint8_t { None, Folds, All };

constexpr auto namesOf(Ensemble)
{
    return std::to_array<std::string_view>({"none", "folds", "all"});
}

/// The `training` part of a recipe: a probe, tuning, or a probe and then tuning.
struct Plan
{
    int seed = 1;
    /// 0 does without cross-validation.
    int folds = 5;
    Ensemble ensemble = Ensemble::None;
    /// Of an ensemble on all patients.
    int members = 5;
    /// One in this many patients is kept from every network, to measure the finished model.
    int reserveOneIn = 0;
    /// Replaces the network's grey mean and deviation with the training images' own.
    bool cohortGrey = false;
    Augmentation augmentation;
    std::optional<Probe> probe;
    std::optional<Tuning> tuning;

    static void fields(auto &self, auto &&field)
    {
        field("seed", self.seed);
        field("folds", self.folds);
        field("ensemble", self.ensemble);
        field("members", self.members);
        field("reserve_one_in", self.reserveOneIn);
        field("cohort_grey", self.cohortGrey);
        field("augmentation", self.augmentation);
        field("probe", self.probe);
        field("tuning", self.tuning);
    }

    void validate(const NetworkSpec &network) const;
    /// With fewer, a fold or an inner split would be empty.
    int fewestPatients() const;
    /// How many networks are fitted on all patients.
    int refits() const;
};

} // namespace sonograde
