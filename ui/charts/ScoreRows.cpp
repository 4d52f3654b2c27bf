#include "ui/charts/ScoreRows.h"

#include "ui/common/Theme.h"

namespace sonograde {

ScoreRows::ScoreRows()
{
    setPlottingHint(QCP::phImmediateRefresh, false);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    setBackground(theme::window);
    setFocusPolicy(Qt::NoFocus);
    axisRect()->setMinimumMargins({0, 4, 8, 0});
    for (QCPAxis *axis : axisRect()->axes()) {
        const bool across = axis->orientation() == Qt::Horizontal;
        axis->setVisible(axis != xAxis2);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(6);
        axis->setTickLabelColor(across ? theme::muted : theme::text);
        axis->setPadding(0);
        axis->setRangeReversed(!across);
        axis->grid()->setVisible(false);
    }
    const auto scale = QSharedPointer<QCPAxisTickerText>::create();
    for (const double tick : {0.0, 0.25, 0.5, 0.75, 1.0})
        scale->addTick(tick, QLocale().toString(tick));
    xAxis->setTicker(scale);
    xAxis->setRange(-0.02, 1.02);
    yAxis->setTicker(m_names);
    yAxis2->setTicker(m_values);
}

void ScoreRows::start(int rows, int rowHeight)
{
    clearPlottables();
    clearItems();
    m_dots.clear();
    m_names->clear();
    m_values->clear();
    yAxis->setRange(-0.6, rows - 0.4);
    yAxis2->setRange(yAxis->range());
    setFixedHeight(rows * rowHeight + 2 * fontMetrics().height());
}

void ScoreRows::addRow(int row, const QString &name, const QString &value)
{
    m_names->addTick(row, name);
    m_values->addTick(row, value);
    addLine({0, 1.0 * row}, {1, 1.0 * row}, QPen(theme::line, 1));
}

void ScoreRows::addScore(QPointF at, const std::optional<Interval> &band, QColor colour)
{
    if (band)
        addLine({band->low, at.y()}, {band->high, at.y()},
                QPen(theme::faded(colour, 150), 8, Qt::SolidLine, Qt::FlatCap));
    addPoints({at}, {QCPScatterStyle::ssDiamond, QPen(theme::window, 1.5), colour, 17});
}

void ScoreRows::addZone(std::size_t zone, const std::vector<double> &cutoffs, QColor colour)
{
    const double from = zone == 0 ? 0 : std::max(cutoffs[zone - 1], 0.0);
    const double to = zone == cutoffs.size() ? 1 : std::min(cutoffs[zone], 1.0);
    const QCPRange rows = yAxis->range();
    auto *area = new QCPItemRect(this); // The plot owns its items.
    area->setLayer("grid");
    area->topLeft->setCoords(from, rows.lower);
    area->bottomRight->setCoords(to, rows.upper);
    area->setPen(Qt::NoPen);
    area->setBrush(theme::faded(colour, 52));
    if (from > 0)
        addLine({from, rows.lower}, {from, rows.upper}, QPen(theme::faded(colour, 170), 1));
}

void ScoreRows::addPoints(const QList<QPointF> &points, const QCPScatterStyle &style)
{
    QCPGraph *series = addGraph();
    series->setLineStyle(QCPGraph::lsNone);
    series->setScatterStyle(style);
    for (const QPointF &point : points)
        series->addData(point.x(), point.y());
}

void ScoreRows::addLine(QPointF from, QPointF to, const QPen &pen)
{
    auto *line = new QCPItemLine(this);
    line->start->setCoords(from);
    line->end->setCoords(to);
    line->setPen(pen);
}

void ScoreRows::finish(int current)
{
    QList<QPointF> all;
    QList<QPointF> ringed;
    for (const Dot &dot : m_dots)
        (dot.panel == current ? ringed : all) += dot.at;
    addPoints(
        all, {QCPScatterStyle::ssCircle, QPen(theme::window), theme::faded(theme::accent, 210), 8});
    addPoints(ringed, {QCPScatterStyle::ssCircle, QPen(theme::text, 2), theme::accent, 10});
    replot(rpQueuedReplot);
}

std::optional<int> ScoreRows::panelAt(QPointF position) const
{
    constexpr double reach = 17;
    const auto distance = [&](const Dot &dot) {
        return QLineF(position, {xAxis->coordToPixel(dot.at.x()), yAxis->coordToPixel(dot.at.y())})
            .length();
    };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    return nearest != m_dots.end() && distance(*nearest) < reach ? std::optional(nearest->panel)
                                                                 : std::nullopt;
}

} // namespace sonograde
