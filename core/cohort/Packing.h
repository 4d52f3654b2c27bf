#pragma once

#include "core/cohort/Manifest.h"
#include "core/cohort/Recipe.h"
#include "core/imaging/Study.h"

namespace sonograde {

/// Where one image of a pack came from.
struct PackedImage
{
    std::size_t row = 0;
    /// The two sides of a dual screen are separate acquisitions.
    int panel = 0;
};

struct PackedCohort
{
    /// In the pack's order.
    std::vector<PackedImage> images;
    bool simulated = false;
    /// Rows that could not be read, or had no plain B-mode scan area.
    std::vector<Skipped> skipped;
};

/// Writes an image pack into `folder`. Patients who share an identical image become one patient
/// there, so that it cannot be on both sides of a split.
PackedCohort packCohort(const Manifest &manifest, const std::vector<Label> &labels,
                        const Recipe &recipe, const std::filesystem::path &folder,
                        const Progress &progress);

} // namespace sonograde
