#pragma once

// Turning a pack's images into what a network learns from.

#include "core/nn/internal/TorchNetwork.h"
#include "core/training/CrossValidation.h"

namespace sonograde {

at::Tensor tensorOf(const Indices &indices);
at::Tensor labelsOf(const ImagePack &pack, const Indices &indices);

/// Positions in a pack, also held on the device.
struct Selection
{
    Indices indices;
    at::Tensor onDevice;

    Selection slice(std::size_t first, std::size_t count) const;
};

struct Batch
{
    /// N×1×S×S, in 0–1.
    at::Tensor grey;
    /// N, or N×S×S if the job has masks.
    at::Tensor labels;
};

/// A job's images and labels on a device. A pack that fits is copied there once, which makes it
/// resident. A larger one is read as needed.
class DevicePack
{
public:
    DevicePack(const TrainingJob &job, const Hardware &hardware);
    DevicePack(const TrainingJob &job, at::Device device, bool resident);

    at::Device device() const { return m_labels.device(); }
    Selection select(const Indices &indices) const
    {
        return {indices, tensorOf(indices).to(device())};
    }
    // Neither of these waits for the device.
    at::Tensor labels(const Selection &images) const;
    Batch batch(const Selection &images) const;

private:
    const TrainingJob &m_job;
    at::Tensor m_labels;
    at::Tensor m_residentPixels;
    at::Tensor m_residentMasks;
};

/// Changes each image at random, drawing from LibTorch's generator. Masks move with their images.
/// With a black surround, black stays black.
Batch augment(const Batch &batch, const Augmentation &settings);

/// Seeds LibTorch's generators with the stream that these numbers name.
void seedTorch(std::initializer_list<int> stream);

/// The head's features of some of the pack's images in evaluation mode, on the pack's device.
at::Tensor featuresOf(TorchNetwork &network, const DevicePack &pack, const Indices &indices,
                      const std::optional<Augmentation> &augmentation, const Progress &progress);
at::Tensor logitsOf(TorchNetwork &network, const DevicePack &pack, const Indices &indices,
                    const Progress &progress);

} // namespace sonograde
