#include "ui/charts/ScoreChart.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <qcustomplot.h>

#include <set>

namespace sonograde {
namespace {

constexpr int rowHeight = 34;

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void addPoints(QCustomPlot &plot, const QList<QPointF> &points, const QCPScatterStyle &style)
{
    QCPGraph *graph = plot.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style);
    for (const QPointF &point : points)
        graph->addData(point.x(), point.y());
}

void addLine(QCustomPlot &plot, QPointF from, QPointF to, const QPen &pen)
{
    auto *line = new QCPItemLine(&plot); // The plot owns its items.
    line->start->setCoords(from);
    line->end->setCoords(to);
    line->setPen(pen);
}

QSharedPointer<QCPAxisTickerText> labelled(QCPAxis *axis)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    axis->setTicker(ticker);
    return ticker;
}

} // namespace

ScoreChart::ScoreChart() : m_plot(new QCustomPlot)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setAccessibleName(tr("Scores by view group"));

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    auto *key = new QHBoxLayout;
    layout->addLayout(key);
    for (int grade = 0; grade < gradeCount; ++grade) {
        QLabel *label = m_key.at(grade) = plainLabel("muted");
        label->setStyleSheet("color: " + theme::colourOf(static_cast<Grade>(grade)).name());
        label->setFont(small);
        label->setAlignment(Qt::AlignCenter);
        key->addWidget(label);
    }
    m_plot->setBackground(theme::window);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->axisRect()->setMinimumMargins({0, 4, 8, 0});
    for (QCPAxis *axis : m_plot->axisRect()->axes()) {
        axis->setVisible(axis != m_plot->xAxis2);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(6);
        axis->setPadding(0);
        axis->grid()->setVisible(false);
        if (axis->orientation() == Qt::Horizontal) {
            axis->setRange(-0.02, 1.02);
            axis->setTickLabelColor(theme::muted);
        } else {
            axis->setRangeReversed(true);
            axis->setTickLabelColor(theme::text);
        }
    }
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](QMouseEvent *event) { choose(event->position()); });
}

void ScoreChart::plot(const ScoredStudy &scored, const Assessment &assessment, const Card &card,
                      int current)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_dots.clear();
    const auto names = labelled(m_plot->yAxis);
    const auto values = labelled(m_plot->yAxis2);
    const auto scale = labelled(m_plot->xAxis);

    for (const double tick : {0.0, 0.25, 0.5, 0.75, 1.0})
        scale->addTick(tick, QLocale().toString(tick));

    // A group that the model could grade from has its row even while it is empty.
    std::set<ViewGroup> groups(card.domain.groups.begin(), card.domain.groups.end());
    for (const GroupScore &group : assessment.groups)
        groups.insert(group.group);
    const auto rows = static_cast<int>(groups.size());
    m_plot->yAxis->setRange(-0.6, rows + 0.6);
    m_plot->yAxis2->setRange(-0.6, rows + 0.6);
    m_plot->setFixedHeight((rows + 1) * rowHeight + 2 * fontMetrics().height());
    for (QLabel *label : m_key)
        label->setVisible(assessment.calibrated);

    if (assessment.calibrated)
        drawGrades(card);
    names->addTick(0, tr("Study"));
    values->addTick(0, assessment.score ? Words::score(*assessment.score) : QString());
    drawStudy(assessment);

    double row = 0;
    for (const ViewGroup group : groups) {
        names->addTick(++row, Words::abbreviation(group));
        addLine(*m_plot, {0, row}, {1, row}, QPen(theme::line, 1));
        const auto found = std::ranges::find(assessment.groups, group, &GroupScore::group);
        const bool present = found != assessment.groups.end();
        const int needed =
            card.domain.acquisitions - (present ? static_cast<int>(found->acquisitions.size()) : 0);
        QStringList value;
        if (present) {
            value += Words::score(found->score);
            addLine(*m_plot, {found->score, row - 0.34}, {found->score, row + 0.34},
                    QPen(theme::text, 2));
        }
        if (card.covers(group) && needed > 0)
            value += tr("%n more", nullptr, needed);
        else if (!card.covers(group) && group != ViewGroup::Unassigned)
            value += tr("not used");
        values->addTick(row, value.join('\n'));

        for (int panel = 0; panel < std::ssize(scored.panels); ++panel) {
            const auto score = assessment.panels[panel].score;
            // Three lanes keep equal scores from hiding one another.
            if (score && std::ranges::count(groupsOf(scored.panels[panel].view), group) > 0)
                m_dots.push_back({{*score, row + 0.17 * (panel % 3 - 1)}, panel});
        }
    }

    QList<QPointF> all;
    QList<QPointF> ringed;
    for (const Dot &dot : m_dots)
        (dot.panel == current ? ringed : all) += dot.at;
    addPoints(*m_plot, all,
              {QCPScatterStyle::ssCircle, QPen(theme::window), faded(theme::accent, 210), 8});
    addPoints(*m_plot, ringed,
              {QCPScatterStyle::ssCircle, QPen(theme::text, 2), theme::accent, 10});
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

/// Cut-offs can lie too close together to label on the axis, so a key below it names them.
void ScoreChart::drawGrades(const Card &card)
{
    const QCPRange rows = m_plot->yAxis->range();
    for (int grade = 0; grade < gradeCount; ++grade) {
        const double from = grade == 0 ? 0 : card.cutoffs[grade - 1];
        const double to = grade == gradeCount - 1 ? 1 : card.cutoffs[grade];
        auto *band = new QCPItemRect(m_plot);
        band->setLayer("grid");
        band->topLeft->setCoords(from, rows.lower);
        band->bottomRight->setCoords(to, rows.upper);
        band->setPen(Qt::NoPen);
        band->setBrush(faded(theme::colourOf(static_cast<Grade>(grade)), 52));
        if (grade > 0)
            addLine(*m_plot, {from, rows.lower}, {from, rows.upper},
                    QPen(faded(theme::colourOf(static_cast<Grade>(grade)), 170), 1));
        const QString range = grade == 0 ? tr("below %1").arg(Words::score(to))
                                         : tr("from %1").arg(Words::score(from));
        m_key.at(grade)->setText(Words::of(static_cast<Grade>(grade)) + '\n' + range);
    }
}

void ScoreChart::drawStudy(const Assessment &assessment)
{
    addLine(*m_plot, {0, 0}, {1, 0}, QPen(theme::line, 1));
    const QColor colour = assessment.grade ? theme::colourOf(*assessment.grade) : theme::text;
    if (assessment.band)
        addLine(*m_plot, {assessment.band->low, 0}, {assessment.band->high, 0},
                QPen(faded(colour, 150), 8, Qt::SolidLine, Qt::FlatCap));
    if (assessment.score)
        addPoints(*m_plot, {{*assessment.score, 0}},
                  {QCPScatterStyle::ssDiamond, QPen(theme::window, 1.5), colour, 17});
}

void ScoreChart::choose(QPointF position)
{
    const auto distance = [&](const Dot &dot) {
        return QLineF(position, {m_plot->xAxis->coordToPixel(dot.at.x()),
                                 m_plot->yAxis->coordToPixel(dot.at.y())})
            .length();
    };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    if (nearest != m_dots.end() && distance(*nearest) < rowHeight / 2.0)
        emit panelChosen(nearest->panel);
}

} // namespace sonograde
