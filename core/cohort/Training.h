#pragma once

#include "core/base/Part.h"
#include "core/cohort/Cohort.h"
#include "core/training/CrossValidation.h"
#include "core/training/Device.h"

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
    /// Trains a share of the networks and stops, while other processes train the other shares.
    std::optional<Part> part;
    MissingFiles missing = MissingFiles::Refuse;
    /// Called once the cohort has passed its first checks and the folder is this job's.
    std::function<void()> claimed;
};

struct TrainingOutcome
{
    /// Empty after a single fold or a part.
    std::optional<Card> card;
    std::vector<Skipped> skipped;
    std::vector<Reason> findings;
};

/// Checks and packs the cohort, cross-validates by patient, fits the model, and leaves `model/`,
/// `scores.csv` and `events.jsonl` in the folder.
TrainingOutcome trainCohort(const TrainingRequest &request, const Progress &progress);

/// The engine's job for a pack of the request's cohort. It has no backbones or folder yet.
TrainingJob jobOn(const std::filesystem::path &pack, const TrainingRequest &request);

} // namespace sonograde
