#pragma once

#include "core/imaging/parse/Archive.h"
#include "core/imaging/parse/Pieces.h"

namespace sonograde {

/// Opens files by their content, whatever they are called. The last file and the last archive stay
/// open, since frames and members are asked for in runs. Whatever goes wrong is an Error that names
/// the file.
class Parser
{
public:
    /// A DICOM file that cannot be read does not throw: it is described by identify() and its
    /// reason.
    Description describe(const Location &location);
    /// The identity, modality and UID in as much of a DICOM header as can be read.
    Image identify(const Location &location);
    /// With square pixels.
    cv::Mat frame(const Location &location, int index);
    Header header(const Location &location);
    /// The first piece of a file, or the next. See Decoder::stream().
    Piece piece(const Location &location, const std::string &syntax, bool first);

private:
    Description describeSound(const Location &location);
    Input locate(const Location &location);
    void open(const Location &location);
    const Archive &archive(const std::string &file);
    template <typename Work>
    auto blaming(const Location &location, Work work);

    std::optional<Archive> m_archive;
    std::string m_archiveKey;
    std::optional<ScratchFile> m_unpacked;
    Location m_location;
    Format m_format = Format::Unknown;
    std::unique_ptr<Reader> m_reader;
    /// The reader's image, with square pixels.
    Image m_image;
    std::unique_ptr<Pieces> m_pieces;
};

} // namespace sonograde
