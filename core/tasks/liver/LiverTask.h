#pragma once

#include "core/cohort/Calibration.h"

namespace sonograde {

const ClinicalTask &liverRules();

/// Sets the card's cut-offs, figures, view groups, acquisitions and repeatability.
StudyVerdicts calibrateLiver(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                             CutoffRule rule);

struct GradedScore
{
    Grade grade = Grade::None;
    double score = 0;
};

/// Where mild, moderate and severe start, in rising order. Empty if a boundary has nobody on one
/// side of it. The ordinal rule gives way to Youden's where a grade has nobody.
std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients, CutoffRule rule);

} // namespace sonograde
