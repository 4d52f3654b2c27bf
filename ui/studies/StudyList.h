#pragma once

#include "ui/studies/Workspace.h"

#include <QAbstractTableModel>

namespace sonograde {

/// The workspace's studies as a table.
class StudyList : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Patient, Id, Date, About, Scanner, Images, Result, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    StudyList(const Workspace &workspace, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString resultOf(const Case &open);

    const Workspace &m_workspace;
};

} // namespace sonograde
