#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace sonograde {

class OverlayLayers;

/// Finds what has been drawn over a scan. It can be used from several threads at once.
class OverlayNetwork
{
public:
    /// A picture's sides must be multiples of this.
    static constexpr int sideStep = 16;
    /// The side of a cell of `lettering`, in pixels.
    static constexpr int cell = 4;

    explicit OverlayNetwork(const std::filesystem::path &weights);

    /// Logits, row by row.
    struct Output
    {
        /// For each pixel, that it is ink or a label.
        std::vector<float> drawn;
        /// For each cell, that it lies in a line of text.
        std::vector<float> lettering;
    };
    /// `pixels` has two bytes for each pixel: its grey level, and how far it is from being grey.
    Output infer(std::span<const std::uint8_t> pixels, int height, int width) const;

private:
    std::shared_ptr<OverlayLayers> m_layers;
};

} // namespace sonograde
