#pragma once

#include <filesystem>

namespace sonograde {

/// A lock between processes or threads, which a killed process lets go of.
class FolderLock
{
public:
    enum Mode : std::uint8_t { Shared, SharedIfFree, Alone, AloneIfFree };

    FolderLock(const std::filesystem::path &folder, Mode mode);
    /// One of several in a folder, kept on a file of this name. Unlike the folder's own, it holds
    /// between the machines of a cluster.
    FolderLock(const std::filesystem::path &folder, const char *name, Mode mode);
    ~FolderLock();
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;

    bool held() const { return m_error == 0; }
    /// Not the opposite of held(): some file systems have no locks.
    bool busy() const;

private:
    void take(Mode mode);

    int m_file;
    int m_error = 0;
};

} // namespace sonograde
