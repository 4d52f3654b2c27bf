#pragma once

#include "core/tables/Table.h"

namespace sonograde {

/// Takes out the rows that summarise other rows, such as a mean or a total. A label alone is
/// believed only at the foot, and only if it could not be a patient's name or initials; otherwise
/// the row's figures or formulas must bear it out. The table gets a note of every row that is taken
/// out, and of every row that has such a label and stays.
Table withoutSummaryRows(Table table);

} // namespace sonograde
