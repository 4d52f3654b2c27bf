#include "ui/studies/StudyList.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

namespace sonograde {

StudyList::StudyList(Store &store) : m_folder(store.library().folder())
{
    connect(&store, &Store::changed, this, &StudyList::ask);
    ask();
}

StudyList::~StudyList()
{
    m_worker.finish([this] { m_library.reset(); });
}

void StudyList::setSearch(const Search &search)
{
    if (std::exchange(m_search, search) != search)
        ask();
}

void StudyList::sort(int column, Qt::SortOrder order)
{
    Search search = m_search;
    search.key = column < 0 ? SortKey::Imported : static_cast<SortKey>(column);
    search.descending = column >= 0 && order == Qt::DescendingOrder;
    setSearch(search);
}

/// However fast the typing or the writing, one question is under way and one at most is waiting.
void StudyList::ask()
{
    m_askAgain = std::exchange(m_asking, true);
    if (m_askAgain)
        return;
    m_worker.run(
        [this, search = m_search](Decoder &, const Progress &) {
            return (m_library ? *m_library : m_library.emplace(m_folder)).list(search);
        },
        [this](std::vector<Entry> entries) {
            m_asking = false;
            if (m_askAgain)
                ask();
            take(std::move(entries));
        },
        [this](const Reason &reason) {
            m_asking = false;
            emit failed(reason);
        });
}

void StudyList::take(std::vector<Entry> entries)
{
    const bool sameRows = std::ranges::equal(entries, m_entries, {}, &Entry::id, &Entry::id);
    if (!sameRows)
        beginResetModel();
    m_entries = std::move(entries);
    if (!sameRows)
        endResetModel();
    else if (!m_entries.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit listed();
}

int StudyList::rowOf(StudyId id) const
{
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

int StudyList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int StudyList::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(SortKey::Imported);
}

QVariant StudyList::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry &entry = m_entries.at(index.row());
    const auto key = static_cast<SortKey>(index.column());
    if (role == Qt::ForegroundRole && key == SortKey::Result)
        return entry.result && entry.result->grade ? theme::colourOf(*entry.result->grade)
                                                   : theme::muted;
    if (role == Qt::ForegroundRole && key == SortKey::State)
        return entry.state == ReviewState::Reviewed ? theme::muted : theme::accent;
    if (role == Qt::ToolTipRole && key != SortKey::Images)
        return toolTipText(data(index, Qt::DisplayRole).toString());
    if (role != Qt::DisplayRole)
        return {};

    switch (key) {
    case SortKey::Patient:
        return Words::title(entry.identity, entry.source);
    case SortKey::Id:
        return QString::fromStdString(entry.identity.patientId).simplified();
    case SortKey::Date:
        return Words::date(entry.identity);
    case SortKey::Description:
        return QString::fromStdString(entry.identity.description).simplified();
    case SortKey::Scanner:
        return QString::fromStdString(entry.scanner).simplified();
    case SortKey::Images:
        return entry.images;
    case SortKey::Result:
        return resultOf(entry);
    default:
        return Words::of(entry.state);
    }
}

QVariant StudyList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Patient"), tr("ID"),     tr("Date"),   tr("Description"),
                       tr("Scanner"), tr("Images"), tr("Result"), tr("Review")}
        .value(section);
}

/// An uncalibrated score is never listed: the reader may not have graded yet.
QString StudyList::resultOf(const Entry &entry)
{
    if (!entry.result)
        return tr("Not scored yet");
    const StoredResult &result = *entry.result;
    QStringList parts{result.grade ? Words::either(result.candidates) : Words::of(result.status)};
    if (result.task != Task())
        parts.front() = tr("%1: %2").arg(Words::of(result.task), parts.front().toLower());
    else if (result.calibrated)
        parts += Words::score(result.score.value());
    if (entry.simulated)
        parts += tr("simulated");
    return parts.join(" · ");
}

} // namespace sonograde
