#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace sonograde {

/// Absolute, with links resolved as far as it exists.
std::filesystem::path resolved(const std::filesystem::path &path);
/// Whether `path` is `folder` or lies under it, links resolved. Neither need exist.
bool liesWithin(const std::filesystem::path &path, const std::filesystem::path &folder);

/// Its entries in order, without any Staging's; none if it does not exist.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path &folder);

/// A hidden folder inside `folder`, where files are made so that they appear together or not at
/// all. Whatever is still in it goes with it.
class Staging
{
public:
    explicit Staging(std::filesystem::path folder);
    ~Staging();
    Staging(const Staging &) = delete;
    Staging &operator=(const Staging &) = delete;

    const std::filesystem::path &path() const { return m_path; }
    /// Moves every file to the same place under the outer folder.
    void commit();

private:
    std::filesystem::path m_folder;
    std::filesystem::path m_path;
    bool m_madeFolder = false;
};

/// Deletes the Stagings that killed processes left in `folder`. None may be in use.
void removeAbandonedStaging(const std::filesystem::path &folder);

/// Has `fill` write into the folder that it is given, whose contents then move to `folder`. That
/// must be new or empty, and stays so if `fill` throws or this process is killed.
void fillNewFolder(const std::filesystem::path &folder,
                   const std::function<void(const std::filesystem::path &)> &fill);

} // namespace sonograde
