#include "core/preprocess/ContactSheet.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

cv::Mat contactSheet(const std::string &title, const std::vector<Tile> &tiles)
{
    constexpr int columns = 12;
    constexpr int gap = 6;
    constexpr int heading = 48;
    constexpr int line = 14;
    const cv::Size cell(tileSide + gap, tileSide + 2 * line + gap);
    const int count = static_cast<int>(tiles.size());
    cv::Mat sheet(heading + (count + columns - 1) / columns * cell.height + gap,
                  columns * cell.width + gap, CV_8U, 36);
    const auto write = [&](const std::string &text, cv::Point at, double size) {
        cv::putText(sheet, text, at, cv::FONT_HERSHEY_SIMPLEX, size, 235, 1, cv::LINE_AA);
    };
    write(title, {gap, heading - 16}, 0.7);
    for (int i = 0; i < count; ++i) {
        const cv::Rect place(gap + i % columns * cell.width, heading + i / columns * cell.height,
                             tileSide, tileSide);
        sheet(place) = 0;
        if (!tiles[i].picture.empty())
            tiles[i].picture.copyTo(sheet(place));
        write(tiles[i].caption, {place.x, place.br().y + line - 2}, 0.38);
        write(tiles[i].remark, {place.x, place.br().y + 2 * line - 2}, 0.38);
    }
    return sheet;
}

} // namespace sonograde
