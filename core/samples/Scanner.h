#pragma once

#include "core/imaging/Study.h"
#include "core/samples/Anatomy.h"

namespace sonograde {

struct Screen
{
    cv::Mat pixels;
    std::vector<Region> regions;
    /// For a dual screen, the first column of the right-hand beam.
    std::optional<int> splitX;
};

/// Scans one slice, or two side by side, with a convex probe, and lays out a scanner's screen with
/// `caption` in its title bar. The speckle comes from random scatterers that interfere, as real
/// speckle does, so it widens with depth and has Rayleigh's distribution.
Screen scan(const std::vector<Slice> &slices, const std::string &caption, std::uint64_t seed);

} // namespace sonograde
