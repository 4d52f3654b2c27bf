#pragma once

#include "core/library/Record.h"

#include <QWidget>

class QLabel;

namespace sonograde {

class ScoreRows;

/// A patient's scores over time, each with its repeatability, and whether the last change is real.
class TrendChart : public QWidget
{
    Q_OBJECT

public:
    TrendChart();

    /// At least two graded studies, oldest first.
    void plot(const std::vector<Entry> &history, const Card &card);

private:
    ScoreRows *m_rows;
    QLabel *m_verdict;
};

} // namespace sonograde
