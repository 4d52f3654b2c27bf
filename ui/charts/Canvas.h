#pragma once

// Only ui/charts includes this.

#include "ui/charts/Chart.h"

#include <qcustomplot.h>

namespace sonograde {

/// A plot in the house style, with the few marks that every chart is made of. A mark with a name
/// gets a line in the legend.
class Canvas
{
public:
    Canvas(QCustomPlot &plot, Look look, const QString &title);

    void setAxes(const QString &across, QCPRange horizontal, const QString &up, QCPRange vertical);
    QCPAxis &horizontalAxis() const { return *m_plot.xAxis; }

    QColor ink() const { return m_ink; }
    QColor paper() const { return m_paper; }
    QColor faint() const { return m_faint; }
    /// The colour and the line of one of several series.
    QColor colour(std::size_t series) const;
    QPen pen(std::size_t series) const;

    void line(const QPolygonF &points, const QPen &pen, const QString &name = {});
    void area(const QPolygonF &lower, const QPolygonF &upper, QColor colour,
              const QString &name = {});
    void dots(const QPolygonF &points, const QCPScatterStyle &style, const QString &name = {});
    /// Translucent, and smaller the more there are.
    QCPScatterStyle cloud(std::size_t count) const;
    /// Makes these points, which stand for those rows of the table, answer to a click.
    void offer(const QPolygonF &points, const std::vector<std::size_t> &rows);
    const std::vector<std::pair<QPointF, std::size_t>> &offered() const { return m_offered; }
    void link(QPointF from, QPointF to);
    void label(QPointF at, const QString &text, Qt::Alignment anchor);

    /// Puts the legend in the lower right corner if that is allowed and it is small, or else under
    /// the axes. Returns the height that this adds.
    int finishLegend(bool cornerIsFree);

private:
    QCPCurve *curve(const QPolygonF &points, const QString &name);

    QCustomPlot &m_plot;
    Look m_look;
    QColor m_ink;
    QColor m_paper;
    QColor m_faint;
    std::vector<std::pair<QPointF, std::size_t>> m_offered;
};

/// In the axes of an ROC chart.
QPointF placeOf(const RocPoint &point);

void draw(Canvas &canvas, const RocPlot &plot);
void draw(Canvas &canvas, const AgreementPlot &plot);
void draw(Canvas &canvas, const RepeatabilityPlot &plot);
void draw(Canvas &canvas, const ScatterPlot &plot);

} // namespace sonograde
