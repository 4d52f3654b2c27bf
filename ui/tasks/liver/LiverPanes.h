#pragma once

#include "ui/tasks/TaskPanes.h"

namespace sonograde {

TaskPane *indexPane(QAction *placeRegions);
TaskPane *fatTestsPane(Workspace &workspace);

} // namespace sonograde
