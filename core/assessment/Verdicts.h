#pragma once

// The rules of each task, for assess(). Each is given an assessment whose panels are settled.

#include "core/assessment/Assessment.h"

namespace sonograde {

/// The frames of one clip share this.
std::string acquisitionOf(const ScoredPanel &panel);

/// The scored panels that the study's score comes from.
std::vector<std::size_t> countingPanels(const ScoredStudy &scored, const Assessment &result,
                                        const Card &card);

/// Sets the score and what lies behind it. At least one panel has a score.
void scoreLiver(Assessment &result, const ScoredStudy &scored, const Card &card);
void scoreGallbladder(Assessment &result, const ScoredStudy &scored, const Card &card);

/// Sets the status, for a study that is not withheld.
void gradeLiver(Assessment &result, const ScoredStudy &scored, const Card &card);
void gradeGallbladder(Assessment &result, const ScoredStudy &scored, const Card &card);

} // namespace sonograde
