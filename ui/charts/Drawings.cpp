// What each kind of plot looks like.
#include "ui/charts/Canvas.h"

#include "core/base/Random.h"
#include "ui/common/Theme.h"

namespace sonograde {
namespace {

/// More points than this only darken a chart, and swell its file.
constexpr std::size_t mostPoints = 20000;

/// With room on either side, even where it has no width.
QCPRange padded(double low, double high, double share = 0.05)
{
    const double room = high > low ? share * (high - low) : std::max(0.5, std::abs(low) / 10);
    return {low - room, high + room};
}

QPolygonF along(Interval range, const std::function<double(double)> &height)
{
    QPolygonF points;
    for (const double x : gridOver(range))
        points += QPointF(x, height(x));
    return points;
}

QPolygonF level(QCPRange range, double height)
{
    return {{range.lower, height}, {range.upper, height}};
}

template <typename Point>
std::vector<std::size_t> rowsOf(const std::vector<Point> &points)
{
    std::vector<std::size_t> rows;
    std::ranges::transform(points, std::back_inserter(rows), &Point::row);
    return rows;
}

} // namespace

QPointF placeOf(const RocPoint &point)
{
    return {100 * (1 - point.specificity), 100 * point.sensitivity};
}

void draw(Canvas &canvas, const RocPlot &plot)
{
    canvas.setAxes(Chart::tr("1 − specificity (%)"), {-2, 102}, Chart::tr("Sensitivity (%)"),
                   {-2, 102});
    canvas.line({{0, 0}, {100, 100}}, QPen(canvas.faint(), 0.8));
    constexpr std::size_t mostBands = 3; // More would hide each other.
    for (std::size_t i = 0; i < plot.curves.size(); ++i) {
        const RocPlot::Curve &curve = plot.curves[i];
        QPolygonF lower;
        QPolygonF upper;
        for (const BandPoint &point : curve.band) {
            lower += placeOf({0, point.sensitivity.low, point.specificity});
            upper += placeOf({0, point.sensitivity.high, point.specificity});
        }
        if (plot.curves.size() <= mostBands)
            canvas.area(lower, upper,
                        theme::faded(canvas.colour(i), plot.curves.size() == 1 ? 45 : 24));
        QPolygonF points;
        std::ranges::transform(curve.points, std::back_inserter(points), placeOf);
        canvas.line(points, canvas.pen(i), curve.label);
        if (curve.operating) {
            canvas.dots({placeOf(*curve.operating)},
                        {QCPScatterStyle::ssCircle, QPen(canvas.paper(), 1.2), canvas.colour(i), 9},
                        i + 1 == plot.curves.size() ? plot.operatingLabel : QString());
        }
    }

    constexpr std::array shapes{QCPScatterStyle::ssTriangle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
    std::size_t readers = 0;
    for (const RocPlot::Point &point : plot.points) {
        // A reader with the model has that reader's shape, filled in.
        const std::size_t reader = point.from && readers > 0 ? readers - 1 : readers++;
        const QColor colour = canvas.colour(plot.curves.size() + reader);
        if (point.from)
            canvas.link(placeOf(*point.from), placeOf(point.at));
        canvas.dots({placeOf(point.at)},
                    {shapes.at(reader % shapes.size()), QPen(colour, 1.5),
                     point.from ? colour : canvas.paper(), 8},
                    point.label);
    }
}

void draw(Canvas &canvas, const AgreementPlot &plot)
{
    const BlandAltman &result = plot.agreement;
    QPolygonF points;
    for (const Pair &pair : plot.pairs)
        points += QPointF(pair.mean(), pair.difference());
    canvas.offer(points, rowsOf(plot.pairs));
    const QRectF bounds = points.boundingRect();
    const bool varying = plot.varying && result.varying;
    const Interval reach =
        varying ? result.varying->extremes()
                : Interval{result.lower.interval.value().low, result.upper.interval.value().high};
    const QCPRange across = padded(bounds.left(), bounds.right());
    canvas.setAxes(plot.across, across, plot.up,
                   padded(std::min({bounds.top(), reach.low, plot.differences.low}),
                          std::max({bounds.bottom(), reach.high, plot.differences.high}), 0.1));
    canvas.line(level(across, 0), QPen(canvas.faint(), 0.8));
    points.removeIf([step = plot.pairs.size() / mostPoints + 1, seen = std::size_t{0}](
                        const QPointF &) mutable { return seen++ % step != 0; });
    canvas.dots(points, canvas.cloud(points.size()));

    const QPen solid(canvas.ink(), 1.4);
    QPen dashed(canvas.colour(1), 1.4, Qt::SolidLine, Qt::FlatCap);
    dashed.setDashPattern({4, 2});
    const auto figure = [](double value) { return written(value, Notation::Measure); };
    if (varying) {
        const VaryingLimits &limits = *result.varying;
        canvas.line(along(limits.range, limits.bias), solid,
                    Chart::tr("Bias; its mean is %1").arg(figure(result.bias.value)));
        canvas.line(along(limits.range, [&](double x) { return limits.at(x).low; }), dashed);
        canvas.line(along(limits.range, [&](double x) { return limits.at(x).high; }), dashed,
                    Chart::tr("95% limits of agreement, reaching %1 and %2")
                        .arg(figure(reach.low), figure(reach.high)));
        return;
    }
    for (const Estimate *line : {&result.bias, &result.lower, &result.upper}) {
        const Interval interval = line->interval.value();
        canvas.area(level(across, interval.low), level(across, interval.high),
                    theme::faded(canvas.faint(), 70));
    }
    canvas.line(level(across, result.bias.value), solid,
                Chart::tr("Bias: %1").arg(figure(result.bias.value)));
    canvas.line(level(across, result.lower.value), dashed);
    canvas.line(level(across, result.upper.value), dashed,
                Chart::tr("95% limits of agreement: %1 to %2")
                    .arg(figure(result.lower.value), figure(result.upper.value)));
    canvas.line({}, QPen(theme::faded(canvas.faint(), 70), 9, Qt::SolidLine, Qt::FlatCap),
                Chart::tr("95% confidence intervals"));
}

void draw(Canvas &canvas, const RepeatabilityPlot &plot)
{
    const Repeatability &result = plot.result;
    const auto coefficient = [&](double deviation) {
        return repeatabilityCoefficient(std::max(0.0, deviation), plot.images);
    };
    const auto figure = [&](const Estimate &deviation) {
        return written(repeatabilityCoefficient(deviation, plot.images), Notation::Decimal);
    };
    QPolygonF points;
    for (const Spread &patient : plot.patients)
        points += QPointF(patient.mean, coefficient(patient.deviation()));
    QPolygonF lower;
    QPolygonF upper;
    const std::vector<double> grid = gridOver(result.range);
    for (std::size_t i = 0; result.band.size() == grid.size() && i < grid.size(); ++i) {
        lower += QPointF(grid[i], coefficient(result.band[i].low));
        upper += QPointF(grid[i], coefficient(result.band[i].high));
    }
    const bool unit = result.range.low >= 0 && result.range.high <= 1;
    const QCPRange across =
        unit ? QCPRange(-0.02, 1.02) : padded(result.range.low, result.range.high);
    canvas.setAxes(
        Chart::tr("Mean score"), across,
        Chart::tr("Repeatability coefficient, %1 images").arg(plot.images),
        {0, 1.12 * std::max({1e-3, points.boundingRect().bottom(), coefficient(plot.highest)})});
    canvas.area(lower, upper, theme::faded(canvas.faint(), 90));
    canvas.dots(points, canvas.cloud(plot.patients.size()));
    canvas.offer(points, rowsOf(plot.patients));
    if (result.curve) {
        canvas.line(along(result.range, [&](double x) { return coefficient((*result.curve)(x)); }),
                    QPen(canvas.ink(), 1.6),
                    Chart::tr("Cubic fit; its maximum is %1").arg(figure(result.maximum.value())));
    }
    canvas.line(level(across, coefficient(result.pooled.value)), canvas.pen(1),
                Chart::tr("Pooled: %1").arg(figure(result.pooled)));
}

void draw(Canvas &canvas, const ScatterPlot &plot)
{
    Random jitter{1};
    std::array<QPolygonF, 2> points;
    for (const ScatterPlot::Point &point : plot.points) {
        const QPointF at(point.reference + (plot.categorical ? jitter.uniform(-0.25, 0.25) : 0),
                         point.score);
        points[point.graded ? 0 : 1] += at;
        canvas.offer({at}, {point.row});
    }
    const QRectF bounds = QPolygonF(points[0] + points[1]).boundingRect();
    const bool unit = bounds.top() >= 0 && bounds.bottom() <= 1;
    const QCPRange up = unit ? QCPRange(-0.02, 1.02) : padded(bounds.top(), bounds.bottom());
    const double farthest =
        std::max(bounds.right(), plot.boundaries.empty() ? 0 : 1.2 * plot.boundaries.back());
    const QCPRange across = plot.categorical
                                ? QCPRange(-0.5, static_cast<double>(plot.classes.size()) - 0.5)
                                : padded(0, farthest, 0.06);
    canvas.setAxes(plot.across, across, Chart::tr("Score"), up);

    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t i = 0; i < plot.classes.size(); ++i) {
        const double from = i == 0 ? across.lower : plot.boundaries[i - 1];
        const double to = i < plot.boundaries.size() ? plot.boundaries[i] : across.upper;
        if (i > 0)
            canvas.line({{from, up.lower}, {from, up.upper}}, QPen(canvas.faint(), 0.8));
        names->addTick((from + to) / 2, plot.classes[i]);
        if (!plot.categorical)
            canvas.label({(from + to) / 2, up.upper}, plot.classes[i],
                         Qt::AlignTop | Qt::AlignHCenter);
    }
    if (plot.categorical)
        canvas.horizontalAxis().setTicker(names);
    const bool mixed = !points[1].isEmpty();
    canvas.dots(points[0], canvas.cloud(plot.points.size()),
                mixed ? Chart::tr("Graded") : QString());
    if (mixed)
        canvas.dots(points[1],
                    {QCPScatterStyle::ssCross, QPen(canvas.colour(1), 1.3), Qt::NoBrush, 6},
                    Chart::tr("Not graded"));
}

} // namespace sonograde
