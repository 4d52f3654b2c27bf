#include "ui/shell/MainWindow.h"

#include "core/assessment/Installed.h"
#include "ui/annotate/AnnotatePage.h"
#include "ui/common/Prompts.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/evaluate/EvaluatePage.h"
#include "ui/present/PresentPage.h"
#include "ui/review/ReviewPage.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/HospitalCommands.h"
#include "ui/shell/LibraryCommands.h"
#include "ui/shell/StatusBar.h"
#include "ui/studies/ImportSummary.h"
#include "ui/studies/StudiesPage.h"
#include "ui/train/TrainPage.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace sonograde {

MainWindow::MainWindow(const std::filesystem::path &library)
    : m_workspace(library), m_pageActions(new QActionGroup(this)), m_pages(new QStackedWidget),
      m_library(new LibraryCommands(m_workspace, this)),
      m_hospital(new HospitalCommands(m_workspace, this)),
      m_status(new StatusBar(m_workspace, m_board))
{
    setWindowTitle(QStringLiteral("Sonograde"));
    setAcceptDrops(true);
    resize(QSize(1600, 960).boundedTo(screen()->availableSize()));

    auto *centre = new QWidget;
    auto *layout = new QHBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeRail());
    layout->addWidget(m_pages, 1);
    m_studies = new StudiesPage(
        m_workspace,
        m_library->openers() + QList{m_library->samplesAction(), m_hospital->searchAction()});
    m_review = new ReviewPage(m_workspace, QList{pageAction(Studies)} + m_library->openers());
    m_review->offer(m_hospital->reportAction());
    m_annotate = new AnnotatePage(m_workspace, m_library->openers());
    m_train = new TrainPage(m_workspace, m_board);
    m_evaluate = new EvaluatePage(m_workspace, m_board);
    m_present = new PresentPage(m_workspace, pageAction(Studies));
    for (QWidget *page : std::initializer_list<QWidget *>{m_studies, m_review, m_annotate, m_train,
                                                          m_evaluate, m_present})
        m_pages->addWidget(page);
    setCentralWidget(centre);
    setStatusBar(m_status);
    makeMenus();
    followImports();
    connectResearch();

    connect(m_studies, &StudiesPage::reviewRequested, this, [this] { showPage(Review); });
    connect(m_studies->binAction(), &QAction::triggered, this, [this] {
        // The study in Review need not be one that the list's filter shows.
        const Case *open = m_pages->currentIndex() == Review ? m_workspace.current() : nullptr;
        m_workspace.setRemoved(chosenStudies(),
                               !(open ? open->removed : m_workspace.list().search().removed));
    });
    connect(m_studies->findAction(), &QAction::triggered, this, [this] {
        showPage(Studies);
        m_studies->startSearch();
    });
    connect(m_review, &ReviewPage::cardRequested, this, &MainWindow::showCard);
    connect(m_review, &ReviewPage::exported, m_status, &StatusBar::say);
    connect(m_present, &PresentPage::exported, m_status, &StatusBar::say);
    connect(m_library, &LibraryCommands::libraryRequested, this, &MainWindow::libraryRequested);
    connect(&m_workspace, &Workspace::failed, this, &MainWindow::showProblem);
    connect(&m_workspace, &Workspace::told, this, &MainWindow::tell);
    connect(&m_workspace, &Workspace::revisited, this, [this] {
        if (!presenting()) {
            showPage(Review);
            return;
        }
        m_present->deck().prepare();
        m_status->say(tr("That changed a study. Review shows which."));
    });
    showPage(Studies);
}

MainWindow::~MainWindow()
{
    // The pages go before the workspace that they show.
    m_workspace.undoStack().disconnect();
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete m_status;
}

void MainWindow::followImports()
{
    connect(&m_workspace, &Workspace::arrived, this, [this] {
        if (!presenting())
            showPage(Review);
    });
    connect(&m_workspace, &Workspace::imported, this, [this](bool opened) {
        const Intake &intake = m_workspace.intake();
        m_status->say(ImportSummary::headline(intake));
        if (!presenting()
            && ((intake.studies.empty() && opened)
                || std::ranges::any_of(intake.skipped, &Skipped::unreadable)))
            showPage(Studies);
    });
}

void MainWindow::connectResearch()
{
    connect(&m_board, &JobBoard::failed, this, &MainWindow::showProblem);
    connect(m_annotate, &AnnotatePage::attentionWanted, this, [this] { showPage(Annotate); });
    connect(m_review, &ReviewPage::calibrationRequested, m_train, &TrainPage::calibrate);
    connect(m_train, &TrainPage::message, m_status, &StatusBar::say);
    connect(m_train, &TrainPage::labelsWanted, this,
            [this](const QString &search) { m_annotate->start(LabelKind::Grade, search); });
    connect(m_train, &TrainPage::evaluationWanted, this, [this](const std::string &job) {
        m_evaluate->showJob(job);
        showPage(Evaluate);
    });
    connect(m_evaluate, &EvaluatePage::message, m_status, &StatusBar::say);
    connect(m_evaluate, &EvaluatePage::modelsWanted, this, [this] {
        m_train->setCurrentIndex(m_train->count() - 1);
        showPage(Train);
    });
    connect(m_evaluate, &EvaluatePage::chartChosen, this, [this](const QByteArray &svg) {
        m_present->deck().addChart(svg);
        m_status->say(tr("The chart is in the playlist. F5 presents it."));
    });
}

void MainWindow::succeed(const MainWindow &earlier)
{
    restoreGeometry(earlier.saveGeometry());
    if (earlier.presenting())
        showPage(Present);
}

void MainWindow::openDemo()
{
    m_library->importDemo();
}

void MainWindow::useModel(const std::string &nameOrFolder)
{
    try {
        ModelNames names = m_workspace.models();
        names[readCard(findModel(nameOrFolder)).purpose] = nameOrFolder;
        m_workspace.useModels(names);
    } catch (const Error &error) {
        showProblem(error.reason());
    }
}

void MainWindow::useBundledModels()
try {
    for (const auto &[task, name] : chosenModels())
        chooseModel(task, {});
    m_workspace.useModels({});
} catch (const Error &error) {
    showProblem(error.reason());
}

void MainWindow::showProblem(const Reason &reason)
{
    // What goes wrong with the speaker's own export names only the file that they chose.
    const bool own = reason.code == Code::CannotWrite || reason.code == Code::DiskFull;
    if (presenting() && (!own || QApplication::activeModalWidget()))
        m_heldBack.emplace_back([=, this] { showProblem(reason); });
    else
        Prompts::showProblem(reason, this);
}

void MainWindow::tell(const QString &text, const QStringList &details)
{
    if (presenting())
        m_heldBack.emplace_back([=, this] { tell(text, details); });
    else
        Prompts::tell(text, details, this);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Only ever a copy: after a move, the file manager would delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_library->import(event->mimeData()->urls());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workspace.store().flush() || m_abandonUnsaved);
    if (event->isAccepted())
        return;
    Prompts::confirm(tr("Your latest changes are not saved.") + ' '
                         + Words::of(m_workspace.store().obstacle().value()),
                     tr("Quit without them"), this, [this] {
                         m_abandonUnsaved = true;
                         QTimer::singleShot(0, this, &QWidget::close);
                     });
}

QWidget *MainWindow::makeRail()
{
    auto *rail = new QFrame;
    rail->setObjectName("rail");
    auto *layout = new QVBoxLayout(rail);
    layout->setContentsMargins(5, 10, 6, 10);
    auto *logo = new QLabel;
    logo->setPixmap(theme::icon("sonograde").pixmap(36));
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    layout->addSpacing(8);

    const auto add = [&](Page page, const QString &icon, const QString &text) {
        QAction *action = keyedAction(
            this, text, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)), icon,
            [this, page] { showPage(page); });
        m_pageActions->addAction(action)->setCheckable(true);
        QToolButton *button = toolButton(action, Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        layout->addWidget(button);
    };
    add(Studies, "studies", tr("Studies"));
    add(Review, "review", tr("Review"));
    add(Annotate, "annotate", tr("Annotate"));
    add(Train, "train", tr("Train"));
    add(Evaluate, "evaluate", tr("Evaluate"));
    add(Present, "present", tr("Present"));
    layout->addStretch();
    return rail;
}

QAction *MainWindow::pageAction(Page page) const
{
    return m_pageActions->actions().at(page);
}

void MainWindow::showPage(Page page)
{
    pageAction(page)->setChecked(true);
    m_pages->setCurrentIndex(page);
    m_hospital->setReviewing(page == Review);
    m_studies->binAction()->setEnabled(page == Studies || page == Review);
    m_library->setBlind(page == Annotate || page == Train);
    m_pages->currentWidget()->setFocus();
    if (!presenting()) {
        for (const auto &say : std::exchange(m_heldBack, {}))
            say();
    }
}

bool MainWindow::presenting() const
{
    return m_pages->currentIndex() == Present;
}

std::vector<StudyId> MainWindow::chosenStudies() const
{
    if (m_pages->currentIndex() == Studies)
        return m_studies->selection();
    const Case *open = m_pages->currentIndex() == Review ? m_workspace.current() : nullptr;
    return open ? std::vector{open->id} : std::vector<StudyId>();
}

std::vector<StudyId> MainWindow::studiesToExport() const
{
    const std::vector<StudyId> chosen = chosenStudies();
    return chosen.empty() ? m_studies->selectionOrAll() : chosen;
}

void MainWindow::showCard()
{
    if (const Case *open = m_workspace.current(); open && open->models.grader)
        Dialogs::showCard(*open->models.grader, this);
}

} // namespace sonograde
