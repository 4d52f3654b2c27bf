#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace sonograde {

/// A temporary file that has no name on disk, so that no patient's data is left behind, however
/// the process ends, and no name from an archive ever becomes a path.
class ScratchFile
{
public:
    ScratchFile();

    void append(std::string_view bytes);
    int descriptor() const { return fileno(m_stream.get()); }
    /// Opens it again, for as long as this object lives.
    std::filesystem::path path() const;

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE *)> m_stream;
};

} // namespace sonograde
