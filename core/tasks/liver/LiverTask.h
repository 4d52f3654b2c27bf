#pragma once

#include "core/cohort/Calibration.h"

namespace sonograde {

const ClinicalTask &liverRules();

/// Sets the card's cut-offs, figures, view groups, acquisitions and repeatability.
StudyVerdicts calibrateLiver(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                             CutoffRule rule);

/// How far a score would move if only the signs that depth gain hardly touches were believed. A
/// sloping depth gain mimics attenuation or hides it, and then shows as a large doubt.
double doubtOf(const Signs &signs, const Card &card);

/// From a score to where its doubt leads, and `reach` further each way.
Interval spanOf(double score, double doubt, double reach);

struct GradedScore
{
    Grade grade = Grade::None;
    double score = 0;
    /// See doubtOf().
    double doubt = 0;
};

/// Where mild, moderate and severe start, in rising order. Empty if a boundary has nobody on one
/// side of it. The ordinal rule gives way to Youden's where a grade has nobody.
std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients, CutoffRule rule);

/// The reach at which the candidates hold the grade of nine in ten of these patients.
double fitCandidateReach(const std::vector<GradedScore> &patients,
                         const std::vector<double> &cutoffs);

} // namespace sonograde
