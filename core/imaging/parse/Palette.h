#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <optional>
#include <span>

class DcmItem;

namespace sonograde {

/// Expands a segmented palette (PS3.3 C.7.9.2). Empty if it is malformed.
std::optional<std::vector<std::uint16_t>> expandSegments(std::span<const std::uint16_t> segments);

/// The BGR colour of each of the 65,536 possible pixel values. Empty if the tables are malformed.
std::optional<std::vector<cv::Vec3b>> readPalette(DcmItem &data);

} // namespace sonograde
