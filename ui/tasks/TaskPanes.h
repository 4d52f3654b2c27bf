#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QAction;

namespace sonograde {

/// Part of the Review page that shows under one task only.
class TaskPane : public QWidget
{
public:
    explicit TaskPane(Task task) : m_task(task) {}

    /// `afresh` for another study.
    void showFor(const Case &open, bool afresh)
    {
        setVisible(open.marks.task == m_task);
        refresh(open, afresh);
    }

private:
    virtual void refresh(const Case &open, bool afresh) = 0;

    Task m_task;
};

/// What a pane can ask the viewer for.
struct ViewerActions
{
    QAction *placeRegions = nullptr;
    /// One for each sign.
    QList<QAction *> showSign;
};

// Each gives the panes of every task that has one.
/// What is found in the images, beside the grade.
std::vector<TaskPane *> findingPanes(Workspace &workspace, const ViewerActions &viewer);
/// What other tests found.
std::vector<TaskPane *> referencePanes(Workspace &workspace);

} // namespace sonograde
