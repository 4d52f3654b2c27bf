#pragma once

#include "core/assessment/Task.h"

namespace sonograde {

/// Fills the table of clinical tasks. Every program calls this first.
void addBuiltInTasks();

// For the code under the `tasks` folders alone.
constexpr Task liverTask{0};
constexpr Task gallbladderTask{1};

} // namespace sonograde
