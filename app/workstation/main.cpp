#include "core/base/Version.h"
#include "core/tasks/Tasks.h"
#include "ui/common/Preferences.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"
#include "ui/shell/MainWindow.h"
#include "ui/viewer/Viewer.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>

#include <iostream>

using namespace sonograde;

namespace {

struct Startup
{
    Q_DECLARE_TR_FUNCTIONS(Startup)
};

/// Says on the terminal and on the screen why the window cannot open. Returns which button was
/// chosen.
int complain(const QString &message, QMessageBox::StandardButtons buttons)
{
    std::cerr << message.toStdString() << '\n';
    QMessageBox box(QMessageBox::Critical, QApplication::applicationName(), {}, buttons);
    box.setTextFormat(Qt::PlainText);
    box.setText(message);
    return box.exec();
}

/// Puts a window on that library in the place of `window`, which stays if it cannot be opened.
void openLibrary(std::unique_ptr<MainWindow> &window, const std::filesystem::path &folder)
{
    auto next = std::make_unique<MainWindow>(folder);
    QObject::connect(
        next.get(), &MainWindow::libraryRequested, qApp,
        [&window](const std::filesystem::path &other) {
            try {
                if (!window->workspace().store().flush())
                    throw Error(window->workspace().store().obstacle().value());
                openLibrary(window, other);
            } catch (const std::exception &error) {
                window->showProblem(reasonOf(error));
            }
        },
        Qt::QueuedConnection);
    if (window)
        next->succeed(*window);
    else if (!next->restoreGeometry(preferences().value("geometry").toByteArray())
             && next->height() >= next->screen()->availableSize().height())
        next->setWindowState(
            Qt::WindowMaximized); // Or its frame would push the status bar off the screen.
    next->show();
    window = std::move(next);
}

void openAnyLibrary(std::unique_ptr<MainWindow> &window, QString folder)
{
    while (!window && !folder.isEmpty()) {
        try {
            openLibrary(window, folder.toStdString());
        } catch (const std::exception &error) {
            const int choice =
                complain(Words::of(reasonOf(error)), QMessageBox::Open | QMessageBox::Close);
            folder =
                choice == QMessageBox::Open
                    ? QFileDialog::getExistingDirectory(
                          nullptr, Startup::tr("Choose a library, a backup or an empty folder"))
                    : QString();
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    setenv("LANG", "C.UTF-8", 0); // Without one, Qt would complain at each launch.
    // Qt would abort, with advice about plugins, before --help or --version could answer.
    const bool noDisplay = std::ranges::all_of(
        std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty);
    if (noDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    Viewer::chooseSurfaceFormat();
    addBuiltInTasks();
    QApplication application(argc, argv);
    QApplication::setApplicationName("Sonograde");
    QApplication::setApplicationVersion(version());
    theme::apply(application);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"demo", Startup::tr("Open the simulated demo studies.")},
         {"library", Startup::tr("Use the library in this folder, and not your own."), "folder",
          QString::fromStdString(Library::defaultFolder())},
         {"model", Startup::tr("Score with this model: a folder or a bundled name."), "model"}});
    parser.addPositionalArgument(
        "PATH", Startup::tr("Files, folders, a DICOMDIR or a ZIP to import and open."), "[PATH…]");
    parser.process(application);

    if (noDisplay) {
        std::cerr << "sonograde-workstation needs a display. Without one, use `sonograde score`.\n";
        return 1;
    }
    if (!Viewer::hasUsableOpenGl()) {
        complain(
            Startup::tr("Sonograde needs OpenGL 3.2 to show images, and this display has none. "
                        "Install the graphics driver, or Mesa for software drawing. The "
                        "command-line runner works without it."),
            QMessageBox::Close);
        return 1;
    }

    std::unique_ptr<MainWindow> window;
    openAnyLibrary(window, parser.value("library"));
    if (!window)
        return 1;
    for (const QString &model : parser.values("model"))
        window->useModel(model.toStdString());
    if (parser.isSet("demo"))
        window->openDemo();
    std::vector<std::filesystem::path> paths;
    for (const QString &path : parser.positionalArguments())
        paths.emplace_back(path.toStdString());
    if (!paths.empty())
        window->workspace().import(paths);
    const int status = QApplication::exec();
    preferences().setValue("geometry", window->saveGeometry());
    return status;
}
