#include "ui/studies/StudiesPage.h"

#include "core/jobs/Runs.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/studies/ImportSummary.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

#include <set>

namespace sonograde {
namespace {

/// After "all" and the review states.
constexpr int binFilter = 4;

} // namespace

StudiesPage::StudiesPage(Workspace &workspace, const QList<QAction *> &openers)
    : m_workspace(workspace), m_find(keyedAction(this, tr("Find a study"), QKeySequence::Find)),
      m_bin(keyedAction(this, {}, Qt::CTRL | Qt::Key_Delete)),
      m_emptyBin(keyedAction(this, tr("Empty the bin…"), {}, {}, [this] { emptyBin(); })),
      m_count(plainLabel("muted")), m_search(new QLineEdit), m_filter(new QComboBox),
      m_table(new QTableView), m_nothing(plainLabel("muted"))
{
    addWidget(emptyPage(tr("Import your first study"),
                        tr("Drop a scanner's folder, DICOM files, pictures, clips or a ZIP "
                           "anywhere in this window.\n"
                           "They are copied into your library, and nothing leaves this computer."),
                        openers));
    addWidget(makeList(openers));
    setFocusProxy(m_table);
    connect(&workspace.list(), &StudyList::listed, this, &StudiesPage::refresh);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (const Case *open = m_workspace.current(); open && !isVisible())
            m_table->selectRow(m_workspace.list().rowOf(open->id));
    });
    refresh();
}

void StudiesPage::makeTable()
{
    StudyList &list = m_workspace.list();
    m_table->setObjectName("studyTable");
    m_table->setAccessibleName(tr("Studies"));
    m_table->setModel(&list);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(m_bin);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 18);
    QHeaderView *header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorClearable(true);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    // In lines of text, so that nothing depends on measuring 20,000 rows.
    constexpr std::array widths{0, 8, 8, 0, 0, 5, 18, 6};
    for (int column = 0; column < list.columnCount(); ++column)
        header->resizeSection(column, widths.at(column) * fontMetrics().height());
    for (const SortKey key : {SortKey::Patient, SortKey::Description, SortKey::Scanner})
        header->setSectionResizeMode(static_cast<int>(key), QHeaderView::Stretch);

    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        m_workspace.setCurrent(m_workspace.list().entries().at(index.row()).id);
        emit reviewRequested();
    });
    connect(&list, &StudyList::modelAboutToBeReset, this, [this] { m_wasSelected = selection(); });
    connect(&list, &StudyList::modelReset, this, [this, &list] {
        const std::set wanted(m_wasSelected.begin(), m_wasSelected.end());
        QItemSelection rows;
        for (int row = 0; row < list.rowCount(); ++row) {
            if (!wanted.contains(list.entries()[row].id))
                continue;
            const bool follows = !rows.isEmpty() && rows.back().bottom() == row - 1;
            rows.select(list.index(follows ? rows.takeLast().top() : row, 0),
                        list.index(row, list.columnCount() - 1));
        }
        if (!rows.isEmpty())
            m_table->selectionModel()->setCurrentIndex(rows.front().topLeft(),
                                                       QItemSelectionModel::NoUpdate);
        m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    });
}

QWidget *StudiesPage::makeList(const QList<QAction *> &openers)
{
    makeTable();
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by name, ID, date or result"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(18 * fontMetrics().height());
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Which studies"));
    m_filter->addItems({tr("All studies"), Words::of(ReviewState::New),
                        Words::of(ReviewState::Started), Words::of(ReviewState::Reviewed),
                        tr("Bin")});
    connect(m_search, &QLineEdit::textChanged, this, &StudiesPage::search);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &StudiesPage::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_table->setFocus();
        m_table->selectRow(0);
    });
    auto *summary = new ImportSummary;
    connect(&m_workspace, &Workspace::imported, summary, [=, this] {
        summary->describe(m_workspace.intake());
        setCurrentIndex(1);
    });
    // What has just arrived must not be hidden by an earlier search.
    connect(&m_workspace, &Workspace::arrived, this, [this] {
        m_search->clear();
        m_filter->setCurrentIndex(0);
    });
    m_binButtons = new QWidget;
    m_binButtons->setLayout(rowOf(
        {commandButton(tr("Take out of the bin"), "restore", this, [this] { m_bin->trigger(); }),
         pushButton(m_emptyBin)}));
    m_binButtons->layout()->setContentsMargins({});

    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel("display", tr("Studies")));
    top->addSpacing(12);
    top->addWidget(m_count, 1);
    for (QWidget *part : std::initializer_list<QWidget *>{m_binButtons, m_filter, m_search,
                                                          pushButton(openers.back()),
                                                          pushButton(openers.front(), "primary")})
        top->addWidget(part);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_nothing, 0, Qt::AlignCenter);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 18, 24, 18);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addWidget(summary);
    layout->addWidget(m_table, 1);
    return page;
}

void StudiesPage::addContextActions(const QList<QAction *> &actions)
{
    m_table->insertActions(m_bin, actions);
}

std::vector<StudyId> StudiesPage::selection() const
{
    std::vector<StudyId> ids;
    for (const QItemSelectionRange &range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row)
            ids.push_back(m_workspace.list().entries().at(row).id);
    }
    return ids;
}

std::vector<StudyId> StudiesPage::selectionOrAll() const
{
    std::vector<StudyId> ids = selection();
    if (ids.empty())
        std::ranges::transform(m_workspace.list().entries(), std::back_inserter(ids), &Entry::id);
    return ids;
}

void StudiesPage::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void StudiesPage::search()
{
    const int filter = m_filter->currentIndex();
    Search search = m_workspace.list().search();
    search.text = m_search->text().toStdString();
    search.removed = filter == binFilter;
    search.state = filter == 0 || search.removed
                       ? std::nullopt
                       : std::optional(static_cast<ReviewState>(filter - 1));
    m_workspace.list().setSearch(search);
}

void StudiesPage::refresh()
{
    const Search &search = m_workspace.list().search();
    const int count = m_workspace.list().rowCount();
    m_bin->setText(search.removed ? tr("Take out of the bin") : tr("Move to the bin"));
    m_binButtons->setVisible(search.removed && count > 0);
    m_count->setText(count > 0 ? tr("%n study(s). Double-click one to review it.", nullptr, count)
                               : QString());
    m_nothing->setText(search.text.empty() ? tr("There are no studies here.")
                                           : tr("No study matches. Try fewer words."));
    m_nothing->setVisible(count == 0);
    // Once there is a list it stays, since its filter is the way to the bin.
    if (currentIndex() == 0 && (count > 0 || !m_workspace.store().library().isEmpty()))
        setCurrentIndex(1);
}

void StudiesPage::emptyBin()
{
    Prompts::confirm(tr("Delete every study in the bin, with its images, marks and reports? This "
                        "cannot be undone."),
                     tr("Delete for good"), this, [this] {
                         m_workspace.undoStack().clear();
                         // On a full disk other edits must wait until the bin is empty, but a study
                         // that is on its way out of the bin must not be deleted.
                         m_workspace.store().flush();
                         if (m_workspace.restoring() && !m_workspace.saveEdits())
                             return;
                         m_workspace.libraryWork().run(
                             [](Library &library, Decoder &, const Progress &) {
                                 return emptyBinAndRuns(library);
                             },
                             [this](int) { m_workspace.store().look(); });
                     });
}

} // namespace sonograde
