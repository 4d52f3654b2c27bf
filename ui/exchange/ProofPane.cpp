#include "ui/exchange/ProofPane.h"

#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sonograde {

ProofPane::ProofPane()
{
    setAccessibleName(tr("The image as it would be exported"));
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ProofPane::setPictures(const std::vector<ProofPicture> &pictures, QSize frame)
{
    m_pictures.clear();
    for (const ProofPicture &picture : pictures)
        m_pictures.emplace_back(picture.image(), picture.caption);
    m_frame = frame;
    m_drag.reset();
    update();
}

QRectF ProofPane::placeOf(std::size_t picture) const
{
    const int count = static_cast<int>(m_pictures.size());
    const int columns = count > 2 ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell(1.0 * width() / columns, 1.0 * height() / rows);
    const auto [row, column] = std::div(static_cast<int>(picture), columns);
    QRectF place({}, QSizeF(m_frame).scaled(cell - QSizeF(2, 2), Qt::KeepAspectRatio));
    place.moveCenter({(column + 0.5) * cell.width(), (row + 0.5) * cell.height()});
    return place;
}

void ProofPane::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.setPen(theme::text);
    for (std::size_t i = 0; i < m_pictures.size(); ++i) {
        const auto &[picture, caption] = m_pictures[i];
        const QRectF place = placeOf(i);
        painter.drawImage(place, picture.scaled((place.size() * devicePixelRatio()).toSize(),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.drawText(place.adjusted(4, 2, 0, 0), Qt::AlignTop, caption);
    }
    if (m_drag) {
        painter.setPen(QPen(theme::caution, 2));
        painter.drawRect(*m_drag);
    }
}

void ProofPane::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_drag = QRectF(event->position(), event->position());
}

void ProofPane::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag)
        m_drag->setBottomRight(event->position());
    update();
}

void ProofPane::mouseReleaseEvent(QMouseEvent *event)
{
    constexpr int shortestDrag = 3;
    const std::optional<QRectF> drag = std::exchange(m_drag, {});
    update();
    if (!drag)
        return;
    const QRectF drawn = QRectF(drag->topLeft(), event->position()).normalized();
    for (std::size_t i = 0; i < m_pictures.size(); ++i) {
        const QRectF place = placeOf(i);
        const QRectF inside = (drawn & place).translated(-place.topLeft());
        if (!place.contains(drawn.center())
            || std::min(inside.width(), inside.height()) < shortestDrag)
            continue;
        const double scale = m_frame.width() / place.width();
        const QRect area = QRectF(inside.topLeft() * scale, inside.size() * scale).toAlignedRect();
        emit areaDrawn({area.x(), area.y(), area.width(), area.height()});
        return;
    }
}

} // namespace sonograde
