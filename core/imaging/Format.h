#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sonograde {

/// The kind of a file, as its content shows.
enum class Format : std::uint8_t {
    Unknown,
    Dicom,
    Png,
    Jpeg,
    Bmp,
    Tiff,
    Avi,
    Mp4,
    Zip,
    Gif,
    Webp,
    Heic,
    Mkv,
    Wmv,
    Mpg,
    Dv,
    Flv
};

constexpr auto namesOf(Format)
{
    return std::to_array<std::string_view>({"unknown", "dicom", "png", "jpeg", "bmp", "tiff", "avi",
                                            "mp4", "zip", "gif", "webp", "heic", "mkv", "wmv",
                                            "mpg", "dv", "flv"});
}

} // namespace sonograde
