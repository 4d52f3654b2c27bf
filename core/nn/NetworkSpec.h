#pragma once

#include <vector>

namespace sonograde {

/// The shape of a network and of its input. The defaults are Li's ResNet-18.
struct NetworkSpec
{
    /// Residual blocks in each stage: {2, 2, 2, 2} is ResNet-18 and {3, 4, 6, 3} ResNet-34.
    std::vector<int> blocks{2, 2, 2, 2};
    /// Channels of the first stage. Each later stage doubles them.
    int width = 64;
    /// How many stages, counted back from the last, the head reads.
    int headStages = 1;
    /// One sigmoid output for each boundary between ordered classes.
    int outputs = 3;
    int inputSize = 256;
    /// Of grey levels scaled to 0–1. The defaults are ImageNet's, averaged over its channels.
    double greyMean = 0.449;
    double greyDeviation = 0.226;

    static void fields(auto &self, auto &&field)
    {
        field("blocks", self.blocks);
        field("width", self.width);
        field("head_stages", self.headStages);
        field("outputs", self.outputs);
        field("input_size", self.inputSize);
        field("grey_mean", self.greyMean);
        field("grey_deviation", self.greyDeviation);
    }

    int stages() const { return static_cast<int>(blocks.size()); }
    /// The length of the vector that the head reads.
    int features() const;
    void validate() const;
};

} // namespace sonograde
