#include "core/imaging/parse/Streams.h"

#include <algorithm>
#include <array>
#include <map>

using namespace std::string_view_literals;

namespace sonograde {
namespace {

constexpr auto jpeg2000Start = "\xFF\x4F\xFF\x51"sv;

enum Marker : std::uint8_t {
    Baseline = 0xC0,
    Progressive = 0xC2,
    Lossless = 0xC3,
    Scan = 0xDA,
    Jfif = 0xE0,
    Adobe = 0xEE
};

/// The bodies of the marker segments that follow the start marker, up to the marker `last`.
std::multimap<int, std::string_view> segments(std::string_view stream, int last)
{
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(stream[at]); };
    std::multimap<int, std::string_view> found;
    for (std::size_t at = 2; at + 4 <= stream.size() && byte(at) == 0xFF && byte(at + 1) != last;) {
        if (byte(at + 1) == 0xFF) { // Padding.
            ++at;
            continue;
        }
        const std::size_t length = std::max(2, byte(at + 2) << 8 | byte(at + 3));
        found.emplace(byte(at + 1), stream.substr(at + 4, length - 2));
        at += 2 + length;
    }
    return found;
}

std::uint32_t bigEndian(std::string_view bytes)
{
    std::uint32_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

/// From the pixels per unit across, then down.
double aspectOfDensities(std::string_view both)
{
    const double across = bigEndian(both.substr(0, both.size() / 2));
    return across > 0 ? bigEndian(both.substr(both.size() / 2)) / across : 1;
}

} // namespace

std::optional<JpegShape> jpegShape(std::string_view stream)
{
    for (const auto &[marker, body] : segments(stream, Scan)) {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(body[at]); };
        if (marker >= Baseline && marker <= Lossless && body.size() >= 6)
            return JpegShape{byte(0), byte(1) << 8 | byte(2), byte(3) << 8 | byte(4), byte(5)};
    }
    return std::nullopt;
}

std::string_view jpeg2000Codestream(std::string_view stream)
{
    const std::size_t start = stream.find(jpeg2000Start);
    return start == std::string_view::npos ? stream : stream.substr(start);
}

std::optional<ColourModel> jpegColourModel(std::string_view stream)
{
    std::optional<ColourModel> stated;
    std::string_view components; // Three bytes each: name, sampling, table.
    bool lossy = false;
    for (const auto &[marker, body] : segments(stream, Scan)) {
        if (marker >= Baseline && marker <= Lossless && body.size() >= 15) {
            components = body.substr(6, 9);
            lossy = marker <= Progressive;
        } else if (marker == Jfif && body.starts_with("JFIF") && lossy) {
            stated = ColourModel::YbrFull;
        } else if (marker == Adobe && body.starts_with("Adobe") && body.size() >= 12 && !stated) {
            stated = body[11] == 0 ? ColourModel::Rgb : ColourModel::YbrFull;
        }
    }
    if (components.empty())
        return std::nullopt;
    if (components[0] == 'R' && components[3] == 'G' && components[6] == 'B')
        return ColourModel::Rgb;
    const bool subsampled = components[1] != components[4];
    return subsampled ? ColourModel::YbrFull : stated;
}

bool jpeg2000TransformsColour(std::string_view stream)
{
    constexpr int codingStyle = 0x52;
    constexpr int firstTile = 0x90;
    const auto found = segments(jpeg2000Codestream(stream), firstTile);
    const auto style = found.find(codingStyle);
    return style != found.end() && style->second.size() > 4 && style->second[4] != 0;
}

std::string_view streamSignature(std::string_view start)
{
    for (const std::string_view mark :
         {"\xFF\xD8\xFF"sv, jpeg2000Start, "\0\0\0\x0CjP  "sv, "\0\0\0\x0CJXL "sv}) {
        if (start.starts_with(mark))
            return mark;
    }
    if (start.starts_with(
            "\xFF\x0A")) // Two bytes would turn up by chance. The frame's size follows.
        return start.substr(0, 4);
    // RLE gives its number of segments, and the first one's offset, which is always 64.
    return start.size() == 8 && start.ends_with("\0\0\0\x40\0\0\0"sv) ? start : "";
}

std::optional<std::string_view> pngChunk(std::string_view file, std::string_view type)
{
    for (std::size_t at = 8; at + 8 <= file.size() && file.substr(at + 4, 4) != "IDAT";) {
        const std::size_t length = bigEndian(file.substr(at, 4));
        if (file.substr(at + 4, 4) == type)
            return file.substr(at + 8, length);
        at += length + 12;
    }
    return std::nullopt;
}

double pngPixelAspect(std::string_view file)
{
    const std::string_view density = pngChunk(file, "pHYs").value_or("");
    return density.size() == 9 && density[8] == 0 ? aspectOfDensities(density.substr(0, 8)) : 1;
}

double jpegPixelAspect(std::string_view file)
{
    for (const auto &[marker, body] : segments(file, Scan)) {
        if (marker == Jfif && body.starts_with("JFIF") && body.size() >= 12 && body[7] == 0)
            return aspectOfDensities(body.substr(8, 4));
    }
    return 1;
}

} // namespace sonograde
