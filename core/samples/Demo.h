#pragma once

#include "core/base/Progress.h"

namespace sonograde {

/// Writes DICOM studies of simulated patients, evenly spread over the grades, and `manifest.csv`.
/// Each has Li's four view groups, some of them on dual screens.
void writeSimulatedCohort(const std::filesystem::path &folder, int patients, int seed,
                          const Progress &progress);

/// Writes the demo's studies into `studies/`, and into `model/` the bundled liver network with its
/// head, cut-offs and domain refitted on other simulated patients.
void writeDemo(const std::filesystem::path &folder, const Progress &progress);

} // namespace sonograde
