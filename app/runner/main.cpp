#include "app/runner/CommandLine.h"
#include "core/tasks/Tasks.h"

#include <QApplication>

#include <cstdlib>

using namespace sonograde;

int main(int argc, char **argv)
try {
    addBuiltInTasks();
    const Command command = parseCommandLine(argc, argv);
    setenv("LANG", "C.UTF-8", 0); // Under cron there is none, and Qt would complain at each run.
    // Qt takes options such as -reverse for itself, so it is shown none.
    int programOnly = 1;
    std::array arguments{argv[0], static_cast<char *>(nullptr)};
    if (!command.draws) {
        const QCoreApplication application(programOnly, arguments.data());
        return command.run();
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    const QApplication application(programOnly, arguments.data());
    return command.run();
} catch (const std::exception &error) {
    printMessage("sonograde: " + reasonOf(error).text());
    return Failed;
}
