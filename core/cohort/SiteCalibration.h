#pragma once

// Making a model for one scanner out of a model for another.

#include "core/cohort/Training.h"

namespace sonograde {

/// The request that keeps `model`'s networks frozen, and refits its head, cut-offs, repeatability
/// and domain on the manifest. Training refuses it with too few patients of any class.
TrainingRequest calibrationOf(const std::string &model, const std::filesystem::path &manifest);

} // namespace sonograde
