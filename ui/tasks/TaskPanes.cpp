#include "ui/tasks/TaskPanes.h"

#include "ui/tasks/gallbladder/GallbladderPanes.h"
#include "ui/tasks/liver/LiverPanes.h"

namespace sonograde {

std::vector<TaskPane *> findingPanes(Workspace &workspace, const ViewerActions &viewer)
{
    return {measuresPane(viewer), circumstancesPane(workspace)};
}

std::vector<TaskPane *> referencePanes(Workspace &workspace)
{
    return {fatTestsPane(workspace), diagnosisPane(workspace)};
}

} // namespace sonograde
