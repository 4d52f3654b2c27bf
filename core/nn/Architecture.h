#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sonograde {

/// Li's network, and those of Zhou's comparison.
enum class Architecture : std::uint8_t {
    ResNet18,
    ResNet34,
    ResNet50,
    ResNet152,
    SeResNet50,
    SeResNet152,
    DenseNet201,
    EfficientNetB7,
    Vgg19,
};

constexpr auto namesOf(Architecture)
{
    return std::to_array<std::string_view>({"resnet18", "resnet34", "resnet50", "resnet152",
                                            "seresnet50", "seresnet152", "densenet201",
                                            "efficientnet-b7", "vgg19"});
}

/// Architectures of one family differ only in how many blocks each stage has.
enum class Family : std::uint8_t { Basic, Bottleneck, SqueezeExcite, Dense, Efficient, Vgg };

struct Blueprint
{
    Family family = Family::Basic;
    std::vector<int> blocks;
    /// The Hugging Face repository of its ImageNet weights.
    std::string_view imageNet;
};

const Blueprint &blueprintOf(Architecture architecture);

/// EfficientNet-B7's channels before its last convolution (Tan and Le 2019), scaled by `width`.
int efficientChannels(int stage, int width);

} // namespace sonograde
