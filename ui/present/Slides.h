#pragma once

// How slides and exported pictures look.

#include "ui/present/Drawing.h"
#include "ui/present/Exhibit.h"

namespace sonograde {

constexpr QSize slideSize{1920, 1080};

/// `number` counts the playlist's cases from 1. It refers to `exhibit`, which must outlive it.
Drawing slideOf(const Exhibit &exhibit, Slide slide, int number);
/// The image's slide, with another frame of its clip.
Drawing slideOf(const Exhibit &exhibit, const Layers &frame, int number);
/// What a chart's slide is headed.
QString chartTitle(const QByteArray &svg);

/// A result and its chart, which may be empty, as a slide with no case number.
Drawing scoresDrawing(const ResultText &result, const QPicture &scores);

/// A picture over a band that says what it is for, and has the attention's scale if it has any.
void paintPicture(QPainter &painter, const QRectF &area, const Layers &layers, double opacity,
                  bool simulated);
/// The size at which that shows every pixel.
QSize pictureSize(const Layers &layers);

} // namespace sonograde
