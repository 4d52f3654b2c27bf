#include "core/imaging/parse/Containers.h"

#include "core/imaging/Limits.h"

#include <fstream>

namespace sonograde {
namespace {

/// Bounds the walk, since a chain can be a loop.
constexpr int mostLinks = 4 * limits::frames;

class Numbers
{
public:
    explicit Numbers(const std::filesystem::path &file)
        : size(std::filesystem::file_size(file)), m_stream(file, std::ios::binary)
    {}

    /// Bytes past the end read as zero.
    std::uint64_t at(std::uint64_t offset, int bytes, bool bigEndian)
    {
        m_stream.clear();
        m_stream.seekg(static_cast<std::streamoff>(offset));
        std::uint64_t value = 0;
        for (int i = 0; i < bytes; ++i)
            value |= static_cast<std::uint64_t>(std::max(0, m_stream.get()))
                     << 8 * (bigEndian ? bytes - 1 - i : i);
        return value;
    }

    const std::uint64_t size;

private:
    std::ifstream m_stream;
};

bool riffIsCut(Numbers &file)
{
    constexpr std::uint64_t riff = 0x52494646;
    std::uint64_t next = 0;
    for (int link = 0; link < mostLinks && file.at(next, 4, true) == riff; ++link)
        next += 8 + file.at(next + 4, 4, false);
    return next > file.size;
}

bool boxesAreCut(Numbers &file)
{
    // Phones append data of their own after the last box, so only these are taken at their
    // word.
    constexpr std::uint64_t media = 0x6D646174;    // mdat
    constexpr std::uint64_t index = 0x6D6F6F76;    // moov
    constexpr std::uint64_t items = 0x6D657461;    // meta
    constexpr std::uint64_t fragment = 0x6D6F6F66; // moof
    std::uint64_t next = 0;
    for (int link = 0; link < mostLinks && next < file.size; ++link) {
        const std::uint64_t type = file.at(next + 4, 4, true);
        std::uint64_t length = file.at(next, 4, true);
        if (length == 1)
            length = file.at(next + 8, 8, true);
        if (length < 8 || length > file.size - next)
            return length >= 8
                   && (type == media || type == index || type == items || type == fragment);
        next += length;
    }
    return false;
}

bool pagesAreCut(Numbers &file)
{
    const bool bigEndian = file.at(0, 1, true) == 'M';
    std::uint64_t link = 4; // Where the offset of the next page's directory is stored.
    for (int page = 0; page < mostLinks && link + 4 <= file.size; ++page) {
        const std::uint64_t directory = file.at(link, 4, bigEndian);
        if (directory == 0)
            return false;
        link = directory + 2 + 12 * file.at(directory, 2, bigEndian);
    }
    return link + 4 > file.size;
}

/// The File Properties object, among those of the header, has the length of the file.
bool asfIsCut(Numbers &file)
{
    constexpr std::uint64_t fileProperties = 0xA1DCAB8C47A9CF11; // The first half of its GUID.
    const std::uint64_t end = file.at(16, 8, false);
    std::uint64_t next = 30;
    for (int link = 0; link < mostLinks && next < std::min(end, file.size); ++link) {
        if (file.at(next, 8, true) == fileProperties) {
            const bool live = (file.at(next + 88, 1, false) & 1) != 0; // Its length is not known.
            return !live && file.at(next + 40, 8, false) > file.size;
        }
        next += file.at(next + 16, 8, false);
    }
    return end > file.size;
}

/// Extensions and pictures follow each other up to the trailer. Each ends in a chain of blocks.
bool gifIsCut(Numbers &file)
{
    const auto byte = [&](std::uint64_t offset) { return file.at(offset, 1, true); };
    const auto paletteBytes = [](std::uint64_t flags) {
        return flags & 0x80 ? 6U << (flags & 7) : 0;
    };
    std::uint64_t next = 13 + paletteBytes(byte(10));
    for (int link = 0; link < mostLinks; ++link) {
        next += byte(next) == 0 ? 1 : 0; // Some writers end a chain twice.
        if (byte(next) != '!' && byte(next) != ',')
            return byte(next) != ';';
        next += byte(next) == '!' ? 2 : 11 + paletteBytes(byte(next + 9));
        while (const std::uint64_t length = byte(next++))
            next += length;
    }
    return false;
}

/// A transport stream is whole packets, which camcorders precede with four bytes of time.
bool packetsAreCut(Numbers &file)
{
    const auto cut = [&](std::uint64_t first, std::uint64_t length) {
        const auto starts = [&](int packet) {
            return file.at(first + packet * length, 1, true) == 'G';
        };
        return starts(0) && starts(1) && starts(2) && file.size % length != 0;
    };
    return cut(0, 188) || cut(4, 192);
}

} // namespace

bool pointsPastItsEnd(const std::filesystem::path &file, Format format)
{
    Numbers numbers(file);
    switch (format) {
    case Format::Avi:
    case Format::Webp:
        return riffIsCut(numbers);
    case Format::Mp4:
    case Format::Heic:
        return boxesAreCut(numbers);
    case Format::Tiff:
        return pagesAreCut(numbers);
    case Format::Wmv:
        return asfIsCut(numbers);
    case Format::Gif:
        return gifIsCut(numbers);
    case Format::Mpg:
        return packetsAreCut(numbers);
    case Format::Dv: // The bytes of an NTSC frame, and of a PAL one.
        return numbers.size % 120'000 != 0 && numbers.size % 144'000 != 0;
    default:
        return false;
    }
}

} // namespace sonograde
