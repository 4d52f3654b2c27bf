#pragma once

#include "core/anatomy/Regions.h"
#include "core/anatomy/Signs.h"
#include "core/preprocess/StepPictures.h"

namespace sonograde {

/// The numbers that come from a panel's organs.
struct Measures
{
    Signs signs;
    /// Of the automatic regions.
    std::optional<double> index;
};

/// All that an anatomy model finds in a panel. Without such a model, it is empty.
struct Anatomy
{
    Anatomy() = default;
    Anatomy(const Panel &panel, OrganMap found);

    OrganMap organs;
    /// The whole organs, in the frame's pixels.
    std::vector<Outline> liver;
    std::vector<Outline> kidney;
    /// Of the beam's area.
    double liverShare = 0;
    std::optional<RegionPair> regions;
    Measures measures;

    /// Lines round both organs.
    std::vector<Mark> marks() const;
};

/// Lines round where a sign is measured, in the frame's pixels.
std::vector<Mark> marksOf(Sign sign, const Panel &panel, const Anatomy &anatomy);
/// The circles, and an arc of equal depth through the first if `beam` is given.
std::vector<Mark> marksOf(const RegionPair &pair, const Outline &beam = {});
/// The beam alone, in BGR and at its standard size, with marks that are in the frame's pixels.
cv::Mat markedBeam(const Panel &panel, std::vector<Mark> marks);

/// Six of those, with English captions: the organs and the regions, and then each sign.
cv::Mat anatomySheet(const Panel &panel, const Anatomy &anatomy);

} // namespace sonograde
