#pragma once

#include "core/cohort/Prediction.h"
#include "core/cohort/Training.h"

namespace sonograde {

/// Scores a manifest as a job, into `scores.csv`. Of the request, the recipe is not used.
CohortScores validateModel(const std::string &model, const TrainingRequest &request,
                           const Progress &progress);

} // namespace sonograde
