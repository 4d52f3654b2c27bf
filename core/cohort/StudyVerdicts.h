#pragma once

// What `score` would say of each study of a cohort.

#include "core/assessment/Assessment.h"
#include "core/labels/Manifest.h"

#include <functional>
#include <map>

namespace sonograde {

/// One panel of a manifest's row, scored.
struct RowPanel
{
    std::size_t row = 0;
    int panel = 0;
    /// Its attention is not needed.
    Prediction prediction;
    std::optional<Reason> unfit;
    /// It is one of a clip's frames that the manifest did not choose.
    bool sampled = false;
    /// As in ScoredPanel.
    bool refused = false;
    bool repeated = false;
    Measures measures;
};

struct StudyVerdict
{
    Status status = Status::Withheld;
    std::optional<Grade> grade;
    std::vector<Grade> candidates;
};

/// By the manifest's study numbers.
using StudyVerdicts = std::map<int, StudyVerdict>;

/// `cardFor` is given one of the study's panels, by its position.
StudyVerdicts assessStudies(const Manifest &manifest, const std::vector<RowPanel> &panels,
                            const std::set<std::size_t> &unreadRows,
                            const std::function<const Card &(std::size_t)> &cardFor);

/// Adds `model_status`, `model_grade` and `model_candidates` to the manifest's table or a copy of
/// it.
void addVerdicts(Table &table, const Manifest &manifest, const StudyVerdicts &verdicts);

/// Adds `signs` and `hepatorenal_index`, from each row's panels that pass the checks.
void addMeasures(Table &table, const std::vector<RowPanel> &panels);

} // namespace sonograde
