#pragma once

// From what was measured in each panel to what is reported of a study.

#include "core/assessment/Scoring.h"

namespace sonograde {

/// The hepatorenal index of a study, over the frames that have one.
struct StudyIndex
{
    double median = 0;
    double iqr = 0;
    int count = 0;
    /// The regions are the reader's, and not the automatic ones.
    bool byReader = false;
};

/// Empty if there are no values.
std::optional<StudyIndex> indexOver(const std::vector<double> &values, bool byReader);

/// Of the reader's pairs that count. `scored` shows which lie at two depths, and may be empty.
std::vector<double> readersIndices(const GradingChoices &choices, const ScoredStudy &scored);

/// The reader's regions replace the automatic ones of those `panels`, if there are any.
std::optional<StudyIndex> indexOf(const ScoredStudy &scored,
                                  const std::vector<std::size_t> &panels);
/// The frames of a clip count together as one image.
Signs signsOf(const ScoredStudy &scored, const std::vector<std::size_t> &panels);

} // namespace sonograde
