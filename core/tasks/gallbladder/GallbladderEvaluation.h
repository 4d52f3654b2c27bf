#pragma once

#include "core/tasks/gallbladder/Infants.h"

namespace sonograde {

/// Zhou's accuracy by image and by patient; with several scores, their Tables 6 to 9; with a
/// subgroup, their Tables 1 and 2.
Findings evaluateGallbladder(const Table &table, const GallbladderQuestion &question);

/// The model against each reader, each reader with the model, and how far they all agree.
Findings evaluateReaders(const Table &table, const GallbladderQuestion &question);

/// Their Table 3, from an `attention` column that says whether a reader found the map on the
/// gallbladder, and beside it how often its peak lay in the box. Empty without those columns.
Section attentionAgreement(const Infants &infants, const IntervalOptions &intervals);

} // namespace sonograde
