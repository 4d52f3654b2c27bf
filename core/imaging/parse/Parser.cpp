#include "core/imaging/parse/Parser.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/imaging/Limits.h"
#include "core/imaging/parse/Containers.h"

#include <opencv2/imgproc.hpp>

#include <fstream>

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
std::unique_ptr<Reader> openAsLastResort(const Input &input)
{
    try {
        if (auto reader = openDicom(input); reader->description().image.frames > 0)
            return reader;
    } catch (const Error &) { // NOLINT(bugprone-empty-catch): it was not DICOM after all.
    }
    throw Error(Code::UnknownFormat, input.name);
}

/// Of a few frames, from the first to the last. Decoding that one also finds a cut-off cine before
/// anyone relies on it.
std::string fingerprint(Reader &reader)
{
    const Image &image = reader.description().image;
    std::string summary = std::to_string(image.width) + 'x' + std::to_string(image.frames);
    const int samples = std::min(image.frames, 5);
    for (int sample = 0; sample < samples; ++sample) {
        cv::Mat frame =
            reader.frame(sample * (image.frames - 1) / std::max(1, samples - 1)).clone();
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
    return blaming(location, [&] {
        open(location);
        Description description;
        if (m_reader) {
            description = m_reader->description();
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
        const int frames = m_reader->description().image.frames;
        if (index < 0 || index >= frames)
            throw Error(Code::NoSuchFrame, location.name, index, frames - 1);
        return m_reader->frame(index);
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
    if (pointsPastItsEnd(input.path, m_format))
        throw Error(Code::Truncated, input.name);
    switch (m_format) {
    case Format::Unknown:
        m_reader = openAsLastResort(input);
        m_format = Format::Dicom;
        break;
    case Format::Dicom:
        m_reader = openDicom(input);
        break;
    case Format::Avi:
    case Format::Mp4:
        m_reader = openVideo(input);
        break;
    case Format::Zip:
        break;
    default:
        m_reader = openPicture(input, m_format);
    }
}

const Archive &Parser::archive(const std::string &file)
{
    const std::string key = file + '\n' + m_location.stamp;
    const bool same = std::exchange(m_archiveKey, key) == key;
    return m_archive && same ? *m_archive : m_archive.emplace(file);
}

} // namespace sonograde
