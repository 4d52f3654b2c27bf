#pragma once

#include "core/imaging/Study.h"

#include <QImage>
#include <QWidget>

namespace sonograde {

/// One picture of an image as it would be exported. It is kept compressed, since thousands must fit
/// in memory.
struct ProofPicture
{
    QByteArray jpeg;
    QString caption;

    QImage image() const { return QImage::fromData(jpeg, "JPEG"); }
};

/// An image's pictures, as large as they fit. Dragging over any of them chooses an area.
class ProofPane : public QWidget
{
    Q_OBJECT

public:
    ProofPane();

    /// `frame` is the image's own size.
    void setPictures(const std::vector<ProofPicture> &pictures, QSize frame);
    /// Where a picture is drawn.
    QRectF placeOf(std::size_t picture) const;

signals:
    /// In the frame's pixels.
    void areaDrawn(sonograde::Box area);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    std::vector<std::pair<QImage, QString>> m_pictures;
    QSize m_frame;
    /// From where the button went down to where the pointer is.
    std::optional<QRectF> m_drag;
};

} // namespace sonograde
