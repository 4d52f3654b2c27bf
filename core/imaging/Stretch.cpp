#include "core/imaging/Stretch.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sonograde {
namespace {

int scaled(int length, double factor)
{
    return static_cast<int>(std::clamp(std::round(length * factor), -1e9, 1e9));
}

Image resized(Image image, int width, int height)
{
    const double across = static_cast<double>(width) / image.width;
    const double down = static_cast<double>(height) / image.height;
    // Edges are rounded, not lengths, so that neighbours still meet and the reverse is exact.
    const auto move = [&](auto &box) {
        box.width = scaled(box.x + box.width, across) - scaled(box.x, across);
        box.height = scaled(box.y + box.height, down) - scaled(box.y, down);
        box.x = scaled(box.x, across);
        box.y = scaled(box.y, down);
    };
    for (Region &region : image.regions) {
        move(region);
        if (region.millimetresPerPixelX)
            *region.millimetresPerPixelX /= across;
        if (region.millimetresPerPixelY)
            *region.millimetresPerPixelY /= down;
    }
    if (image.box)
        move(*image.box);
    image.width = width;
    image.height = height;
    return image;
}

} // namespace

bool isPlausibleAspect(double aspect)
{
    return aspect >= 0.25 && aspect <= 4;
}

bool isSquare(double aspect)
{
    return std::max(aspect, 1 / aspect) < 1.01;
}

Image withSquarePixels(Image stored, double aspect)
{
    if (!isPlausibleAspect(aspect) || isSquare(aspect) || stored.width <= 0 || stored.height <= 0)
        return stored;
    const int width = scaled(stored.width, std::max(1.0, aspect));
    const int height = scaled(stored.height, std::max(1.0, 1 / aspect));
    stored.storedWidth = stored.width;
    stored.storedHeight = stored.height;
    return resized(std::move(stored), width, height);
}

Image asStored(Image shown)
{
    const int width = std::exchange(shown.storedWidth, 0);
    const int height = std::exchange(shown.storedHeight, 0);
    return width == 0 ? shown : resized(shown, width, height);
}

} // namespace sonograde
