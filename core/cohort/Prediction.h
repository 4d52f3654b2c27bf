#pragma once

#include "core/assessment/ModelSet.h"
#include "core/base/Part.h"
#include "core/labels/Manifest.h"

#include <map>

namespace sonograde {

struct Predictor
{
    ModelSet models;
    /// For a task with boxes: the images are crops, and any boxes are ignored.
    bool cropped = false;
    /// If given, a folder that keeps each batch's scores, so that they are never computed twice.
    std::filesystem::path memory;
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
/// A row with several panels or frames gets the mean of those that are usable, or else of all. If
/// the model was trained on any image, the column `trained_on` marks its patient.
CohortScores predictCohort(const Manifest &manifest, const Predictor &predictor,
                           const Progress &progress);

/// Scores a share of the cohort into the predictor's memory, and returns how many rows that is.
std::size_t predictPart(const Manifest &manifest, const Predictor &predictor, Part part,
                        const Progress &progress);

} // namespace sonograde
