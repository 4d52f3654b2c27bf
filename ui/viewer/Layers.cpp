#include "ui/viewer/Layers.h"

#include "core/assessment/Attention.h"
#include "core/preprocess/Pixels.h"
#include "ui/common/Widgets.h"

#include <QPainter>
#include <opencv2/imgproc.hpp>

namespace sonograde {

QImage attentionScale()
{
    cv::Mat_<float> ramp(1, 256);
    for (int x = 0; x < ramp.cols; ++x)
        ramp(0, x) = static_cast<float>(x) / 255;
    return imageOf(attentionColours(ramp)).convertToFormat(QImage::Format_RGB32);
}

cv::Rect Stencil::bounds() const
{
    cv::Rect all;
    for (const Outline &beam : beams)
        all |= cv::boundingRect(beam);
    return all;
}

cv::Mat Stencil::hideText(const cv::Mat &frame) const
{
    return covered(frame, textAreas(frame, bounds()));
}

Layers Layers::within(const Stencil &stencil) const
{
    const cv::Mat mask = covered(maskOf(stencil.beams, picture.pixels.size()), stencil.text);
    const cv::Rect kept = stencil.bounds() & cv::Rect({}, mask.size());
    const auto cut = [&](const cv::Mat &whole) {
        cv::Mat part;
        if (!whole.empty())
            whole(kept).copyTo(part, mask(kept)); // A new matrix starts black.
        return part;
    };

    Layers inner{{cut(picture.pixels), picture.marks}, cut(overlay), labels};
    for (Mark &mark : inner.picture.marks) {
        for (cv::Point2d &point : mark.points)
            point -= cv::Point2d(kept.tl());
    }
    for (Label &label : inner.labels)
        label.at -= cv::Point2d(kept.tl());
    return inner;
}

void Layers::paint(QPainter &painter, const QRectF &area, double opacity) const
{
    if (picture.pixels.empty())
        return;
    QRectF frame(
        {},
        QSizeF(picture.pixels.cols, picture.pixels.rows).scaled(area.size(), Qt::KeepAspectRatio));
    frame.moveCenter(area.center());
    const double scale = frame.width() / picture.pixels.cols;
    const auto placed = [&](cv::Point2d point) {
        return frame.topLeft() + scale * QPointF(point.x + 0.5, point.y + 0.5);
    };

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform
                           | QPainter::LosslessImageRendering);
    painter.setClipRect(area);
    painter.drawImage(frame, imageOf(picture.pixels));
    if (!overlay.empty()) {
        painter.setOpacity(opacity);
        painter.drawImage(frame, imageOf(overlay));
        painter.setOpacity(1);
    }
    for (const Mark &mark : picture.marks) {
        QPolygonF line;
        std::ranges::transform(mark.points, std::back_inserter(line), placed);
        const cv::Vec3b rgb = mark.colour();
        painter.setPen(QPen(QColor(rgb[0], rgb[1], rgb[2]), std::max(2.0, area.height() / 330)));
        painter.drawPolyline(line);
    }
    QFont font = painter.font();
    font.setPixelSize(std::max(11, qRound(area.height() / 32)));
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (const Label &label : labels) {
        const double gap = font.pixelSize() / 3.0;
        QRectF box =
            painter.boundingRect(area, Qt::AlignLeft, label.text).adjusted(-gap, 0, gap, 0);
        box.moveTopLeft(placed(label.at) + QPointF(gap, gap));
        box.moveRight(std::min(box.right(), area.right()));
        painter.fillRect(box, QColor(0, 0, 0, 180));
        painter.drawText(box, Qt::AlignCenter, label.text);
    }
    painter.restore();
}

} // namespace sonograde
