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

bool startsStream(std::string_view bytes)
{
    constexpr std::array starts{"\xFF\xD8\xFF"sv, jpeg2000Start, "\0\0\0\x0CjP  "sv,
                                "\0\0\0\x0CJXL "sv, "\xFF\x0A"sv};
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return bytes.starts_with(start); });
}

} // namespace sonograde
