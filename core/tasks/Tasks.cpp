#include "core/tasks/Tasks.h"

#include "core/tasks/gallbladder/GallbladderTask.h"
#include "core/tasks/liver/LiverTask.h"

namespace sonograde {

void addBuiltInTasks()
{
    addTask(liverRules());
    addTask(gallbladderRules());
}

} // namespace sonograde
