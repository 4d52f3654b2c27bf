#include "ui/shell/HospitalCommands.h"

#include "core/library/Export.h"
#include "ui/common/Widgets.h"
#include "ui/exchange/ExportDialog.h"
#include "ui/exchange/PacsDialog.h"
#include "ui/exchange/ReportDialog.h"
#include "ui/exchange/SendDialog.h"

#include <ranges>

namespace sonograde {
namespace {

ExportStudy exportOf(const Record &record)
{
    ExportStudy study{correctedStudy(record)};
    for (ManifestCells &row : manifestCells(record))
        study.rows[row.image].push_back(std::move(row.cells));
    for (const int image : record.marks.textOverScan | std::views::keys)
        study.textOverScan.insert(image);
    return study;
}

} // namespace

HospitalCommands::HospitalCommands(Workspace &workspace, QWidget *window)
    : QObject(window), m_workspace(workspace), m_window(window),
      m_search(keyedAction(this, tr("Search a PACS…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, {},
                           [this] { searchArchive(); })),
      m_queue(keyedAction(this, tr("Send what is queued for a PACS…"), {}, {},
                          [this] {
                              auto *sending = new SendDialog({}, {}, m_window);
                              sending->setAttribute(Qt::WA_DeleteOnClose);
                              sending->open();
                          })),
      m_report(keyedAction(this, tr("Report…"), Qt::CTRL | Qt::Key_R, "report",
                           [this] { showReport(); }))
{
    for (const auto signal : {&Workspace::currentChanged, &Workspace::caseChanged})
        connect(&workspace, signal, this, [this] { setReviewing(m_reviewing); });
    setReviewing(false);
}

void HospitalCommands::setReviewing(bool reviewing)
{
    m_reviewing = reviewing;
    m_report->setEnabled(reviewing && m_workspace.current() && m_workspace.current()->upToDate());
}

void HospitalCommands::showReport()
try {
    Store &store = m_workspace.store();
    if (!store.flush())
        throw Error(store.obstacle().value());
    (new ReportDialog(store.library(), *m_workspace.current(), m_window))->open();
} catch (const Error &error) {
    emit m_workspace.failed(error.reason());
}

void HospitalCommands::searchArchive()
{
    if (!m_archive) {
        m_archive = new PacsDialog(m_window);
        connect(m_archive, &PacsDialog::retrieved, this,
                [this](const std::filesystem::path &folder) {
                    m_workspace.import({folder});
                    // Chores are done in order, so this comes after the copying.
                    m_workspace.chores().run(
                        [folder](Library &, Decoder &, const Progress &) {
                            discardIncoming(folder);
                            return true;
                        },
                        [](bool) {});
                });
    }
    m_archive->open();
}

void HospitalCommands::exportForResearch(const std::vector<StudyId> &ids)
{
    m_workspace.store().flush();
    m_workspace.chores().run(
        [ids](Library &library, Decoder &, const Progress &progress) {
            std::vector<ExportStudy> studies;
            for (const StudyId id : ids) {
                progress.report(Stage::Reading, studies.size(), ids.size());
                studies.push_back(exportOf(library.record(id)));
            }
            return studies;
        },
        [this, ids](std::vector<ExportStudy> studies) {
            auto *dialog = new ExportDialog(std::move(studies), m_window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &ExportDialog::textOverScanMarked, this,
                    [this, ids](std::size_t study, std::size_t image, bool marked) {
                        Marks with;
                        with.textOverScan[static_cast<int>(image)] = true;
                        m_workspace.store().write([=, id = ids.at(study)](Library &library) {
                            library.changeMarks(id, marked ? Marks() : with,
                                                marked ? with : Marks());
                        });
                    });
            dialog->open();
        });
}

} // namespace sonograde
