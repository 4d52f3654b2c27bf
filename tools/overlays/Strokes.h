#pragma once

// The shapes that scanners draw. Each is how much of every pixel the ink covers, from 0 to 255.

#include "tools/overlays/Dice.h"

#include <opencv2/freetype.hpp>

#include <filesystem>

namespace sonograde {

class Fonts
{
public:
    /// Every TrueType and OpenType file under those folders.
    Fonts(const std::vector<std::filesystem::path> &latin,
          const std::vector<std::filesystem::path> &chinese);

    /// One line in any of the fonts, `size` pixels to the em, cut to its ink.
    cv::Mat line(const std::string &text, int size, Dice &dice) const;

private:
    std::vector<cv::Ptr<cv::freetype::FreeType2>> m_latin;
    std::vector<cv::Ptr<cv::freetype::FreeType2>> m_chinese;
};

/// Something like a name, a number, a date, a measurement or a word.
std::string randomText(Dice &dice, bool chinese);

/// Calipers, an outline, an arrow, a trace, a body marker or a scale, somewhere on a canvas.
cv::Mat randomMark(cv::Size canvas, Dice &dice);

} // namespace sonograde
