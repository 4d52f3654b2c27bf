#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QLabel;

namespace sonograde {

class TaskPane;
struct ViewerActions;

/// What the reader finds for themselves: their own grade, and whatever else the task asks.
class ReaderCard : public QWidget
{
    Q_OBJECT

public:
    /// `placeRegions` turns on the tool for the index.
    ReaderCard(Workspace &workspace, const ViewerActions &viewer);

    void refresh(const Case &open);
    /// For the menus: the keys 0 to 3. Choosing the same one again takes it back.
    QList<QAction *> gradeActions() const { return m_grades; }

private:
    void give(int number, bool given);

    Workspace &m_workspace;
    QList<QAction *> m_grades;
    QList<QWidget *> m_gradeButtons;
    QLabel *m_heading;
    std::vector<TaskPane *> m_panes;
};

} // namespace sonograde
