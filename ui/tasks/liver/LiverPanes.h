#pragma once

#include "ui/tasks/TaskPanes.h"

namespace sonograde {

/// The hepatorenal index and the signs.
TaskPane *measuresPane(const ViewerActions &viewer);
TaskPane *fatTestsPane(Workspace &workspace);

} // namespace sonograde
