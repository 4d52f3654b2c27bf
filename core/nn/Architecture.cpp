#include "core/nn/Architecture.h"

#include <algorithm>

namespace sonograde {

const Blueprint &blueprintOf(Architecture architecture)
{
    static const std::array<Blueprint, namesOf(Architecture{}).size()> blueprints{{
        {Family::Basic, {2, 2, 2, 2}, "timm/resnet18.tv_in1k"},
        {Family::Basic, {3, 4, 6, 3}, "timm/resnet34.tv_in1k"},
        {Family::Bottleneck, {3, 4, 6, 3}, "timm/resnet50.tv_in1k"},
        {Family::Bottleneck, {3, 8, 36, 3}, "timm/resnet152.tv_in1k"},
        {Family::SqueezeExcite, {3, 4, 6, 3}, "timm/legacy_seresnet50.in1k"},
        {Family::SqueezeExcite, {3, 8, 36, 3}, "timm/legacy_seresnet152.in1k"},
        {Family::Dense, {6, 12, 48, 32}, "timm/densenet201.tv_in1k"},
        {Family::Efficient, {4, 7, 7, 10, 10, 13, 4}, "timm/tf_efficientnet_b7.ra_in1k"},
        {Family::Vgg, {2, 2, 4, 4, 4}, "timm/vgg19.tv_in1k"},
    }};
    return blueprints.at(static_cast<std::size_t>(architecture));
}

int efficientChannels(int stage, int width)
{
    constexpr std::array published{32, 48, 80, 160, 224, 384, 640};
    return std::max(4, published.at(stage) * width / 64);
}

} // namespace sonograde
