#pragma once

// Everything on a card that comes from the scores of patients whom a network never saw.

#include "core/cohort/Cohort.h"
#include "core/cohort/StudyVerdicts.h"
#include "core/training/CrossValidation.h"

namespace sonograde {

/// The images that have a fold or were reserved: each as a panel, and with its fold and choice.
struct UnseenImages
{
    std::vector<RowPanel> panels;
    std::vector<Unseen> origins;
};

/// Sets the card's cut-offs and results, and for the liver its view groups, acquisitions and
/// repeatability. Returns each study's verdict under cut-offs that were fitted without its fold.
StudyVerdicts calibrate(Card &card, const Cohort &cohort, const UnseenImages &images,
                        const Thresholds &thresholds);

StudyVerdicts calibrateLiver(Card &card, const Cohort &cohort, const UnseenImages &images,
                             CutoffRule rule);

/// The highest probability, up to `positiveFrom`, that at most 4% of the diseased patients' mean
/// probabilities fall below.
std::optional<double> ruleOutThreshold(std::vector<double> diseased, double positiveFrom);

struct GradedScore
{
    Grade grade = Grade::None;
    double score = 0;
};

/// Where mild, moderate and severe start, in rising order. Empty if a boundary has nobody on one
/// side of it. The ordinal rule gives way to Youden's where a grade has nobody.
std::vector<double> fitCutoffs(const std::vector<GradedScore> &patients, CutoffRule rule);

} // namespace sonograde
