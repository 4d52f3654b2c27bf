#pragma once

#include <QRectF>

#include <filesystem>
#include <functional>

class QPainter;

namespace sonograde {

/// Something that can draw itself into an area of any size.
using Drawing = std::function<void(QPainter &, const QRectF &)>;

/// A PDF with a page for each, if `file` ends in `.pdf`. Otherwise the first as a PNG of `size`.
void saveDrawings(const std::filesystem::path &file, const std::vector<Drawing> &pages, QSize size);

/// As an MP4 in H.264, which slide programs play. `frame` draws each in turn.
void saveVideo(const std::filesystem::path &file, int frames, double framesPerSecond, QSize size,
               const std::function<void(int, QPainter &, const QRectF &)> &frame);

} // namespace sonograde
