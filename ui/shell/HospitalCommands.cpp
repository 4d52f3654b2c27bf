#include "ui/shell/HospitalCommands.h"

#include "core/exchange/ExportInput.h"
#include "core/library/Annotations.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/ExportDialog.h"
#include "ui/exchange/PacsDialog.h"
#include "ui/exchange/ReportDialog.h"
#include "ui/exchange/SendDialog.h"

#include <ranges>

namespace sonograde {
namespace {

/// Objects that the library never takes, such as reports, do not count.
bool isInLibrary(const std::filesystem::path &folder, const Library &library, Decoder &decoder,
                 const Progress &progress)
{
    return std::ranges::all_of(describeFiles({folder}, decoder, progress),
                               [&](const Description &file) {
                                   const std::filesystem::path name = file.image.location.name;
                                   if (file.skipped)
                                       return name.filename() == incompleteMark
                                              || !Skipped{name, *file.skipped}.unreadable();
                                   return findImage(library, file.image).has_value();
                               });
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
    // Any import may be the second try at a study whose files were kept.
    connect(&workspace, &Workspace::imported, this, [this] { discardImported(keptIncoming()); });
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
        connect(m_archive, &PacsDialog::retrieved, this, &HospitalCommands::importRetrieved);
    }
    m_archive->open();
}

void HospitalCommands::importRetrieved(const std::filesystem::path &folder)
{
    m_workspace.import({folder});
    // Library work is done in order, so this comes after the import, whether or not that fails.
    discardImported({folder}, [this, folder] {
        if (std::error_code error; std::filesystem::exists(folder, error))
            emit m_workspace.told(Words::of(because(Code::RetrievedKept, folder)));
    });
}

void HospitalCommands::discardImported(const std::vector<std::filesystem::path> &folders,
                                       const std::function<void()> &done)
{
    if (folders.empty())
        return;
    m_workspace.libraryWork().run(
        [folders](Library &library, Decoder &decoder, const Progress &progress) {
            for (const std::filesystem::path &folder : folders) {
                if (std::error_code error; std::filesystem::exists(folder, error)
                                           && isInLibrary(folder, library, decoder, progress))
                    discardIncoming(folder);
            }
            return true;
        },
        [done](bool) {
            if (done)
                done();
        });
}

void HospitalCommands::exportForResearch(const std::vector<StudyId> &ids)
{
    if (!m_workspace.saveEdits())
        return;
    m_workspace.libraryWork().run(
        [ids](Library &library, Decoder &, const Progress &progress) {
            std::vector<ExportStudy> studies;
            for (const StudyId id : ids) {
                progress.report(Stage::Reading, studies.size(), ids.size());
                studies.push_back(exportStudyOf(labelsOf(library, id)));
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
            connect(dialog, &ExportDialog::blanksChanged, this,
                    [this, ids](std::size_t study, std::size_t image,
                                const std::vector<Box> &before, const std::vector<Box> &after) {
                        const auto with = [image](const std::vector<Box> &areas) {
                            Marks marks;
                            if (!areas.empty())
                                marks.blanks[static_cast<int>(image)] = areas;
                            return marks;
                        };
                        m_workspace.store().write([id = ids.at(study), was = with(before),
                                                   now = with(after)](Library &library) {
                            library.changeMarks(id, was, now);
                        });
                    });
            dialog->open();
        });
}

} // namespace sonograde
