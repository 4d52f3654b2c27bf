#pragma once

#include "ui/studies/Workspace.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace sonograde {

class InfantPane;
class ScoreChart;

/// The right of the Review page: the grade or why there is none, the scores, and the current image.
class ResultPane : public QScrollArea
{
    Q_OBJECT

public:
    /// `inclusion` are the actions that exclude and include the selected images.
    ResultPane(Workspace &workspace, const QList<QAction *> &inclusion);

    /// `panel` is the current image, or -1.
    void refresh(int panel);

signals:
    void panelChosen(int panel);
    void viewChosen(sonograde::View view);
    void cardRequested();

private:
    QWidget *makeVerdict();
    QWidget *makeImageSection(const QList<QAction *> &inclusion);
    QPushButton *makeAssignAll();
    QString headlineOf(const Case &open) const;
    void showVerdict(const Case &open);
    void showImage(const Case &open, int panel);

    Workspace &m_workspace;
    QLabel *m_status;
    QLabel *m_headline;
    QLabel *m_score;
    QLabel *m_reasons;
    QPushButton *m_assignAll;
    QPushButton *m_confirmViews;
    QPushButton *m_reveal;
    InfantPane *m_infant;
    QLabel *m_chartHeading;
    ScoreChart *m_chart;
    QWidget *m_imageSection = nullptr;
    QLabel *m_imageNote;
    QComboBox *m_view;
    QLabel *m_notes;
    QPushButton *m_card;
};

} // namespace sonograde
