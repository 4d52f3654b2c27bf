#pragma once

// Everything on a card that comes from the scores of patients whom a network never saw.

#include "core/cohort/Cohort.h"
#include "core/cohort/StudyVerdicts.h"
#include "core/training/CrossValidation.h"

namespace sonograde {

/// The images that have a fold or were reserved: each as a panel, and with its fold and choice.
struct OutOfFoldImages
{
    std::vector<RowPanel> panels;
    std::vector<OutOfFoldScore> origins;
    /// Rows that make their study incomplete.
    std::set<std::size_t> unreadRows;
};

/// Sets the card's cut-offs and results. Returns each study's verdict under cut-offs that were
/// fitted without its fold.
StudyVerdicts calibrate(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                        const Thresholds &thresholds);

/// What a task with more than two classes adds to its ClinicalTask, to do that for its own models.
class OwnCalibration
{
public:
    virtual ~OwnCalibration() = default;
    virtual StudyVerdicts calibrate(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                                    const Thresholds &thresholds) const = 0;
};

/// The highest probability, up to `positiveFrom`, that at most 4% of the diseased patients' mean
/// probabilities fall below.
std::optional<double> ruleOutThreshold(std::vector<double> diseased, double positiveFrom);

} // namespace sonograde
