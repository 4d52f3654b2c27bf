#pragma once

#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {

/// Li's experiment 1: how many images a view group needs for a repeatable score.
Findings evaluateRepeatability(const Table &table, const LiverQuestion &question);

/// Li's experiment 2: the same patient, on the same day, on two scanners.
Findings evaluateScanners(const Table &table, const LiverQuestion &question);

} // namespace sonograde
