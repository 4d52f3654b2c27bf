#pragma once

// What a reader measures on a frame.

#include "core/preprocess/ScanArea.h"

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

/// Two circles of one size: in the liver, and in the kidney's cortex at the same depth.
struct RegionPair
{
    Point liver;
    std::optional<Point> kidney;
    double radius = 0;
    /// Empty until both are placed where they can be measured.
    std::optional<double> index;

    static void fields(auto &self, auto &&field)
    {
        field("liver", self.liver); // The organ, not a task.
        field("kidney", self.kidney);
        field("radius", self.radius);
        field("index", self.index);
    }
    bool operator==(const RegionPair &) const = default;
};

/// The liver's mean grey level over the kidney's, from the pixels whose middles lie in each circle.
/// Throws the reason where that would mislead. With no `beams`, the whole frame is taken as one.
double hepatorenalIndex(const cv::Mat &frame, const std::vector<Outline> &beams,
                        const RegionPair &pair);

} // namespace sonograde
