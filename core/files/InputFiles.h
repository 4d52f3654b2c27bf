#pragma once

#include <cstdint>
#include <filesystem>
#include <set>

namespace sonograde {

/// The files that a command reads, so that it never writes over one, by whatever path or link.
class InputFiles
{
public:
    /// A file that does not exist is passed over.
    void add(const std::filesystem::path &file);
    /// Throws OutputIsInput if `output` is one of them.
    void protectFrom(const std::filesystem::path &output) const;

private:
    /// Device and inode.
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_files;
};

} // namespace sonograde
