#pragma once

#include "core/imaging/parse/Archive.h"
#include "core/imaging/parse/Reader.h"

namespace sonograde {

/// Opens files by their content, whatever they are called. The last file and the last archive stay
/// open, since frames and members are asked for in runs. Whatever goes wrong is an Error that names
/// the file.
class Parser
{
public:
    Description describe(const Location &location);
    cv::Mat frame(const Location &location, int index);

private:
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
};

} // namespace sonograde
