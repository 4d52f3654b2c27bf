#pragma once

#include "core/training/CrossValidation.h"

namespace sonograde {

/// How far a device's results lie from the CPU's in float32, for the same weights and batch.
struct Deviation
{
    /// Relative errors.
    double loss = 0;
    double gradients = 0;

    static void fields(auto &self, auto &&field)
    {
        field("loss", self.loss);
        field("gradients", self.gradients);
    }
};

struct DeviceCheck
{
    std::string device;
    Deviation float32;
    Deviation bfloat16;
    /// Of whole training epochs, with augmentation and checkpoints, after one to warm up.
    double imagesPerSecond = 0;
    bool agrees = false;

    static void fields(auto &self, auto &&field)
    {
        field("device", self.device);
        field("float32", self.float32);
        field("bfloat16", self.bfloat16);
        field("images_per_second", self.imagesPerSecond);
        field("agrees", self.agrees);
    }
};

/// How long the device takes over one image.
struct Pace
{
    double forwardSeconds = 0;
    double trainingSeconds = 0;
};

/// Times a few small batches, as a mean over the job's backbones.
Pace measurePace(const TrainingJob &job);

/// Compares one training step of the job's first backbone on its device with the CPU's, then times
/// training there on at most `images` images an epoch.
DeviceCheck checkDevice(const TrainingJob &job, std::size_t images);

} // namespace sonograde
