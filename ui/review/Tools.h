#pragma once

// What dragging on a frame does to a study's marks, and how the marks are drawn. No widgets.

#include "core/library/Marks.h"
#include "ui/review/Surface.h"
#include "ui/viewer/Preview.h"
#include "ui/viewer/Viewer.h"

namespace sonograde {

enum class Tool : std::uint8_t { None, Box, Caliper, Regions, Correct };

/// Inside the frame. Empty for what was only a click.
std::optional<Box> draggedBox(const Drag &drag, cv::Size frame);

/// `marks` as they would be if the drag ended here. Empty if it began on nothing that the tool
/// moves.
std::optional<Marks> dragged(Tool tool, Marks marks, const Surface &surface, const Drag &drag);

/// Takes away the tool's latest mark on the frame.
void erase(Tool tool, Marks &marks, const Surface &surface);

/// Parts one beam down the middle, or takes two as one.
void toggleSplit(Marks &marks, const Surface &surface);

/// Adds the box and the calipers, and for the outline tool its handles.
void annotate(Layers &layers, Tool tool, const Marks &marks, const Surface &surface);

/// What to do next with a tool, or why its measurement cannot be made.
QString adviceFor(Tool tool, const Marks &marks, const Surface &surface);

} // namespace sonograde
