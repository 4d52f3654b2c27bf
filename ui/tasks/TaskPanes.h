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
    void showFor(const Marks &marks, bool afresh)
    {
        setVisible(marks.task == m_task);
        refresh(marks, afresh);
    }

private:
    virtual void refresh(const Marks &marks, bool afresh) = 0;

    Task m_task;
};

// Each gives the panes of every task that has one.
/// What the reader finds for themselves. `placeRegions` turns on the tool for the hepatorenal
/// index.
std::vector<TaskPane *> findingPanes(Workspace &workspace, QAction *placeRegions);
/// What other tests found.
std::vector<TaskPane *> referencePanes(Workspace &workspace);

} // namespace sonograde
