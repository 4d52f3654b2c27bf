#pragma once

// Frames whose pixels are not square are stretched along one axis until they are.

#include "core/imaging/Study.h"

namespace sonograde {

// A pixel's aspect is its width over its height.

/// Beyond 4 to 1, an aspect is a fault in the header.
bool isPlausibleAspect(double aspect);
/// Within 1%.
bool isSquare(double aspect);

/// The size, regions and box of the stretched frames. An implausible aspect changes nothing.
Image withSquarePixels(Image stored, double aspect);
/// The reverse.
Image asStored(Image shown);

} // namespace sonograde
