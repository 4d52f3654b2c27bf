#pragma once

#include "ui/studies/Workspace.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace sonograde {

class ReaderCard;
class TaskPane;
class ScoreChart;
class TrendChart;

/// The right of the Review page: the grade or why there is none, the scores, the current image, and
/// what the reader finds.
class ResultPane : public QScrollArea
{
    Q_OBJECT

public:
    /// `inclusion` are the actions that exclude and include the selected images.
    ResultPane(Workspace &workspace, const QList<QAction *> &inclusion, ReaderCard *reader);

    /// `afresh` for another study.
    void showStudy(bool afresh);
    /// The current image, and its panel or -1.
    void showImage(Place place, int panel);
    /// Null while no scores are shown.
    const ScoreChart *chart() const;

signals:
    void panelChosen(int panel);
    void viewChosen(sonograde::View view);
    void viewChosenForTheRest(sonograde::View view);
    void proposalsConfirmed();
    void cardRequested();
    void calibrationRequested();

private:
    QWidget *makeImageSection(const QList<QAction *> &inclusion);
    QPushButton *makeAssignAll();
    QLayout *makeNote();
    void showVerdict(const Case &open);
    void showTrend(const Case &open);

    Workspace &m_workspace;
    QVBoxLayout *m_column = nullptr;
    QLabel *m_kind;
    QLabel *m_headline;
    QLabel *m_score;
    QLabel *m_measures;
    QLabel *m_reasons;
    QPushButton *m_assignAll;
    QPushButton *m_confirmViews;
    QPushButton *m_reveal;
    QPushButton *m_calibrate;
    QLabel *m_chartHeading;
    ScoreChart *m_chart;
    TrendChart *m_trend;
    QWidget *m_imageSection = nullptr;
    QLabel *m_imageNote;
    QComboBox *m_view;
    ReaderCard *m_reader;
    std::vector<TaskPane *> m_references;
    QLineEdit *m_note;
    QLabel *m_notes;
    QPushButton *m_card;
};

} // namespace sonograde
