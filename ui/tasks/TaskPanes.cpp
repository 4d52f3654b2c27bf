#include "ui/tasks/TaskPanes.h"

#include "ui/tasks/gallbladder/GallbladderPanes.h"
#include "ui/tasks/liver/LiverPanes.h"

namespace sonograde {

std::vector<TaskPane *> findingPanes(Workspace &workspace, QAction *placeRegions)
{
    return {indexPane(placeRegions), circumstancesPane(workspace)};
}

std::vector<TaskPane *> referencePanes(Workspace &workspace)
{
    return {fatTestsPane(workspace), diagnosisPane(workspace)};
}

} // namespace sonograde
