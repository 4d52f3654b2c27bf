#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace sonograde {

/// What the reader finds for themselves: the hepatorenal index and their own grade, or for an
/// infant their call and the circumstances of the scan.
class ReaderCard : public QWidget
{
    Q_OBJECT

public:
    /// `placeRegions` turns on the tool for the index.
    ReaderCard(Workspace &workspace, QAction *placeRegions);

    void refresh(const Case &open);
    /// For the menus: the keys 0 to 3. Choosing the same one again takes it back.
    QList<QAction *> gradeActions() const { return m_grades; }

private:
    void give(int number, bool given);

    Workspace &m_workspace;
    QList<QAction *> m_grades;
    QList<QWidget *> m_gradeButtons;
    QWidget *m_indexRow;
    QLabel *m_index;
    QLabel *m_heading;
    QCheckBox *m_notSeen;
    QCheckBox *m_fed;
};

} // namespace sonograde
