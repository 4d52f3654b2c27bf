#pragma once

// The library's copies of imported files. Each is written once, and named by its checksum.

#include "core/base/Progress.h"
#include "core/imaging/Study.h"

#include <memory>

struct zip;

namespace sonograde {

/// Where a copy lies, below a library's `files` folder.
std::filesystem::path copyPath(const std::filesystem::path &files, const std::string &name);
/// Whether a copy is there, and still matches its name.
bool isSound(const std::filesystem::path &copy);
/// Such as `.dcm`.
std::string endingOf(Format format);

/// Reads files, and members of archives that the decoder has accepted, as bytes.
class Copier
{
public:
    explicit Copier(const Progress &progress) : m_progress(progress.silent()) {}

    /// Makes sure that `files` has a sound copy, and returns its name. Throws FileChanged if the
    /// file is no longer the one that was described.
    std::string keep(const Image &image, const std::filesystem::path &files);
    void copy(const Location &from, const std::filesystem::path &to);

private:
    void read(const Location &location, const std::function<void(std::string_view)> &use);
    void readMember(const Location &location, const std::function<void(std::string_view)> &use);

    Progress m_progress;
    /// The last archive, by its name and stamp.
    std::string m_archiveKey;
    std::shared_ptr<zip> m_archive;
    std::string m_buffer = std::string(std::size_t{1} << 20, '\0');
};

} // namespace sonograde
