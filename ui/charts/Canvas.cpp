#include "ui/charts/Canvas.h"

#include "ui/common/Theme.h"

namespace sonograde {
namespace {

constexpr int smallType = 11;
constexpr int longestText = 300;

QString shortened(const QString &text, const QFont &font)
{
    return QFontMetrics(font).elidedText(text.simplified(), Qt::ElideMiddle, longestText);
}

} // namespace

Canvas::Canvas(QCustomPlot &plot, Look look, const QString &title)
    : m_plot(plot), m_look(look),
      m_ink(look == Look::Paper ? QColor(0x1a, 0x1a, 0x1a) : theme::text),
      m_paper(look == Look::Paper ? QColor(Qt::white) : theme::window),
      m_faint(look == Look::Paper ? QColor(0xb4, 0xb4, 0xb4) : theme::muted.darker(140))
{
    plot.setPlottingHint(QCP::phImmediateRefresh, false);
    plot.setBackground(m_paper);
    plot.setAutoAddPlottableToLegend(false);
    plot.setAntialiasedElements(QCP::aeAll);
    plot.setLocale(QLocale::c());
    plot.addLayer("bands", plot.layer("grid"));
    plot.addLayer("points", plot.layer("axes"));
    plot.axisRect()->setMinimumMargins({56, 4, 16, 4});
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(QPen(m_ink, 1));
        axis->setTickPen(QPen(m_ink, 1));
        axis->setTickLength(0, 4);
        axis->setSubTicks(false);
        axis->setTickLabelFont(paperFont(smallType));
        axis->setTickLabelColor(m_ink);
        axis->setTickLabelPadding(3);
        axis->setLabelFont(paperFont(smallType + 1));
        axis->setLabelColor(m_ink);
        axis->setLabelPadding(5);
        axis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
        axis->grid()->setVisible(false);
    }
    QFont bold = paperFont(smallType + 2);
    bold.setBold(true);
    if (QFontMetrics(bold).horizontalAdvance(title) > longestText)
        bold.setPixelSize(smallType - 1);
    auto *heading = new QCPTextElement(&plot, shortened(title, bold), bold);
    heading->setTextColor(m_ink);
    heading->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setMargins({56, 8, 4, 0});
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, heading);
}

void Canvas::setAxes(const QString &across, QCPRange horizontal, const QString &up,
                     QCPRange vertical)
{
    m_plot.xAxis->setLabel(shortened(across, m_plot.xAxis->labelFont()));
    m_plot.yAxis->setLabel(shortened(up, m_plot.yAxis->labelFont()));
    m_plot.xAxis->setRange(horizontal);
    m_plot.yAxis->setRange(vertical);
}

QColor Canvas::colour(std::size_t series) const
{
    // Okabe and Ito's, which colour-blind readers can tell apart.
    constexpr std::array<QRgb, 6> onPaper{0x0072b2, 0xd55e00, 0x009e73,
                                          0x8c4a77, 0xb07a00, 0x333333};
    constexpr std::array<QRgb, 6> onScreen{0x56b4e9, 0xe69f00, 0x2fc79e,
                                           0xcc79a7, 0xf0e442, 0xdddddd};
    return (m_look == Look::Paper ? onPaper : onScreen).at(series % onPaper.size());
}

QPen Canvas::pen(std::size_t series) const
{
    const QList<QList<qreal>> dashes{{},         {4, 1.6}, {1, 1.3},          {5, 1.4, 1, 1.4},
                                     {2.2, 2.2}, {8, 2},   {4, 1, 1, 1, 1, 1}};
    QPen pen(colour(series), 1.8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (const auto &pattern = dashes.at(static_cast<qsizetype>(series) % dashes.size());
        !pattern.isEmpty())
        pen.setDashPattern(pattern);
    return pen;
}

QCPCurve *Canvas::curve(const QPolygonF &points, const QString &name)
{
    auto *made = new QCPCurve(m_plot.xAxis, m_plot.yAxis); // The plot owns it.
    for (const QPointF &point : points)
        made->addData(point.x(), point.y());
    made->setName(shortened(name, paperFont(smallType)));
    if (!name.isEmpty())
        made->addToLegend();
    return made;
}

void Canvas::line(const QPolygonF &points, const QPen &pen, const QString &name)
{
    curve(points, name)->setPen(pen);
}

void Canvas::area(const QPolygonF &lower, const QPolygonF &upper, QColor colour,
                  const QString &name)
{
    QPolygonF outline = lower;
    std::ranges::reverse_copy(upper, std::back_inserter(outline));
    QCPCurve *shape = curve(outline, name);
    shape->setPen(Qt::NoPen);
    shape->setBrush(colour);
    shape->setLayer("bands");
}

void Canvas::dots(const QPolygonF &points, const QCPScatterStyle &style, const QString &name)
{
    QCPCurve *made = curve(points, name);
    made->setLineStyle(QCPCurve::lsNone);
    made->setScatterStyle(style);
    if (style.brush().color().alpha() == 255)
        made->setLayer("points");
}

QCPScatterStyle Canvas::cloud(std::size_t count) const
{
    QColor fill = colour(0);
    fill.setAlpha(count > 1000 ? 60 : count > 150 ? 110 : 170);
    return {QCPScatterStyle::ssCircle, QPen(Qt::transparent), fill, count > 150 ? 4.0 : 6.0};
}

void Canvas::offer(const QPolygonF &points, const std::vector<std::size_t> &rows)
{
    for (qsizetype i = 0; i < points.size(); ++i)
        m_offered.emplace_back(points[i], rows.at(i));
}

void Canvas::link(QPointF from, QPointF to)
{
    auto *item = new QCPItemLine(&m_plot);
    item->start->setCoords(from);
    item->end->setCoords(to);
    item->setPen(QPen(m_ink, 0.8));
}

void Canvas::label(QPointF at, const QString &text, Qt::Alignment anchor)
{
    auto *item = new QCPItemText(&m_plot);
    item->position->setCoords(at);
    item->setPositionAlignment(anchor);
    item->setPadding({2, 1, 2, 1});
    item->setFont(paperFont(smallType - 1));
    item->setColor(m_ink);
    item->setText(text);
    item->setClipToAxisRect(false);
    item->setLayer("points");
}

int Canvas::finishLegend(bool cornerIsFree)
{
    QCPLegend &legend = *m_plot.legend;
    legend.setVisible(legend.itemCount() > 0);
    legend.setFont(paperFont(smallType - 1));
    legend.setTextColor(m_ink);
    legend.setBorderPen(Qt::NoPen);
    legend.setBrush(Qt::NoBrush);
    legend.setIconSize(22, 11);
    legend.setIconTextPadding(9); // A line is drawn 5 past its icon, and SVG does not clip it.
    legend.setRowSpacing(1);
    legend.setMargins({});
    const QSize size = legend.minimumOuterSizeHint();
    if (legend.itemCount() == 0
        || (cornerIsFree && legend.itemCount() <= 5 && size.width() < 245)) {
        m_plot.axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignRight | Qt::AlignBottom);
        m_plot.axisRect()->insetLayout()->setMargins({8, 8, 2, 8});
        return 0;
    }
    constexpr int gap = 6;
    auto *below = new QCPLayoutGrid;
    m_plot.plotLayout()->addElement(2, 0, below);
    below->setMargins({size.width() > 300 ? 16 : 56, 0, 0, gap});
    below->addElement(0, 0, &legend);
    m_plot.plotLayout()->setRowStretchFactor(2, 0.001);
    return size.height() + gap + m_plot.plotLayout()->rowSpacing();
}

} // namespace sonograde
