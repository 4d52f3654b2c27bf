#include "ui/annotate/AnnotatePage.h"

#include "core/annotation/Cohorts.h"
#include "core/assessment/Installed.h"
#include "ui/annotate/AnswerPane.h"
#include "ui/annotate/Choices.h"
#include "ui/annotate/FolderQuestion.h"
#include "ui/annotate/GridView.h"
#include "ui/annotate/SingleView.h"
#include "ui/common/Preferences.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QShowEvent>
#include <QStackedWidget>

namespace sonograde {

AnnotatePage::AnnotatePage(Workspace &workspace, const QList<QAction *> &openers)
    : m_workspace(workspace), m_session(workspace), m_reader(new QComboBox), m_kind(new QComboBox),
      m_queue(new QComboBox), m_search(new QLineEdit), m_progress(plainLabel("muted")),
      m_bar(new QProgressBar), m_views(new QStackedWidget),
      m_single(new SingleView(m_session, workspace.store().library())),
      m_grid(new GridView(m_session, workspace.store().library())), m_notice(paragraph("title")),
      m_answers(new AnswerPane(m_session))
{
    makeActions();
    m_notice->setObjectName("queueNotice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setMargin(60);
    m_progress->setObjectName("queueProgress");
    m_bar->setTextVisible(false);
    m_views->setFocusPolicy(Qt::ClickFocus);
    // In a field, Enter ends the typing.
    m_answers->acceptAction()->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_views->addAction(m_answers->acceptAction());
    for (QWidget *view : std::initializer_list<QWidget *>{
             m_single, m_grid, m_notice,
             emptyPage(tr("Import images to label"),
                       tr("Drop a folder of exports, or a manifest, on this page.\n"
                          "No model sees them until you ask, so your labels stay blind."),
                       QList{openers.front(), m_manifests.front()})})
        m_views->addWidget(view);
    for (QAction *action : QList{m_propose} + m_manifests)
        m_answers->offer(action);

    auto *middle = new QVBoxLayout;
    middle->addWidget(m_views, 1);
    QHBoxLayout *foot = rowOf({toolButton(m_go.front(), Qt::ToolButtonIconOnly),
                               toolButton(m_go.back(), Qt::ToolButtonIconOnly), m_progress, m_bar,
                               toolButton(m_single->showTextAction()), toolButton(m_showGrid)});
    foot->setContentsMargins(8, 4, 8, 6);
    foot->setSpacing(10);
    middle->addLayout(foot);
    auto *columns = new QHBoxLayout;
    columns->addLayout(middle, 1);
    columns->addWidget(m_answers);
    auto *header = new QFrame;
    header->setObjectName("header");
    header->setLayout(makeTop());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(new FolderQuestion(workspace, [this] { reload(); }));
    layout->addLayout(columns, 1);
    setFocusProxy(m_views);

    connect(&m_session, &Session::loaded, this, &AnnotatePage::refresh);
    connect(&m_session, &Session::moved, this, &AnnotatePage::refresh);
    connect(&m_session, &Session::wanted, this, &AnnotatePage::restore);
    connect(m_answers, &AnswerPane::answered, this, &AnnotatePage::answer);
    connect(m_grid, &GridView::doubleClicked, this, [this](const QModelIndex &index) {
        m_showGrid->setChecked(false);
        m_session.go(index.row());
    });
    connect(&workspace, &Workspace::imported, this, &AnnotatePage::reload);
    refresh();
}

AnnotatePage::~AnnotatePage()
{
    delete m_views; // They read the session, which as a member would go first.
    delete m_answers;
}

QLayout *AnnotatePage::makeTop()
{
    m_reader->setObjectName("reader");
    m_reader->setEditable(true);
    m_reader->setInsertPolicy(QComboBox::NoInsert);
    m_reader->setCompleter(nullptr); // "Li" must not turn into "Lin".
    m_reader->lineEdit()->setPlaceholderText(tr("Your name"));
    m_reader->setMinimumWidth(10 * fontMetrics().height());
    m_reader->setCurrentText(preferences().value("reader").toString());
    m_kind->setObjectName("kind");
    for (std::size_t kind = 0; kind < namesOf(LabelKind()).size(); ++kind)
        m_kind->addItem(Choices::nameOf(static_cast<LabelKind>(kind)));
    m_queue->setObjectName("queue");
    m_queue->addItems({tr("Still to label"), tr("Everything"), tr("Disagreements, to adjudicate")});
    m_search->setPlaceholderText(tr("Only studies that match…"));
    for (QComboBox *box : {m_reader, m_kind, m_queue})
        connect(box, &QComboBox::activated, this, &AnnotatePage::reload);
    for (QLineEdit *field : {m_reader->lineEdit(), m_search}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                reload();
        });
    }
    QHBoxLayout *top =
        rowOf({plainLabel("heading", tr("Reader")), m_reader, plainLabel("heading", tr("Label")),
               m_kind, m_queue, m_search, nullptr});
    top->setContentsMargins(14, 7, 8, 7);
    top->setSpacing(10);
    return top;
}

void AnnotatePage::makeActions()
{
    m_showGrid = keyedAction(this, tr("Grid"), Qt::Key_G, "grid", [this](bool on) {
        const std::vector<int> chosen = m_grid->selected();
        m_session.go(on || chosen.empty() ? m_session.position() : chosen.front());
        m_views->currentWidget()->setFocus();
    });
    m_showGrid->setCheckable(true);
    m_go = {keyedAction(this, tr("Back in the queue"), Qt::Key_Left, "previous",
                        [this] { m_session.go(m_session.position() - 1); }),
            keyedAction(this, tr("On in the queue"), Qt::Key_Right, "next",
                        [this] { m_session.go(m_session.position() + 1); })};
    m_propose =
        keyedAction(this, tr("Let the model propose the rest"), {}, {}, [this] { propose(); });
    m_manifests = {
        keyedAction(this, tr("Import a manifest…"), {}, {},
                    [this] {
                        Prompts::chooseTable(
                            tr("Import a manifest"), this,
                            [this](const auto &file) { m_workspace.import({file}); });
                    }),
        keyedAction(this, tr("Export images and labels…"), {}, {}, [this] {
            Prompts::chooseNewFolder(
                tr("Choose where to put the images, which identify their patients"),
                "sonograde-labels", this, [this](const std::filesystem::path &folder) {
                    m_workspace.store().flush();
                    m_workspace.libraryWork().run(
                        [folder, search = m_session.settings().search](Library &library, Decoder &,
                                                                       const Progress &progress) {
                            exportLabels(library, {search}, folder, progress);
                            return QString::fromStdString(folder);
                        },
                        [this](const QString &written) {
                            emit m_workspace.told(tr("The manifest is in %1.").arg(written));
                        });
                });
        })};
}

QList<QList<QAction *>> AnnotatePage::commands() const
{
    return {m_answers->answers() + QList{m_answers->acceptAction()},
            m_go + m_single->commands() + QList{m_showGrid}, QList{m_propose} + m_manifests};
}

void AnnotatePage::start(LabelKind kind, const QString &search)
{
    restore({m_reader->currentText().toStdString(), kind, Queue::ToDo, search.toStdString()});
}

void AnnotatePage::restore(const Session::Settings &settings)
{
    if (settings == m_session.settings() && isVisible())
        return;
    m_reader->setCurrentText(QString::fromStdString(settings.reader));
    m_kind->setCurrentIndex(static_cast<int>(settings.kind));
    m_queue->setCurrentIndex(static_cast<int>(settings.queue));
    m_search->setText(QString::fromStdString(settings.search));
    reload();
    emit attentionWanted();
}

void AnnotatePage::reload()
{
    const QString reader = m_reader->currentText().simplified();
    m_reader->lineEdit()->setModified(false);
    m_search->setModified(false);
    if (!isVisible())
        return;
    preferences().setValue("reader", reader);
    m_session.load({reader.toStdString(), static_cast<LabelKind>(m_kind->currentIndex()),
                    static_cast<Queue>(m_queue->currentIndex()), m_search->text().toStdString()});
    if (!reader.isEmpty())
        m_views->setFocus();
}

void AnnotatePage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    const QString reader = m_reader->currentText();
    m_reader->clear();
    try {
        for (const std::string &name : readersOf(m_workspace.store().library()))
            m_reader->addItem(QString::fromStdString(name));
    } catch (const Error &error) {
        emit m_workspace.failed(error.reason());
    }
    m_reader->setCurrentText(reader);
    setFocusProxy(reader.isEmpty() ? static_cast<QWidget *>(m_reader) : m_views);
    reload();
}

void AnnotatePage::hideEvent(QHideEvent * /*event*/)
{
    refresh();
}

void AnnotatePage::answer(const std::string &value)
{
    if (m_views->currentIndex() == Grid)
        m_session.label(m_grid->selected(), value);
    else if (m_single->showing())
        m_session.label({m_session.position()}, value);
}

void AnnotatePage::propose()
{
    m_workspace.store().flush();
    m_workspace.libraryWork().run(
        [settings = m_session.settings()](Library &library, Decoder &decoder,
                                          const Progress &progress) {
            const std::string name = settings.kind == LabelKind::View
                                         ? chosenModels()[ModelRole::Viewpoint]
                                         : proposingFilter();
            if (name.empty())
                throw Error(Code::ProposalsNeedModel);
            return sonograde::propose(library, {library, settings.kind, {settings.search}},
                                      Model(findModel(name)), decoder, progress);
        },
        [this](int) { reload(); });
}

void AnnotatePage::refresh()
{
    const Session::Settings &settings = m_session.settings();
    const auto all = static_cast<int>(m_session.worklist().items().size());
    const bool named = !settings.reader.empty();
    const bool any = named && m_session.position() < m_session.count();
    const bool grid = named && m_showGrid->isChecked() && m_session.count() > 0;
    if (!m_session.loading() && all == 0 && settings.search.empty())
        m_views->setCurrentIndex(Empty);
    else
        m_views->setCurrentIndex(grid ? Grid : any ? Single : Notice);
    if (!named)
        m_notice->setText(tr("Type your name above, and press Enter. Each label belongs to the "
                             "reader who gave it."));
    else if (m_session.loading())
        m_notice->clear();
    else if (settings.queue == Queue::Disputed)
        m_notice->setText(tr("No more disagreements."));
    else
        m_notice->setText(
            tr("That is the end of this queue. To make a model from these labels, go to Train."));

    m_progress->setText(m_session.loading() || all == 0
                            ? QString()
                            : tr("%L1 of %L2 in this queue · you have labelled %L3 of %L4")
                                  .arg(std::min(m_session.position() + 1, m_session.count()))
                                  .arg(m_session.count())
                                  .arg(m_session.labelled())
                                  .arg(all));
    m_bar->setRange(0, std::max(1, all));
    showProgress(m_bar, m_session.labelled());
    for (QAction *action : m_answers->answers() + QList{m_answers->acceptAction()})
        action->setEnabled(isVisible() && (any || grid));
    // In the grid, the arrows move its selection.
    for (QAction *action : m_go + m_single->commands())
        action->setEnabled(isVisible() && named && !grid);
    m_showGrid->setEnabled(isVisible() && named);
    m_propose->setEnabled(isVisible() && all > 0 && settings.kind <= LabelKind::View);
}

} // namespace sonograde
