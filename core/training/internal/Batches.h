#pragma once

// Turning a pack's images into what a network learns from.

#include "core/base/Progress.h"
#include "core/nn/internal/Classifier.h"
#include "core/training/Device.h"
#include "core/training/ImagePack.h"
#include "core/training/Plan.h"

namespace sonograde {

/// A pack as a device sees it. One that fits is copied there once; a larger one is read as needed.
class DevicePack
{
public:
    /// Some of the pack's images, in an order that the device knows too.
    struct Order
    {
        Indices indices;
        at::Tensor onDevice;
    };

    DevicePack(const ImagePack &pack, const Hardware &hardware);
    DevicePack(const ImagePack &pack, at::Device device, bool resident);

    at::Device device() const { return m_labels.device(); }

    Order order(Indices indices) const;
    // Neither of these waits for the device.
    at::Tensor grey(const Order &order, std::size_t first, std::size_t count) const;
    at::Tensor labels(const Order &order, std::size_t first, std::size_t count) const;

private:
    const ImagePack &m_pack;
    at::Tensor m_labels;
    at::Tensor m_pixels;
};

/// Changes each of N×1×S×S images in 0–1 on its own, drawing from LibTorch's generator. With a
/// black surround, black stays black.
at::Tensor augment(const at::Tensor &images, const Augmentation &settings);

/// Seeds LibTorch's generators with the stream that these numbers name.
void seedTorch(std::initializer_list<int> stream);

at::Tensor labelsOf(const ImagePack &pack, std::span<const std::size_t> indices);

/// The pooled features of some of the pack's images in evaluation mode, one row each, on the CPU.
at::Tensor pooledFeatures(Classifier &classifier, const DevicePack &pack, const Indices &indices,
                          const std::optional<Augmentation> &augmentation,
                          const Progress &progress);

at::Tensor logitsOf(Classifier &classifier, const DevicePack &pack, const Indices &indices,
                    const Progress &progress);

} // namespace sonograde
