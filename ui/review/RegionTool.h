#pragma once

// The tool for the hepatorenal index.

#include "ui/review/Surface.h"

namespace sonograde {

/// A drag that begins on an automatic region makes that pair the reader's. False if it began on
/// nothing.
bool dragRegions(Marks &marks, const Surface &surface, const Drag &drag);
/// Takes away the reader's pair. Where there is none, it rejects the image's automatic regions, or
/// takes that back.
void eraseRegions(Marks &marks, const Surface &surface);

enum class RegionDetail : std::uint8_t {
    ReadersOnly,
    /// And the automatic ones, while those count.
    Counting,
    /// All that can be dragged, with the arc of equal depth.
    Editing
};
void drawRegions(Layers &layers, RegionDetail detail, const Marks &marks, const Surface &surface);
QString adviceOnRegions(const Marks &marks, const Surface &surface);

} // namespace sonograde
