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

std::vector<int> stageChannels(Family family, const std::vector<int> &blocks, int width)
{
    std::vector<int> channels;
    for (int stage = 0; stage < std::ssize(blocks); ++stage) {
        switch (family) {
        case Family::Basic:
            channels.push_back(width << stage);
            break;
        case Family::Bottleneck:
        case Family::SqueezeExcite:
            channels.push_back(4 * width << stage);
            break;
        case Family::Dense:
            channels.push_back((stage == 0 ? width : channels.back() / 2)
                               + blocks[stage] * ((width + 1) / 2));
            break;
        case Family::Efficient:
            channels.push_back(efficientChannels(stage, width) * (stage == 6 ? 4 : 1));
            break;
        case Family::Vgg:
            channels.push_back(width << std::min(stage, 3));
            break;
        }
    }
    return channels;
}

} // namespace sonograde
