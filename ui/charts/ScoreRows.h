#pragma once

// Only ui/charts includes this.

#include "core/stats/Roc.h"

#include <qcustomplot.h>

namespace sonograde {

/// A chart of rows over one 0–1 axis, each with a name on its left and a value on its right.
class ScoreRows : public QCustomPlot
{
public:
    ScoreRows();

    /// Empties it, and sizes it for rows numbered from 0.
    void start(int rows, int rowHeight);
    void addRow(int row, const QString &name, const QString &value);
    /// One of the zones that `cutoffs` make, from top to bottom and behind everything.
    void addZone(std::size_t zone, const std::vector<double> &cutoffs, QColor colour);
    /// A study's score, on its band.
    void addScore(QPointF at, const std::optional<Interval> &band, QColor colour);
    void addPoints(const QList<QPointF> &points, const QCPScatterStyle &style);
    void addLine(QPointF from, QPointF to, const QPen &pen);
    /// A panel's own dot, which a click can choose.
    void addDot(QPointF at, int panel) { m_dots.push_back({at, panel}); }
    /// Draws the dots, with a ring round the `current` panel's.
    void finish(int current);

    /// The panel whose dot is near a point of the widget, if any.
    std::optional<int> panelAt(QPointF position) const;

private:
    struct Dot
    {
        QPointF at;
        int panel = 0;
    };

    std::vector<Dot> m_dots;
    QSharedPointer<QCPAxisTickerText> m_names = QSharedPointer<QCPAxisTickerText>::create();
    QSharedPointer<QCPAxisTickerText> m_values = QSharedPointer<QCPAxisTickerText>::create();
};

} // namespace sonograde
