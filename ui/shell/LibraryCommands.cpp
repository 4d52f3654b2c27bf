#include "ui/shell/LibraryCommands.h"

#include "core/files/Places.h"
#include "core/library/Export.h"
#include "core/library/Upkeep.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/tasks/SamplesDialog.h"

#include <QFileDialog>

namespace fs = std::filesystem;

namespace sonograde {

LibraryCommands::LibraryCommands(Workspace &workspace, QWidget *window)
    : QObject(window), m_workspace(workspace), m_window(window),
      m_samples(keyedAction(this, tr("Get public cases…"), {}, {}, [this] { offerSamples(); })),
      m_copy(keyedAction(this, tr("Copy imported files into the library"), {}))
{
    const auto action = [this](const QString &text, const QKeySequence &key, auto slot) {
        return keyedAction(this, text, key, {}, slot);
    };
    m_copy->setCheckable(true);
    m_copy->setChecked(true);
    m_openers = {action(tr("Import a folder…"), QKeySequence::Open,
                        [this] {
                            Prompts::chooseFolder(tr("Import a folder of studies"), m_window,
                                                  [this](const fs::path &folder) {
                                                      m_workspace.import({folder}, m_afterImport,
                                                                         m_copy->isChecked());
                                                  });
                        }),
                 action(tr("Import files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                        [this] {
                            import(QFileDialog::getOpenFileUrls(
                                m_window, tr("Import images, clips or a ZIP")));
                        }),
                 action(tr("Open the demo"), Qt::CTRL | Qt::Key_D, [this] { importDemo(); })};

    m_upkeep = {
        action(tr("Score the unscored studies"), {}, [this] { m_workspace.scoreUnscored(); }),
        action(tr("Back up the library…"), {},
               [this] {
                   Prompts::chooseNewFolder(
                       tr("Choose where to put the backup"), "sonograde-backup", m_window,
                       [this](const fs::path &folder) {
                           if (!m_workspace.saveEdits())
                               return;
                           m_workspace.libraryWork().run(
                               [=](Library &library, Decoder &, const Progress &progress) {
                                   return backUp(library, folder, progress);
                               },
                               [=, this](const Inspection &found) {
                                   report(tr("The backup is in %1, and has been checked.")
                                              .arg(QString::fromStdString(folder)),
                                          found);
                               });
                       });
               }),
        action(tr("Verify the library"), {},
               [this] {
                   m_workspace.libraryWork().run(
                       [](Library &library, Decoder &, const Progress &progress) {
                           return verify(library, progress);
                       },
                       [this](const Inspection &found) {
                           report(tr("The library in %1 is sound.")
                                      .arg(QString::fromStdString(
                                          m_workspace.store().library().folder())),
                                  found);
                       });
               }),
        action(tr("Open another library…"), {}, [this] {
            Prompts::chooseFolder(
                tr("Choose a library, a backup or an empty folder"), m_window,
                [this](const fs::path &folder) { emit libraryRequested(folder); });
        })};
}

void LibraryCommands::import(const QList<QUrl> &urls)
{
    std::vector<fs::path> paths;
    for (const QUrl &url : urls) {
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    }
    if (!paths.empty())
        m_workspace.import(paths, m_afterImport, m_copy->isChecked());
}

void LibraryCommands::offerSamples()
{
    auto *dialog = new SamplesDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SamplesDialog::fetched, this, [this](const fs::path &manifest) {
        m_workspace.import({manifest}, m_afterImport, m_copy->isChecked());
    });
    dialog->open();
}

void LibraryCommands::importDemo()
{
    m_workspace.import({bundledFolder("demo") / "studies"});
}

void LibraryCommands::exportStudies(const std::vector<StudyId> &ids)
{
    const auto count = static_cast<int>(ids.size());
    Prompts::chooseNewFolder(
        tr("Choose where to put %n study(s), with their identities", nullptr, count),
        "sonograde-export", m_window, [=, this](const fs::path &folder) {
            if (!m_workspace.saveEdits())
                return;
            m_workspace.libraryWork().run(
                [=](Library &library, Decoder &, const Progress &progress) {
                    sonograde::exportStudies(library, ids, folder, progress);
                    return folder;
                },
                [this](const fs::path &written) {
                    emit m_workspace.told(tr("The studies are in %1. They identify their patients.")
                                              .arg(QString::fromStdString(written)));
                });
        });
}

void LibraryCommands::report(const QString &success, const Inspection &found)
{
    QStringList problems;
    for (const Reason &problem : found.problems)
        problems += Words::of(problem);
    QStringList lines{problems.isEmpty() ? success
                                         : tr("%n problem(s) found. The details say what to do.",
                                              nullptr, static_cast<int>(problems.size())),
                      tr("Studies: %L1. Images: %L2.").arg(found.studies).arg(found.images)};
    if (found.linked > 0)
        lines += tr("Images that were left in place, and have no copy: %L1.").arg(found.linked);
    emit m_workspace.told(lines.join('\n'), problems);
}

} // namespace sonograde
