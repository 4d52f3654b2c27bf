#pragma once

#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace sonograde {

class AnnotatePage;
class EvaluatePage;
class HospitalCommands;
class LibraryCommands;
class PresentPage;
class ReviewPage;
class StatusBar;
class StudiesPage;
class TrainPage;

/// The rail, the pages, the menus and the status bar, on one library.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Throws if the library cannot be opened.
    explicit MainWindow(const std::filesystem::path &library);
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    /// Takes the place of `earlier`. If the room may be looking, it stays on the Present page.
    void succeed(const MainWindow &earlier);
    void openDemo();
    /// A bundled name or a folder, for its own task.
    void useModel(const std::string &nameOrFolder);
    void showProblem(const Reason &reason);

signals:
    /// A new window is wanted in the place of this one: for another library, or in another
    /// language.
    void libraryRequested(const std::filesystem::path &folder);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    enum Page : std::uint8_t { Studies, Review, Annotate, Train, Evaluate, Present };

    QWidget *makeRail();
    void makeMenus();
    QList<QAction *> makePlaylistActions();
    QAction *makeLanguageMenu();
    void followImports();
    void connectResearch();
    QAction *pageAction(Page page) const;
    void showPage(Page page);
    /// While the room may be looking, nothing may take the window to a page that names patients.
    bool presenting() const;
    /// The current study in Review, or those that are selected in the list.
    std::vector<StudyId> chosenStudies() const;
    /// The same, or else all that are listed.
    std::vector<StudyId> studiesToExport() const;
    void tell(const QString &text, const QStringList &details);
    void useBundledModels();
    void showCard();

    Workspace m_workspace;
    JobBoard m_board;
    QActionGroup *m_pageActions;
    QStackedWidget *m_pages;
    LibraryCommands *m_library;
    HospitalCommands *m_hospital;
    StatusBar *m_status;
    StudiesPage *m_studies = nullptr;
    ReviewPage *m_review = nullptr;
    AnnotatePage *m_annotate = nullptr;
    TrainPage *m_train = nullptr;
    EvaluatePage *m_evaluate = nullptr;
    PresentPage *m_present = nullptr;
    /// Held back until the presentation is left, since they may name files.
    std::vector<std::function<void()>> m_heldBack;
    bool m_abandonUnsaved = false;
};

} // namespace sonograde
