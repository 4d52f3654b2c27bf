#pragma once

#include "core/assessment/Card.h"
#include "core/cohort/Recipe.h"
#include "core/imaging/Study.h"

namespace sonograde {

enum class Start : std::uint8_t { Fresh, Resume, Replace };

struct TrainingRequest
{
    Recipe recipe;
    std::filesystem::path manifest;
    std::filesystem::path folder;
    Notes notes;
    Device device = Device::Auto;
    Start start = Start::Fresh;
    /// Trains this fold and stops. Resuming without it finishes the rest.
    std::optional<int> onlyFold;
};

struct TrainingOutcome
{
    /// Empty after a single fold.
    std::optional<Card> card;
    std::vector<Skipped> skipped;
};

/// Packs the cohort, cross-validates by patient, refits on everyone, and leaves `model/`,
/// `scores.csv` and `events.jsonl` in the folder.
TrainingOutcome trainCohort(const TrainingRequest &request, const Progress &progress);

} // namespace sonograde
