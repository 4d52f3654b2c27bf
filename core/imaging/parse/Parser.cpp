#include "core/imaging/parse/Parser.h"

#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/files/Checksum.h"
#include "core/imaging/Limits.h"
#include "core/imaging/Stretch.h"
#include "core/imaging/parse/Containers.h"

#include <opencv2/imgproc.hpp>

#include <fstream>
#include <map>

namespace fs = std::filesystem;
using namespace std::string_view_literals;

namespace sonograde {
namespace {

struct Signature
{
    std::size_t offset;
    std::string_view bytes;
    Format format;
};

// DICOM comes first, since its preamble may imitate a TIFF. Without a preamble it starts with an
// element of group 2 or 8, in either byte order.
constexpr std::array signatures{
    Signature{128, "DICM", Format::Dicom},
    Signature{0, "\x89PNG", Format::Png},
    Signature{0, "\xFF\xD8\xFF", Format::Jpeg},
    Signature{0, "II*\0"sv, Format::Tiff},
    Signature{0, "MM\0*"sv, Format::Tiff},
    Signature{8, "AVI ", Format::Avi},
    Signature{8, "WEBP", Format::Webp},
    Signature{0, "GIF87a", Format::Gif},
    Signature{0, "GIF89a", Format::Gif},
    Signature{4, "ftyphei", Format::Heic},
    Signature{4, "ftypmif", Format::Heic},
    Signature{4, "ftypavif", Format::Heic},
    Signature{4, "ftyp", Format::Mp4},
    Signature{0, "PK\3\4", Format::Zip},
    Signature{0, "PK\5\6", Format::Zip},
    Signature{0, "\x08\0"sv, Format::Dicom},
    Signature{0, "\0\x08\0"sv, Format::Dicom},
    Signature{0, "\x02\0\0\0"sv, Format::Dicom},
    Signature{0, "\x02\0\x01\0"sv, Format::Dicom},
};

Format formatOf(const Input &input)
{
    std::error_code error;
    const fs::file_status status = fs::status(input.path, error);
    if (status.type() == fs::file_type::not_found)
        throw Error(Code::NotFound, input.name);
    if (error)
        throw Error(Code::CannotRead, input.name, error.message());
    if (!fs::is_regular_file(status)) // Opening a pipe would wait for ever.
        throw Error(Code::UnknownFormat, input.name);

    std::ifstream stream(input.path, std::ios::binary);
    std::string start(132, '\0');
    if (!stream.is_open() || stream.read(start.data(), std::ssize(start)).bad())
        throw Error(Code::CannotRead, input.name, lastSystemError());
    if (stream.gcount() == 0)
        throw Error(Code::Empty, input.name);
    for (const auto &[offset, bytes, format] : signatures) {
        if (start.compare(offset, bytes.size(), bytes) == 0)
            return format;
    }
    // Two letters alone would take a note that starts "BMI" for a bitmap.
    if (start.starts_with("BM") && start.compare(16, 2, "\0\0"sv) == 0)
        return Format::Bmp;
    return Format::Unknown;
}

/// A few old scanners write no preamble and start with a private group. Nothing in the first bytes
/// tells that from any other binary file, so only parsing can.
std::unique_ptr<Reader> tryAsDicom(const Input &input)
{
    try {
        if (auto reader = openDicom(input); reader->description().image.frames > 0)
            return reader;
    } catch (const Error &) { // NOLINT(bugprone-empty-catch): it was not DICOM after all.
    }
    return nullptr;
}

std::unique_ptr<Reader> openAs(const Input &input, Format format)
{
    if (pointsPastItsEnd(input.path, format))
        throw Error(Code::Truncated, input.name);
    switch (format) {
    case Format::Dicom:
        return openDicom(input);
    case Format::Png:
    case Format::Jpeg:
    case Format::Bmp:
    case Format::Tiff:
    case Format::Webp:
        return openPicture(input, format);
    case Format::Heic:
        return openHeif(input);
    default:
        return openVideo(input, format);
    }
}

/// Gives the images of a DICOMDIR the locations of the members that they are, in either case.
void findMembers(std::vector<Image> &listed, const Archive &archive)
{
    std::map<std::string, const Location *> members;
    for (const Location &member : archive.members())
        members.emplace(asciiLower(member.name), &member);
    for (Image &image : listed) {
        if (const auto found = members.find(asciiLower(image.location.name));
            found != members.end())
            image.location = *found->second;
    }
}

/// Of a few frames, from the first to the last. Decoding that one also finds a cut-off cine before
/// anyone relies on it.
std::string fingerprint(Reader &reader)
{
    const Image &image = reader.description().image;
    std::string summary = std::to_string(image.width) + 'x' + std::to_string(image.frames);
    for (const int index : spreadFrames(image.frames)) {
        cv::Mat frame = reader.fingerprintFrame(index).clone();
        if (frame.channels() == 1)
            cv::cvtColor(frame, frame, cv::COLOR_GRAY2BGR);
        summary += checksum({frame.ptr<char>(), frame.total() * frame.elemSize()});
    }
    return checksum(summary);
}

/// The stamp that the file has now, which must be the one that it was described with.
std::string unchangedStamp(const Location &location)
{
    std::string stamp = stampOf(location);
    if (!stamp.empty() && !location.stamp.empty() && stamp != location.stamp)
        throw Error(Code::FileChanged, location.name);
    return stamp;
}

} // namespace

template <typename Work>
auto Parser::blaming(const Location &location, Work work)
{
    const auto tooLarge = [&] {
        return Error(Code::TooMuchMemory, location.name, limits::decoderMegabytes);
    };
    try {
        return work();
    } catch (const Error &) {
        throw;
    } catch (const std::bad_alloc &) {
        throw tooLarge();
    } catch (const cv::Exception &error) {
        if (error.code == cv::Error::StsNoMem)
            throw tooLarge();
        if (error.err.find("CV_IO_MAX_IMAGE") != std::string::npos)
            throw Error(Code::TooManyPixels, location.name, limits::megapixels);
        throw Error(Code::Damaged, location.name, error.err);
    } catch (const std::exception &error) {
        throw Error(Code::Damaged, location.name, error.what());
    }
}

Description Parser::describe(const Location &location)
{
    try {
        return describeSound(location);
    } catch (const Error &error) {
        if (m_format != Format::Dicom)
            throw;
        return {identify(location), error.reason()};
    }
}

Image Parser::identify(const Location &location)
{
    return blaming(location, [&] {
        const Input input = locate(location);
        Image image = m_format == Format::Dicom ? identifyDicom(input) : Image();
        image.location = m_location;
        return image;
    });
}

Description Parser::describeSound(const Location &location)
{
    return blaming(location, [&] {
        open(location);
        Description description;
        if (m_reader) {
            description = m_reader->description();
            description.image = m_image;
            if (!location.archive.empty() && !description.listed.empty())
                findMembers(description.listed, archive(location.archive));
            if (!description.skipped)
                description.image.fingerprint = fingerprint(*m_reader);
        } else if (location.archive.empty()) {
            description.contents = archive(location.name).members();
        } else {
            description.skipped = because(Code::ArchiveInArchive, location.name);
        }
        description.image.format = m_format;
        description.image.location = m_location;
        return description;
    });
}

cv::Mat Parser::frame(const Location &location, int index)
{
    return blaming(location, [&] {
        const std::string stamp = unchangedStamp(location);
        if (!m_reader
            || m_location != Location{location.name, location.archive, location.member, stamp})
            open(location);
        if (!m_reader)
            throw Error(Code::NotOneImage, location.name);
        if (index < 0 || index >= m_image.frames)
            throw Error(Code::NoSuchFrame, location.name, index, m_image.frames - 1);
        cv::Mat stored = m_reader->frame(index);
        if (m_image.storedWidth == 0)
            return stored;
        // Of OpenCV's interpolations, Lanczos changes the liver's score least.
        cv::Mat square;
        cv::resize(stored, square, {m_image.width, m_image.height}, 0, 0, cv::INTER_LANCZOS4);
        return square;
    });
}

Header Parser::header(const Location &location)
{
    return blaming(location, [&] {
        unchangedStamp(location);
        return readAttributes(locate(location));
    });
}

Piece Parser::piece(const Location &location, const std::string &syntax, bool first)
{
    return blaming(location, [&] {
        unchangedStamp(location);
        if (first) {
            const Input input = locate(location);
            m_pieces = openPieces(input, syntax);
        }
        if (!m_pieces)
            throw Error(Code::FileChanged, location.name);
        return m_pieces->next();
    });
}

/// Lets go of the last file, and finds the bytes and the format of this one.
Input Parser::locate(const Location &location)
{
    m_reader.reset();
    m_pieces.reset();
    m_unpacked.reset();
    m_format = Format::Unknown;
    m_location = location;
    m_location.stamp = stampOf(location);
    if (!location.archive.empty())
        m_unpacked = archive(location.archive).unpack(location);

    Input input{m_unpacked ? m_unpacked->path() : fs::path(location.name), location.name};
    m_format = formatOf(input);
    return input;
}

/// Leaves no reader for an archive.
void Parser::open(const Location &location)
{
    const Input input = locate(location);
    if (m_format == Format::Zip)
        return;
    std::unique_ptr<Reader> reader;
    if (m_format == Format::Unknown) {
        reader = tryAsDicom(input);
        const std::optional<Format> format = reader ? Format::Dicom : clipFormatOf(input);
        if (!format)
            throw Error(Code::UnknownFormat, input.name);
        m_format = *format;
    }
    if (!reader)
        reader = openAs(input, m_format);
    m_image = withSquarePixels(reader->description().image, reader->pixelAspect());
    if (m_image.storedWidth != 0 && !reader->description().skipped)
        requireWithinLimits(input.name, m_image.width, m_image.height, m_image.frames);
    m_reader = std::move(reader);
}

const Archive &Parser::archive(const std::string &file)
{
    const std::string key = file + '\n' + m_location.stamp;
    const bool same = std::exchange(m_archiveKey, key) == key;
    return m_archive && same ? *m_archive : m_archive.emplace(file);
}

} // namespace sonograde
