#pragma once

#include <filesystem>

namespace sonograde {

/// A lock between processes or threads, which a killed process lets go of.
class FolderLock
{
public:
    enum Mode : std::uint8_t { Shared, Alone, AloneIfFree };

    FolderLock(const std::filesystem::path &folder, Mode mode);
    ~FolderLock();
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;

    bool held() const { return m_held; }

private:
    int m_folder;
    bool m_held = false;
};

} // namespace sonograde
