#pragma once

#include "core/assessment/Assessment.h"

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace sonograde {

/// The study's score on its 0–1 scale, above a row for each view group with a dot for each image.
/// Cut-offs and grade colours appear only where the score is calibrated.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    ScoreChart();

    /// `current` is the panel to ring.
    void plot(const ScoredStudy &scored, const Assessment &assessment, const Card &card,
              int current);

signals:
    void panelChosen(int panel);

private:
    void drawGrades(const Card &card);
    void drawStudy(const Assessment &assessment);
    void choose(QPointF position);

    struct Dot
    {
        QPointF at;
        int panel = 0;
    };

    QCustomPlot *m_plot;
    std::array<QLabel *, gradeCount> m_key{};
    std::vector<Dot> m_dots;
};

} // namespace sonograde
