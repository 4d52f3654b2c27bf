#pragma once

#include "core/assessment/Model.h"
#include "core/assessment/TrainingImages.h"
#include "core/cohort/Manifest.h"

#include <map>

namespace sonograde {

struct Predictor
{
    const Model &model;
    /// For a liver model, the filter that decides `qualifies`, beside the rules.
    const Model *gate = nullptr;
    /// For a gallbladder model: the images are crops, and any boxes are ignored.
    bool cropped = false;
    /// If the manifest has any of these, the column `trained_on` marks their patients.
    TrainingImages seen;
};

struct CohortScores
{
    /// The manifest's columns, with those that docs/commands.md lists under `predict`.
    Table table;
    std::size_t scored = 0;
    std::vector<Skipped> skipped;
    /// For each row that was scored but does not qualify, why not.
    std::map<std::size_t, Reason> unfit;
};

/// Scores every readable row, however unsuitable, so that no hard case drops out of an evaluation.
/// A row with several panels or frames gets their mean.
CohortScores predictCohort(const Manifest &manifest, const Predictor &predictor,
                           const Progress &progress);

} // namespace sonograde
