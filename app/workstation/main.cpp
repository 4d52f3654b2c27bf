#include "core/base/Version.h"
#include "ui/common/Theme.h"
#include "ui/shell/MainWindow.h"
#include "ui/viewer/Viewer.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

using namespace sonograde;

int main(int argc, char **argv)
{
    // Qt would abort, with advice about plugins.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        std::cerr << "sonograde-workstation needs a display. Without one, use `sonograde score`.\n";
        return 1;
    }
    Viewer::chooseSurfaceFormat();
    QApplication application(argc, argv);
    QApplication::setApplicationName("Sonograde");
    QApplication::setApplicationVersion(version());
    theme::apply(application);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"demo", QApplication::translate("main", "Open the simulated demo studies.")},
         {"model",
          QApplication::translate("main", "Score with this model: a folder or a bundled name."),
          "model"}});
    parser.addPositionalArgument(
        "PATH", QApplication::translate("main", "Files, folders, a DICOMDIR or a ZIP to open."),
        "[PATH…]");
    parser.process(application);

    if (!Viewer::hasUsableOpenGl()) {
        const QString message = QApplication::translate(
            "main", "Sonograde needs OpenGL 3.2 to show images, and this display has none. Install "
                    "the graphics driver, or "
                    "Mesa for software drawing. The command-line runner works without it.");
        std::cerr << message.toStdString() << '\n';
        QMessageBox::critical(nullptr, QApplication::applicationName(), message);
        return 1;
    }

    MainWindow window;
    window.show();
    window.workspace().useModel(parser.value("model").toStdString());
    if (parser.isSet("demo"))
        window.openDemo();
    std::vector<std::filesystem::path> paths;
    for (const QString &path : parser.positionalArguments())
        paths.emplace_back(path.toStdString());
    if (!paths.empty())
        window.workspace().open(paths);
    return QApplication::exec();
}
