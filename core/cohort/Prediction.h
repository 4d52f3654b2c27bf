#pragma once

#include "core/assessment/Model.h"
#include "core/cohort/Manifest.h"

namespace sonograde {

struct CohortScores
{
    /// The manifest's columns, with `score`, `qualifies` and `in_domain`.
    Table table;
    std::size_t scored = 0;
    std::vector<Skipped> skipped;
};

/// Scores every readable row, however unsuitable, so that no hard case drops out of an evaluation.
/// A row with several panels or frames gets their mean.
CohortScores predictCohort(const Manifest &manifest, const Model &model, const Progress &progress);

} // namespace sonograde
