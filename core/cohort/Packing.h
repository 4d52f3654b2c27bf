#pragma once

#include "core/cohort/Recipe.h"
#include "core/cohort/Rows.h"

#include <map>

namespace sonograde {

/// Where one image of a pack came from.
struct PackedImage
{
    std::size_t row = 0;
    /// The two sides of a dual screen are separate acquisitions.
    int panel = 0;
    Measures measures;
};

struct PackedCohort
{
    /// In the pack's order.
    std::vector<PackedImage> images;
    /// For each row of the manifest that could be read.
    std::map<std::size_t, std::string> fingerprints;
    bool simulated = false;
    /// Rows that could not be read, or were not fit to score.
    std::vector<Skipped> skipped;
    /// One for each pair of patients who share an image.
    std::vector<Reason> shared;
    /// Images whose signs come from a network that was trained on them.
    int outlinedInSample = 0;
};

/// How a recipe cuts a manifest's images. Gallbladders with no box columns are taken as cropped.
RowSettings rowSettings(const Recipe &recipe, const Manifest &manifest);
/// Null unless the recipe's task measures organs.
std::shared_ptr<const Outliner> outlinerFor(const Recipe &recipe);

/// The folder inside a pack that holds its masks, for an anatomy model.
constexpr auto masksFolder = "masks";
/// A row's outlines, drawn as that model is to learn them.
OrganMap outlinedOrgans(const Table &table, const PreparedRow &row, const Panel &panel, int side);

/// Writes an image pack into `folder`. Patients who share an identical image, or a value of the
/// recipe's `split_by` column, become one patient there, so that they cannot be on both sides of a
/// split. Throws SharedImageConflict if one image has two labels.
PackedCohort packCohort(const Manifest &manifest, const std::vector<Label> &labels,
                        const Recipe &recipe, const std::filesystem::path &folder,
                        const Progress &progress);

} // namespace sonograde
