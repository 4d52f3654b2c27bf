#pragma once

#include "ui/studies/Workspace.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace sonograde {

class LibraryCommands;
class PresentPage;
class ReviewPage;
class StatusBar;
class StudiesPage;

/// The rail, the pages, the menus and the status bar, on one library.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Throws if the library cannot be opened.
    explicit MainWindow(const std::filesystem::path &library);
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    void openDemo();
    /// A bundled name or a folder, for its own task.
    void useModel(const std::string &nameOrFolder);
    void showProblem(const Reason &reason);

signals:
    void libraryRequested(const std::filesystem::path &folder);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    enum Page : std::uint8_t { Studies, Review, Present };

    QWidget *makeRail();
    void makeMenus();
    QList<QAction *> makePlaylistActions();
    void followImports();
    QAction *pageAction(Page page) const;
    void showPage(Page page);
    /// While the room may be looking, nothing may take the window to a page that names patients.
    bool presenting() const;
    /// The current study in Review, or those that are selected in the list.
    std::vector<StudyId> chosenStudies() const;
    void showCard();

    Workspace m_workspace;
    QActionGroup *m_pageActions;
    QStackedWidget *m_pages;
    LibraryCommands *m_library;
    StatusBar *m_status;
    StudiesPage *m_studies = nullptr;
    ReviewPage *m_review = nullptr;
    PresentPage *m_present = nullptr;
    /// Held back until the presentation is left, since they may name files.
    std::vector<Reason> m_problems;
    bool m_abandonUnsaved = false;
};

} // namespace sonograde
