#pragma once

#include "core/preprocess/StepPictures.h"

#include <QImage>
#include <QRectF>
#include <QString>

class QPainter;

namespace sonograde {

/// A picture and everything that is drawn over it, in its own pixel coordinates.
struct Layers
{
    /// Text beside a point, which stays one size however far the picture is zoomed.
    struct Label
    {
        cv::Point2d at;
        QString text;
    };

    StepPicture picture;
    /// BGRA and of the picture's size, or empty.
    cv::Mat overlay;
    std::vector<Label> labels;

    /// Black outside the beams, and cut down to them. There must be at least one.
    Layers within(const std::vector<Outline> &beams) const;
    /// As large as fits, in the middle of `area`. It can be called on any thread.
    void paint(QPainter &painter, const QRectF &area, double opacity) const;
};

/// The attention's colours from weak to strong, one pixel high.
QImage attentionScale();

} // namespace sonograde
