#pragma once

#include "ui/studies/Workspace.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;

namespace sonograde {

/// The open studies, and the files that gave none.
class StudiesPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `openers` are the ways to open something, most important first.
    StudiesPage(Workspace &workspace, const QList<QAction *> &openers);

signals:
    void reviewRequested();

private:
    QWidget *makeList(QAction *opener);
    void refresh();

    Workspace &m_workspace;
    QLabel *m_skippedHeading;
    QListWidget *m_skipped;
};

} // namespace sonograde
