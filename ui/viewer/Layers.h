#pragma once

#include "core/preprocess/StepPictures.h"

#include <QImage>
#include <QRectF>
#include <QString>

class QPainter;

namespace sonograde {

/// What a room may see of an image: its beams, less any text over them.
struct Stencil
{
    /// There is at least one.
    std::vector<Outline> beams;
    std::vector<cv::Rect> text;

    cv::Rect bounds() const;
    /// A copy of another of the clip's frames, in which any text of its own is black.
    cv::Mat hideText(const cv::Mat &frame) const;
};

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

    /// Black outside the beams and over the text, and cut down to the beams.
    Layers within(const Stencil &stencil) const;
    /// As large as fits, in the middle of `area`. It can be called on any thread.
    void paint(QPainter &painter, const QRectF &area, double opacity) const;
};

/// The attention's colours from weak to strong, one pixel high.
QImage attentionScale();

} // namespace sonograde
