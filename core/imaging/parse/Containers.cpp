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
    // Phones append data of their own after the last box, so only these two are taken at their
    // word.
    constexpr std::uint64_t media = 0x6D646174; // mdat
    constexpr std::uint64_t index = 0x6D6F6F76; // moov
    std::uint64_t next = 0;
    for (int link = 0; link < mostLinks && next < file.size; ++link) {
        const std::uint64_t type = file.at(next + 4, 4, true);
        std::uint64_t length = file.at(next, 4, true);
        if (length == 1)
            length = file.at(next + 8, 8, true);
        if (length < 8 || length > file.size - next)
            return length >= 8 && (type == media || type == index);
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

} // namespace

bool pointsPastItsEnd(const std::filesystem::path &file, Format format)
{
    Numbers numbers(file);
    return (format == Format::Avi && riffIsCut(numbers))
           || (format == Format::Mp4 && boxesAreCut(numbers))
           || (format == Format::Tiff && pagesAreCut(numbers));
}

} // namespace sonograde
