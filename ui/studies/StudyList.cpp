#include "ui/studies/StudyList.h"

#include "ui/common/Theme.h"
#include "ui/common/Words.h"

namespace sonograde {

StudyList::StudyList(const Workspace &workspace, QObject *parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::listAboutToChange, this, &StudyList::beginResetModel);
    connect(&workspace, &Workspace::listChanged, this, &StudyList::endResetModel);
    connect(&workspace, &Workspace::caseChanged, this,
            [this](int row) { emit dataChanged(index(row, Result), index(row, Result)); });
}

int StudyList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_workspace.count();
}

int StudyList::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StudyList::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Case &open = m_workspace.at(index.row());
    const Study &study = open.study;
    const auto grade = open.upToDate() ? open.assessment.grade : std::nullopt;
    if (role == Qt::ForegroundRole && index.column() == Result)
        return grade ? theme::colourOf(*grade) : theme::muted;
    if (role != Qt::DisplayRole && role != sortRole)
        return {};

    switch (index.column()) {
    case Patient:
        return Words::title(study);
    case Id:
        return QString::fromStdString(study.identity.patientId);
    case Date:
        return role == sortRole ? QString::fromStdString(study.identity.date)
                                : Words::date(study.identity);
    case About:
        return QString::fromStdString(study.identity.description);
    case Scanner:
        return QString::fromStdString(study.images.front().scanner);
    case Images:
        return static_cast<int>(study.images.size());
    default:
        return role == sortRole ? QVariant(grade ? open.assessment.score.value_or(0) : -1.0)
                                : resultOf(open);
    }
}

QVariant StudyList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Patient"), tr("ID"),     tr("Date"),  tr("Description"),
                       tr("Scanner"), tr("Images"), tr("Result")}
        .value(section);
}

QString StudyList::resultOf(const Case &open)
{
    if (!open.upToDate())
        return open.failure ? tr("Could not be scored") : tr("Not scored yet");
    const Assessment &result = open.assessment;
    QStringList parts{result.grade ? Words::either(result.candidates) : Words::of(result.status)};
    if (open.marks.task != Task::Liver)
        parts.front() = tr("%1: %2").arg(Words::of(open.marks.task), parts.front().toLower());
    if (result.score && open.showsScores())
        parts += (result.calibrated ? Words::score(*result.score)
                                    : tr("%1, uncalibrated").arg(Words::score(*result.score)));
    if (open.study.simulated())
        parts += tr("simulated");
    return parts.join(" · ");
}

} // namespace sonograde
