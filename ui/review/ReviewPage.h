#pragma once

#include "ui/studies/Workspace.h"

#include <QStackedWidget>

class QLabel;

namespace sonograde {

class Filmstrip;
class ImagePane;
class ResultPane;

/// The current study: filmstrip, viewer and result, under the patient's name.
class ReviewPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `openers` are offered while nothing is open.
    ReviewPage(Workspace &workspace, const QList<QAction *> &openers);

    // For the menus. They are enabled only while a study is on screen.
    QList<QList<QAction *>> editActions() const
    {
        return {m_tasks, m_inclusion, m_viewpoints, m_boxes};
    }
    QList<QAction *> goActions() const { return m_go; }
    QList<QAction *> viewActions() const;

signals:
    void cardRequested();
    void imageDisplayed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    QWidget *makeHeader();
    QWidget *makeFolderQuestion();
    void assign(View view);
    void showStudy();
    void showImage();
    void refresh();
    void enableActions();

    Workspace &m_workspace;
    QList<QAction *> m_tasks;
    QList<QAction *> m_viewpoints;
    QList<QAction *> m_boxes;
    QList<QAction *> m_inclusion;
    QList<QAction *> m_go;
    QLabel *m_patient;
    QLabel *m_details;
    QLabel *m_simulated;
    QLabel *m_position;
    QWidget *m_folderQuestion = nullptr;
    Filmstrip *m_filmstrip;
    ImagePane *m_image;
    ResultPane *m_result = nullptr;
    /// What the viewer's panel was scored with, to tell when its box has moved.
    ScoringChoices m_displayed;
};

} // namespace sonograde
