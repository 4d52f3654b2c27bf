#pragma once

#include "core/assessment/Assessment.h"

#include <QPicture>
#include <QWidget>

class QLabel;

namespace sonograde {

class ScoreRows;

/// The study's score on its 0–1 scale. Below it, the liver has a row for each view group with a dot
/// for each image, and the gallbladder a row for each image with a tick for each member. Cut-offs
/// and their colours appear only where the score is calibrated.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    ScoreChart();

    /// `current` is the panel to ring.
    void plot(const ScoredStudy &scored, const Assessment &assessment, const Card &card,
              int current);
    /// With its key, as lines and text to be drawn at any scale.
    QPicture picture(int width) const;

signals:
    void panelChosen(int panel);

private:
    void drawStudy(const Assessment &assessment, const Card &card);
    void drawGroups(const ScoredStudy &scored, const Assessment &assessment, const Card &card);
    void drawImages(const ScoredStudy &scored, const Assessment &assessment, const Card &card);

    ScoreRows *m_rows;
    std::array<QLabel *, gradeCount> m_key{};
};

} // namespace sonograde
