#pragma once

#include "core/nn/Architecture.h"

#include <memory>

namespace sonograde {

/// Ordinal: a sigmoid for each boundary between ordered classes, so one for a yes or a no.
/// Classes: a softmax over classes that have no order. Pixels: such a softmax at every place.
enum class Head : std::uint8_t { Ordinal, Classes, Pixels };

constexpr auto namesOf(Head)
{
    return std::to_array<std::string_view>({"ordinal", "classes", "pixels"});
}

/// The shape of a network and of its input. The defaults are Li's ResNet-18.
struct NetworkSpec
{
    Architecture architecture = Architecture::ResNet18;
    /// Blocks in each stage, for a network cut shorter than the architecture's own.
    std::vector<int> blocks;
    /// Scales the channels of every layer. Pretrained weights need 64.
    int width = 64;
    /// How many stages, counted back from the last, the head reads.
    int headStages = 1;
    Head head = Head::Ordinal;
    int outputs = 3;
    int inputSize = 256;
    /// Of grey levels scaled to 0–1. The defaults are ImageNet's, averaged over its channels.
    double greyMean = 0.449;
    double greyDeviation = 0.226;
    /// First scales each image so that what is not black has the same mean, which undoes its gain.
    bool ownGain = false;
    /// Outside training, an image's logits are averaged with its mirror image's.
    bool averageMirror = false;

    static void fields(auto &self, auto &&field)
    {
        field("architecture", self.architecture);
        field("blocks", self.blocks);
        field("width", self.width);
        field("head_stages", self.headStages);
        field("head", self.head);
        field("outputs", self.outputs);
        field("input_size", self.inputSize);
        field("grey_mean", self.greyMean);
        field("grey_deviation", self.greyDeviation);
        field("own_gain", self.ownGain);
        field("average_mirror", self.averageMirror);
    }

    bool operator==(const NetworkSpec &) const = default;

    Family family() const { return blueprintOf(architecture).family; }
    const std::vector<int> &depths() const
    {
        return blocks.empty() ? blueprintOf(architecture).blocks : blocks;
    }
    int stages() const { return static_cast<int>(depths().size()); }
    /// The channels that leave each stage.
    std::vector<int> channels() const;
    /// The length of the vector that a pooled head reads.
    int features() const;
    void validate() const;
};

} // namespace sonograde
