#include "core/imaging/parse/Palette.h"

#include "core/imaging/parse/DicomFile.h"

#include <algorithm>
#include <cmath>

namespace sonograde {
namespace {

constexpr std::size_t fullTable = 65536;

using Words = std::span<const std::uint16_t>;

/// Expands at most `count` segments. An indirect segment may not point at another.
bool expand(Words all, std::size_t at, std::size_t count, bool indirect,
            std::vector<std::uint16_t> &table)
{
    enum Opcode : std::uint8_t { Discrete, Linear, Indirect };
    for (; count > 0 && at + 1 < all.size(); --count) {
        const std::uint16_t opcode = all[at];
        const std::size_t length = all[at + 1];
        const Words rest = all.subspan(at + 2);
        if (opcode == Discrete && length <= rest.size()) {
            table.insert(table.end(), rest.begin(),
                         rest.begin() + static_cast<std::ptrdiff_t>(length));
            at += 2 + length;
        } else if (opcode == Linear && !rest.empty() && !table.empty()) {
            const double from = table.back();
            for (std::size_t step = 1; step <= length; ++step) {
                const double along = static_cast<double>(step) / static_cast<double>(length);
                table.push_back(
                    static_cast<std::uint16_t>(std::lround(std::lerp(from, rest[0], along))));
            }
            at += 3;
        } else if (opcode == Indirect && rest.size() >= 2 && !indirect) {
            const std::size_t byteOffset = rest[0] + (std::size_t{rest[1]} << 16);
            if (!expand(all, byteOffset / 2, length, true, table))
                return false;
            at += 4;
        } else {
            return false;
        }
        if (table.size() > fullTable)
            return false;
    }
    return true;
}

Words wordsOf(DcmItem &data, const DcmTagKey &tag)
{
    const Uint16 *words = nullptr;
    unsigned long count = 0;
    data.findAndGetUint16Array(tag, words, &count);
    return words ? Words(words, count) : Words();
}

/// One colour's table, from its first mapped value on.
std::vector<std::uint16_t> readTable(DcmItem &data, Uint16 channel)
{
    const auto tag = [&](const DcmTagKey &red) {
        return DcmTagKey(red.getGroup(), red.getElement() + channel);
    };
    const Words plain = wordsOf(data, tag(DCM_RedPaletteColorLookupTableData));
    if (plain.empty()) {
        return expandSegments(wordsOf(data, tag(DCM_SegmentedRedPaletteColorLookupTableData)))
            .value_or(std::vector<std::uint16_t>());
    }
    const auto declared =
        static_cast<std::uint16_t>(integerOf(data, tag(DCM_RedPaletteColorLookupTableDescriptor)));
    const std::size_t entries = declared == 0 ? fullTable : declared;
    if (plain.size() != (entries + 1) / 2 || entries == 1)
        return {plain.begin(), plain.end()};
    std::vector<std::uint16_t> table; // 8-bit entries, two to a word.
    for (const std::uint16_t word : plain)
        table.insert(table.end(), {static_cast<std::uint16_t>(word & 0xFF),
                                   static_cast<std::uint16_t>(word >> 8)});
    table.resize(entries);
    return table;
}

} // namespace

std::optional<std::vector<std::uint16_t>> expandSegments(Words segments)
{
    std::vector<std::uint16_t> table;
    return expand(segments, 0, SIZE_MAX, false, table) ? std::optional(table) : std::nullopt;
}

std::optional<std::vector<cv::Vec3b>> readPalette(DcmItem &data)
{
    const std::array tables{readTable(data, 2), readTable(data, 1), readTable(data, 0)};
    std::uint16_t brightest = 0;
    for (const auto &table : tables) {
        if (table.empty())
            return std::nullopt;
        brightest = std::max(brightest, std::ranges::max(table));
    }
    // The entries show their depth more reliably than the descriptor declares it.
    const int shift = brightest > 255 ? 8 : 0;
    const auto first = static_cast<std::ptrdiff_t>(std::clamp(
        numberOf(data, DCM_RedPaletteColorLookupTableDescriptor, 1).value_or(0), 0.0, 65535.0));

    std::vector<cv::Vec3b> colours(fullTable);
    for (std::ptrdiff_t value = 0; value < std::ssize(colours); ++value) {
        for (int channel = 0; channel < 3; ++channel) {
            const auto &table = tables.at(channel);
            colours[value][channel] =
                table[std::clamp<std::ptrdiff_t>(value - first, 0, std::ssize(table) - 1)] >> shift;
        }
    }
    return colours;
}

} // namespace sonograde
