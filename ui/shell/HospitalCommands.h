#pragma once

#include "ui/studies/Workspace.h"

class QAction;

namespace sonograde {

class PacsDialog;

/// The actions that join the library to a hospital: its archive, reports, and exports for research.
class HospitalCommands : public QObject
{
    Q_OBJECT

public:
    HospitalCommands(Workspace &workspace, QWidget *window);

    QAction *searchAction() const { return m_search; }
    QAction *queueAction() const { return m_queue; }
    QAction *reportAction() const { return m_report; }
    /// A report is offered only for a study that is in sight.
    void setReviewing(bool reviewing);
    void exportForResearch(const std::vector<StudyId> &ids);

private:
    void searchArchive();
    void importRetrieved(const std::filesystem::path &folder);
    /// Deletes those of the retrieved `folders` whose images are all in the library.
    void discardImported(const std::vector<std::filesystem::path> &folders,
                         const std::function<void()> &done = {});
    void showReport();

    Workspace &m_workspace;
    QWidget *m_window;
    QAction *m_search;
    QAction *m_queue;
    QAction *m_report;
    PacsDialog *m_archive = nullptr;
    bool m_reviewing = false;
};

} // namespace sonograde
