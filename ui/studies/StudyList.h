#pragma once

#include "ui/studies/Store.h"

#include <QAbstractTableModel>

namespace sonograde {

/// The studies that a search finds, as a table that follows the library. Its columns are the sort
/// keys. Searching and sorting are done by the database, on a thread.
class StudyList : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit StudyList(Store &store);
    ~StudyList() override;

    const Search &search() const { return m_search; }
    void setSearch(const Search &search);
    const std::vector<Entry> &entries() const { return m_entries; }
    /// -1 if it is not listed.
    int rowOf(StudyId id) const;
    /// Whether the rows answer the search, for the library as it was last seen.
    bool settled() const { return !m_asking; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void listed();
    void failed(const sonograde::Reason &reason);

private:
    void ask();
    void take(std::vector<Entry> entries);
    static QString resultOf(const Entry &entry);

    std::filesystem::path m_folder;
    Search m_search;
    std::vector<Entry> m_entries;
    bool m_asking = false;
    bool m_askAgain = false;
    /// Used on the worker's thread only.
    std::optional<Library> m_library;
    Worker m_worker;
};

} // namespace sonograde
