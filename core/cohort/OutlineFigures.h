#pragma once

#include "core/cohort/Cohort.h"
#include "core/training/CrossValidation.h"

namespace sonograde {

/// Outlines each image with a network that never saw its patient, just as scoring would, and sets
/// the card's Dice for each organ. Returns the manifest's table, with the figures in place of the
/// outlines.
Table measureOutlines(Card &card, const Recipe &recipe, const Cohort &cohort,
                      const TrainedNetworks &trained, const Progress &progress);

} // namespace sonograde
