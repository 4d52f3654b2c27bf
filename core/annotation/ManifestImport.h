#pragma once

#include "core/library/Intake.h"

namespace sonograde {

/// Imports a manifest's images, with its rows as they are and its labels. Pictures are grouped by
/// its patients and studies. Biopsies, MRI, CAP and diagnoses become reference values; other labels
/// belong to the row's `reader`, or to "imported". A `labels.csv` beside it brings the history
/// back. The whole table is checked before anything is stored, and importing it twice changes
/// nothing.
Intake importManifest(Library &library, const std::filesystem::path &file, Decoder &decoder,
                      const Progress &progress);

/// By its ending.
bool isTable(const std::filesystem::path &file);

} // namespace sonograde
