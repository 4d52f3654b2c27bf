#pragma once

#include "core/anatomy/Organs.h"
#include "core/imaging/Study.h"
#include "core/tasks/samples/Anatomy.h"

#include <opencv2/core.hpp>

namespace sonograde {

/// B differs from A as one maker's preset does from another's. C differs more: it is brighter and
/// harsher, with coarser speckle.
enum class SimulatedScanner : std::uint8_t { A, B, C };

constexpr auto namesOf(SimulatedScanner)
{
    return std::to_array<std::string_view>({"a", "b", "c"});
}

struct Screen
{
    cv::Mat pixels;
    std::vector<Region> regions;
    /// For a dual screen, the first column of the right-hand beam.
    std::optional<int> splitX;
    /// The truth.
    std::vector<OrganOutline> outlines;
};

/// Grey levels for echo levels in decibels, a column for each beam. The speckle comes from random
/// scatterers that interfere, as real speckle does, so it has Rayleigh's distribution.
cv::Mat speckled(const cv::Mat &levels, SimulatedScanner scanner, cv::RNG &random);

/// A screen with no scan on it yet: `caption` in its title bar, and `settings` down its side.
Screen blankScreen(int width, const std::string &caption,
                   std::initializer_list<const char *> settings);

/// Scans one slice, or two side by side, with a convex probe.
Screen scan(const std::vector<Slice> &slices, const std::string &caption, std::uint64_t seed,
            SimulatedScanner scanner = SimulatedScanner::A);

} // namespace sonograde
