#pragma once

#include "core/cohort/Manifest.h"
#include "core/preprocess/Pipeline.h"

namespace sonograde {

struct PreparedRow
{
    std::size_t index = 0;
    bool simulated = false;
    /// Its frames, all of them readable.
    std::vector<PreparedFrame> frames;

    /// Whether every frame is plain B-mode with a scan area.
    bool qualifies() const;
};

/// Reads and preprocesses a manifest a study at a time, so memory does not grow with the cohort.
/// Returns the rows that could not be read, which `use` never sees.
std::vector<Skipped> forEachRow(const Manifest &manifest, const PreprocessSettings &settings,
                                int inputSize, Stage stage, const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use);

} // namespace sonograde
