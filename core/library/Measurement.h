#pragma once

#include "core/imaging/Study.h"

// What a reader measures on a frame.

namespace sonograde {

struct Caliper
{
    Point from;
    Point to;

    static void fields(auto &self, auto &&field)
    {
        field("from", self.from);
        field("to", self.to);
    }
    bool operator==(const Caliper &) const = default;
};

struct Length
{
    double value = 0;
    /// Otherwise it is in pixels.
    bool millimetres = false;
};

/// In millimetres only if both ends lie in one region that is calibrated both across and down. Two
/// panes can differ in scale, and the gap between them is no distance in the patient.
Length lengthOf(const Caliper &caliper, const std::vector<Region> &regions);

} // namespace sonograde
