#pragma once

// The hepatorenal index, and the regions that it is measured in.

#include "core/anatomy/Ground.h"

namespace sonograde {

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

/// A typical pair among the best that a panel has room for, in the frame's pixels.
std::optional<RegionPair> placeRegions(const Panel &panel, const Ground &ground);

/// Whether both lie in this beam, and clearly not at one depth.
bool atTwoDepths(const RegionPair &pair, const Outline &beam);

/// The liver's mean grey level over the kidney's, from the pixels whose middles lie in each circle
/// and that nothing is drawn over. Throws the reason where that would mislead. With no `beams`, the
/// whole frame is taken as one.
double hepatorenalIndex(const cv::Mat &frame, const std::vector<Outline> &beams,
                        const RegionPair &pair);

} // namespace sonograde
