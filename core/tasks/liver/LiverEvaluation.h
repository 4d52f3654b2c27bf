#pragma once

#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {

/// Li's experiments 3 and 4: accuracy against a reference, by view group, and against FibroScan
/// CAP.
Findings evaluateLiver(const Table &table, const LiverQuestion &question);

} // namespace sonograde
