#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QLabel;

namespace sonograde {

/// The top of the Review page: whose study it is, its task, and the way to the next.
class StudyHeader : public QWidget
{
    Q_OBJECT

public:
    explicit StudyHeader(Workspace &workspace);

    void refresh();
    QList<QAction *> taskActions() const { return m_tasks; }
    QList<QAction *> goActions() const { return m_go; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fitDetails();
    QWidget *makeFolderQuestion();

    Workspace &m_workspace;
    QList<QAction *> m_tasks;
    QList<QAction *> m_go;
    QLabel *m_patient;
    QLabel *m_details;
    QString m_allDetails;
    QLabel *m_badge;
    QLabel *m_position;
    QWidget *m_folderQuestion;
};

} // namespace sonograde
