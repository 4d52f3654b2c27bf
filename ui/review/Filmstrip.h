#pragma once

#include "ui/studies/Workspace.h"

#include <QListWidget>

namespace sonograde {

/// A study's panels under their view groups. Panels are named by their place in the scored study.
class Filmstrip : public QListWidget
{
    Q_OBJECT

public:
    Filmstrip();

    /// Keeps the selection, unless `afresh`.
    void list(const Case *open, bool afresh);

    /// -1 if there is none.
    int currentPanel() const;
    std::vector<int> selectedPanels() const;
    void select(int panel);
    /// Moves to the next panel down (1) or up (-1), past any heading.
    void step(int direction);

signals:
    void panelChanged();

private:
    void addPanel(const Case &open, int index);
};

} // namespace sonograde
