#pragma once

#include "core/report/Report.h"

#include <QImage>

namespace sonograde {

enum class Paper : std::uint8_t { A4, Letter };

constexpr auto namesOf(Paper)
{
    return std::to_array<std::string_view>({"a4", "letter"});
}

/// Letter where the system's locale is of a country that uses it.
Paper localPaper();

/// The PDF's bytes. It is one page: pictures, then type, shrink to make room. Only text too long
/// even for that runs on, since none is ever cut. It needs a QGuiApplication but no display, and
/// may be called on any thread.
std::string reportPdf(const Report &report, FrameSource &source, Paper paper);

/// Its pages one under another, for the screen. At a `scale` of 1 they have 96 pixels an inch.
QImage reportPicture(const Report &report, FrameSource &source, Paper paper, double scale);

} // namespace sonograde
