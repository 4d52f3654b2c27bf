#pragma once

// Work that takes several trainings. Each is a job in a folder inside the experiment's, so a
// stopped experiment continues where it was.

#include "core/cohort/Training.h"
#include "core/evaluation/Findings.h"

namespace sonograde {

struct ExperimentOutcome
{
    /// Empty after a part.
    Findings findings;
    std::vector<Skipped> skipped;
};

/// Writes the report into the job's folder, before the job counts as finished.
using Publish = std::function<void(const Findings &, const std::filesystem::path &job)>;

/// A way of making an ensemble: "5-fold" has each fold's network, "5-all" five networks on all
/// patients, and "single" one.
struct Scheme
{
    Ensemble ensemble = Ensemble::None;
    int count = 1;

    static Scheme parse(const std::string &name);
    std::string name() const;
};

struct Comparison
{
    /// Empty takes the recipe's.
    std::vector<Architecture> backbones;
    /// The first is what the others are tested against.
    std::vector<Scheme> schemes;
    /// Also makes ensembles with one member of each backbone.
    bool mixed = false;
    /// Other patients to test on. Without it, a fifth of the cohort's are kept from every model.
    std::filesystem::path test;
};

/// Zhou's Tables 6 to 9. Leaves `scores.csv`, with a column for each model.
ExperimentOutcome compareEnsembles(const TrainingRequest &request, const Comparison &comparison,
                                   const Publish &publish, const Progress &progress);

/// Zhou's Tables 1 and 2: for each value of a column, trains on the other patients and tests on
/// that value's. Leaves `scores.csv`.
ExperimentOutcome testTransfer(const TrainingRequest &request, const std::string &column,
                               const Publish &publish, const Progress &progress);

} // namespace sonograde
