#pragma once

#include <opencv2/core/mat.hpp>

#include <string>
#include <vector>

namespace sonograde {

constexpr int tileSide = 128;

struct Tile
{
    /// 8-bit grey and `tileSide` square, or empty.
    cv::Mat picture;
    /// Two short lines of ASCII.
    std::string caption;
    std::string remark;
};

/// Grey, and always of one width.
cv::Mat contactSheet(const std::string &title, const std::vector<Tile> &tiles);

} // namespace sonograde
