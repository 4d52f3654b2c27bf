#pragma once

// Everything on a card that comes from out-of-fold scores.

#include "core/assessment/Card.h"
#include "core/assessment/Groups.h"
#include "core/cohort/Manifest.h"

namespace sonograde {

/// One study of each patient: several would not be independent.
struct PatientScores
{
    Label label;
    int fold = 0;
    std::vector<GroupScore> groups;
};

/// Sets the card's view groups, acquisitions, cut-offs, repeatability and results.
void calibrate(Card &card, const std::vector<PatientScores> &patients);

struct GradedScore
{
    Grade grade = Grade::None;
    double score = 0;
};

/// Youden's threshold for each boundary, kept in rising order. Empty if a boundary has nobody on
/// one side of it.
std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients);

} // namespace sonograde
