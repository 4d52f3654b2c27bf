#include "ui/shell/MainWindow.h"

#include "core/files/Places.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/ReviewPage.h"
#include "ui/shell/Dialogs.h"
#include "ui/studies/StudiesPage.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QStatusBar>

namespace sonograde {
namespace {

std::vector<std::filesystem::path> localPaths(const QList<QUrl> &urls)
{
    std::vector<std::filesystem::path> paths;
    for (const QUrl &url : urls) {
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget)
{
    setWindowTitle(tr("Sonograde"));
    setAcceptDrops(true);
    resize(QSize(1600, 960).boundedTo(screen()->availableSize()));

    const QList<QAction *> openers = makeFileMenu();
    auto *studies = new StudiesPage(m_workspace, openers);
    m_review = new ReviewPage(m_workspace, openers);
    m_pages->addWidget(studies);
    m_pages->addWidget(m_review);

    auto *centre = new QWidget;
    auto *layout = new QHBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeRail());
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    makeOtherMenus();
    makeStatusBar();

    connect(studies, &StudiesPage::reviewRequested, this, [this] { showPage(Review); });
    connect(m_review, &ReviewPage::cardRequested, this, &MainWindow::showCard);
    connect(&m_workspace, &Workspace::failed, this,
            [this](const Reason &reason) { Dialogs::showProblem(reason, this); });
    connect(&m_workspace, &Workspace::opened, this, [this](int found) {
        // A file that could not be read is seen before any result that lacks it.
        const bool whole = std::ranges::none_of(m_workspace.skipped(), &Skipped::unreadable);
        showPage(found > 0 && whole ? Review : Studies);
        if (found == 0)
            statusBar()->showMessage(tr("No ultrasound images were found there."), 10000);
    });
    showPage(Studies);
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // The pages go before the workspace that they show.
    m_workspace.disconnect();
    m_workspace.undoStack().disconnect();
}

void MainWindow::openDemo()
{
    m_workspace.open({bundledFolder("demo") / "studies"});
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Only ever a copy: after a move, the file manager would delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(event->mimeData()->urls()).empty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workspace.open(localPaths(event->mimeData()->urls()));
}

QList<QAction *> MainWindow::makeFileMenu()
{
    const auto open = [this](const QList<QUrl> &urls) {
        if (const auto paths = localPaths(urls); !paths.empty())
            m_workspace.open(paths);
    };
    QMenu *file = menuBar()->addMenu(tr("&File"));
    QList<QAction *> openers{
        file->addAction(
            tr("Open &folder…"), QKeySequence::Open, this,
            [=, this] {
                open({QFileDialog::getExistingDirectoryUrl(this, tr("Open a folder of studies"))});
            }),
        file->addAction(tr("Open f&iles…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                        [=, this] {
                            open(QFileDialog::getOpenFileUrls(this,
                                                              tr("Open images, clips or a ZIP")));
                        }),
        file->addAction(tr("Open the &demo"), Qt::CTRL | Qt::Key_D, this, &MainWindow::openDemo)};
    file->addAction(tr("&Close all studies"), Qt::CTRL | Qt::Key_W, &m_workspace,
                    &Workspace::closeAll);
    file->addSeparator();
    file->addAction(tr("Use another &model…"), this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a model's folder"));
        if (!folder.isEmpty())
            m_workspace.useModel(folder.toStdString());
    });
    file->addAction(tr("Use the &bundled models"), this, [this] { m_workspace.useModel({}); });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return openers;
}

void MainWindow::makeOtherMenus()
{
    QAction *undo = m_workspace.undoStack().createUndoAction(this, tr("&Undo"));
    QAction *redo = m_workspace.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    const auto addMenu = [this](const QString &title, const QList<QList<QAction *>> &sections) {
        QMenu *menu = menuBar()->addMenu(title);
        for (const QList<QAction *> &section : sections) {
            menu->addSeparator();
            menu->addActions(section);
        }
        return menu;
    };
    addMenu(tr("&Edit"), QList<QList<QAction *>>{{undo, redo}} + m_review->editActions());
    addMenu(tr("&View"), {m_review->viewActions()});
    addMenu(tr("&Go"), {m_pageActions, m_review->goActions()});

    QMenu *help = addMenu(tr("&Help"), {});
    help->addAction(tr("&Keys"), Qt::Key_Question, this,
                    [this] { Dialogs::showKeys(*menuBar(), this); });
    QAction *card =
        help->addAction(tr("&Model card"), Qt::CTRL | Qt::Key_I, this, &MainWindow::showCard);
    help->addAction(tr("&About Sonograde"), this, [this] { Dialogs::showAbout(this); });
    const auto offerCard = [this, card] {
        card->setEnabled(m_workspace.current() && m_workspace.current()->model);
    };
    connect(&m_workspace, &Workspace::currentChanged, card, offerCard);
    connect(&m_workspace, &Workspace::caseChanged, card, offerCard);
    offerCard();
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

    auto *group = new QActionGroup(this);
    const auto add = [&](Page page, const QString &icon, const QString &text) {
        QAction *action = group->addAction(theme::icon(icon), text);
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
        QToolButton *button = toolButton(action, Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        layout->addWidget(button);
        m_pageActions += action;
    };
    add(Studies, "studies", tr("Studies"));
    add(Review, "review", tr("Review"));
    layout->addStretch();
    return rail;
}

void MainWindow::makeStatusBar()
{
    QLabel *activity = plainLabel("muted");
    auto *bar = new QProgressBar;
    bar->setFixedWidth(160);
    bar->setTextVisible(false);
    auto *stop = new QToolButton;
    stop->setText(tr("Cancel"));
    stop->setStyleSheet("padding: 0 6px");
    connect(stop, &QToolButton::clicked, &m_workspace, &Workspace::cancel);

    auto *work = new QWidget;
    auto *row = new QHBoxLayout(work);
    row->setContentsMargins(8, 0, 0, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{activity, bar, stop})
        row->addWidget(part);
    QLabel *notice = plainLabel("muted", Words::of(because(Code::ResearchUse)));
    notice->setContentsMargins(0, 3, 8, 3);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(work);
    statusBar()->addPermanentWidget(notice);
    work->hide();

    connect(&m_workspace, &Workspace::busyChanged, work,
            [=, this] { work->setVisible(m_workspace.busy()); });
    connect(&m_workspace, &Workspace::progressed, work, [=](Stage stage, double fraction) {
        activity->setText(Words::of(stage));
        bar->setValue(static_cast<int>(100 * fraction));
    });
}

void MainWindow::showPage(Page page)
{
    m_pageActions.at(page)->setChecked(true);
    m_pages->setCurrentIndex(page);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::showCard()
{
    if (const Case *open = m_workspace.current(); open && open->model)
        Dialogs::showCard(*open->model, this);
}

} // namespace sonograde
