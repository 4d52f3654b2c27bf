#pragma once

#include "core/assessment/Grade.h"

#include <QColor>
#include <QIcon>

class QApplication;

namespace sonograde::theme {

// Dark and neutral, for a dim room, with one accent.
constexpr QColor sunken{0x10, 0x12, 0x15};
constexpr QColor window{0x17, 0x1a, 0x1e};
constexpr QColor raised{0x21, 0x25, 0x2b};
constexpr QColor line{0x33, 0x39, 0x41};
constexpr QColor selection{0x1b, 0x38, 0x3f};
constexpr QColor text{0xe6, 0xe9, 0xed};
constexpr QColor muted{0x99, 0xa2, 0xad};
constexpr QColor accent{0x45, 0xc2, 0xcf};
constexpr QColor caution{0xe9, 0xb9, 0x55};

/// Always shown with the grade's name, never in place of it.
QColor colourOf(Grade grade);
QColor faded(QColor colour, int alpha);
QIcon icon(const QString &name);

/// Sets the palette, the style sheet, the icon and the language.
void apply(QApplication &application);

} // namespace sonograde::theme
