#pragma once

#include "core/assessment/ModelSet.h"
#include "core/labels/Manifest.h"

namespace sonograde {

struct Filtered
{
    /// The manifest's columns, with `qualifying_score`. Dropped rows also have a `reason`.
    Table kept;
    Table dropped;
    /// Of the doubtful cases first: those kept, above those dropped.
    cv::Mat contactSheet;
    /// These are dropped too.
    std::vector<Skipped> skipped;
};

/// Li's cleaning of a cohort. Paths in the tables are made to hold in `folder`.
Filtered filterCohort(const Manifest &manifest, const ModelSet &gate,
                      const std::filesystem::path &folder, const Progress &progress);

} // namespace sonograde
