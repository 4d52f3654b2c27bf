#include "ui/studies/StudiesPage.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/studies/StudyList.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace sonograde {

StudiesPage::StudiesPage(Workspace &workspace, const QList<QAction *> &openers)
    : m_workspace(workspace), m_skippedHeading(plainLabel("heading")), m_skipped(new QListWidget)
{
    addWidget(emptyPage(tr("Open a liver study"),
                        tr("Drop a scanner's folder, DICOM files, pictures, clips or a ZIP "
                           "anywhere in this window.\n"
                           "Your files are only read, and nothing leaves this computer."),
                        openers));
    addWidget(makeList(openers.front()));
    connect(&workspace, &Workspace::listChanged, this, &StudiesPage::refresh);
}

QWidget *StudiesPage::makeList(QAction *opener)
{
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(new StudyList(m_workspace, this));
    sorted->setSortRole(StudyList::sortRole);
    sorted->setSortLocaleAware(true);
    sorted->setFilterKeyColumn(-1);
    sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    search->setFixedWidth(260);
    connect(search, &QLineEdit::textChanged, sorted, &QSortFilterProxyModel::setFilterFixedString);

    auto *table = new QTreeView;
    table->setObjectName("studyTable");
    table->setModel(sorted);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->sortByColumn(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setMinimumSectionSize(110);
    table->header()->setMaximumSectionSize(300);
    const auto review = [=, this](const QModelIndex &index) {
        m_workspace.setCurrent(sorted->mapToSource(index).row());
        emit reviewRequested();
    };
    connect(table, &QTreeView::activated, this, review);

    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel("display", tr("Studies")));
    top->addSpacing(12);
    top->addWidget(plainLabel("muted", tr("Double-click a study to review it.")), 1);
    top->addWidget(search);
    top->addWidget(pushButton(opener, "primary"));

    m_skipped->setObjectName("skipped");
    m_skipped->setWordWrap(true);
    m_skipped->setSpacing(3);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 18, 24, 18);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addWidget(table, 3);
    layout->addWidget(m_skippedHeading);
    layout->addWidget(m_skipped, 1);
    return page;
}

void StudiesPage::refresh()
{
    std::vector<Skipped> skipped = m_workspace.skipped();
    const auto unreadable =
        std::ranges::stable_partition(skipped, &Skipped::unreadable).begin() - skipped.begin();
    m_skipped->clear();
    for (const Skipped &file : skipped) {
        auto *item = new QListWidgetItem(Words::of(file.reason), m_skipped);
        item->setForeground(file.unreadable() ? theme::caution : theme::muted);
    }
    QStringList counts;
    if (unreadable > 0)
        counts += tr("%n file(s) could not be read", nullptr, static_cast<int>(unreadable));
    if (const auto others = std::ssize(skipped) - unreadable)
        counts += tr("%n other file(s) not used", nullptr, static_cast<int>(others));
    m_skippedHeading->setText(counts.join(" · "));
    m_skippedHeading->setVisible(!skipped.empty());
    m_skipped->setVisible(!skipped.empty());
    setCurrentIndex(m_workspace.count() > 0 || !skipped.empty() ? 1 : 0);
}

} // namespace sonograde
