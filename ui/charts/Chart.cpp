#include "ui/charts/Chart.h"

#include "core/base/File.h"
#include "ui/charts/Canvas.h"
#include "ui/common/Theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace sonograde {
namespace {

constexpr int width = 380;
constexpr double columnMillimetres = 89;
constexpr double pngDotsPerInch = 600;

} // namespace

Chart::Chart(const Figure &figure, Look look) : m_plot(new QCustomPlot)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setAccessibleName(figure.title);

    Canvas canvas(*m_plot, look, figure.title);
    std::visit([&](const auto &plot) { draw(canvas, plot); }, figure.plot);
    const bool roc = std::holds_alternative<RocPlot>(figure.plot);
    const int legend = canvas.finishLegend(roc);
    // An ROC curve's axes are square, and a scatter beside it is as tall.
    m_size = {sonograde::width,
              std::holds_alternative<ScatterPlot>(figure.plot) ? 384 : (roc ? 384 : 310) + legend};
    if (look == Look::Paper)
        return;
    if (roc)
        addThreshold(std::get<RocPlot>(figure.plot));
    if (!canvas.offered().empty())
        m_plot->setCursor(Qt::PointingHandCursor);
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this, points = canvas.offered()](QMouseEvent *event) {
                constexpr double reach = 12;
                const auto away = [&](const auto &point) {
                    return QLineF(positionOf(point.first), event->position()).length();
                };
                if (const auto nearest = std::ranges::min_element(points, {}, away);
                    nearest != points.end() && away(*nearest) < reach)
                    emit rowChosen(nearest->second);
            });
}

void Chart::addThreshold(const RocPlot &plot)
{
    std::vector<std::pair<std::size_t, RocPoint>> points;
    for (std::size_t curve = 0; curve < plot.curves.size(); ++curve) {
        for (const RocPoint &point : plot.curves[curve].points) {
            if (std::isfinite(point.threshold))
                points.emplace_back(curve, point);
        }
    }
    if (points.empty())
        return;
    auto *handle = new QCPItemTracer(m_plot); // The plot owns it.
    handle->setStyle(QCPItemTracer::tsCircle);
    handle->setSize(16);
    handle->setPen(QPen(theme::text, 2));
    handle->setVisible(false);
    const auto follow = [=, this](QMouseEvent *event) {
        const bool released = event->type() == QEvent::MouseButtonRelease;
        if (!released && !event->buttons())
            return;
        const auto [curve, point] = std::ranges::min(points, {}, [&](const auto &each) {
            return QLineF(positionOf(placeOf(each.second)), event->position()).length();
        });
        handle->position->setCoords(placeOf(point));
        handle->setVisible(true);
        m_plot->replot(QCustomPlot::rpQueuedReplot);
        emit thresholdMoved(curve, point.threshold, released);
    };
    for (const auto signal :
         {&QCustomPlot::mousePress, &QCustomPlot::mouseMove, &QCustomPlot::mouseRelease})
        connect(m_plot, signal, this, follow);
    m_plot->setCursor(Qt::CrossCursor);
}

QPointF Chart::positionOf(QPointF point) const
{
    return {m_plot->xAxis->coordToPixel(point.x()), m_plot->yAxis->coordToPixel(point.y())};
}

QByteArray Chart::svg(const QString &title) const
{
    const QPicture drawing = picture();
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setTitle(title);
    generator.setResolution(drawing.logicalDpiX());
    generator.setViewBox(QRect({}, m_size));
    QPainter(&generator).drawPicture(0, 0, drawing);
    return bytes.data();
}

QPicture Chart::picture() const
{
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    m_plot->toPainter(&painter, m_size.width(), m_size.height());
    painter.end();
    return picture;
}

void Chart::savePng(const std::filesystem::path &file) const
{
    const double scale = columnMillimetres / 25.4 * pngDotsPerInch / m_size.width();
    QImage image(m_size * scale, QImage::Format_RGB32);
    const QPicture drawing = picture();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale * drawing.logicalDpiX() / image.logicalDpiX(),
                  scale * drawing.logicalDpiY() / image.logicalDpiY());
    painter.drawPicture(0, 0, drawing);
    painter.end();
    image.setDotsPerMeterX(qRound(pngDotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());

    QBuffer bytes;
    image.save(&bytes, "PNG");
    writeFile(file, bytesOf(bytes.data()));
}

void Chart::savePdf(const std::filesystem::path &file) const
{
    const QPicture drawing = picture();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setCreator("Sonograde");
    writer.setTitle(accessibleName());
    writer.setResolution(drawing.logicalDpiX());
    writer.setPageSize(QPageSize(QSizeF(m_size) * (columnMillimetres / m_size.width()),
                                 QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({0, 0, 0, 0});
    QPainter painter(&writer);
    const double scale = 1.0 * writer.width() / m_size.width();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, drawing);
    painter.end();
    writeFile(file, bytesOf(bytes.data()));
}

QFont paperFont(int pixels)
{
    QFont font(QStringList{"Arial", "Liberation Sans", "Helvetica", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting); // So that it measures the same at any scale.
    return font;
}

} // namespace sonograde
