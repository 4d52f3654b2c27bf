#pragma once

#include "ui/tasks/TaskPanes.h"

namespace sonograde {

TaskPane *circumstancesPane(Workspace &workspace);
TaskPane *diagnosisPane(Workspace &workspace);

} // namespace sonograde
