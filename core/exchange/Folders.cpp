#include "core/exchange/Folders.h"

#include "core/base/Error.h"
#include "core/base/File.h"
#include "core/files/Places.h"

#include <algorithm>
#include <cstdlib>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

const std::string stagingPrefix = ".sonograde-unfinished-";

bool isStaging(const fs::path &path)
{
    return path.filename().string().starts_with(stagingPrefix);
}

void check(const std::error_code &error, const fs::path &path)
{
    if (error)
        throw Error(Code::CannotWrite, path, error.message());
}

} // namespace

fs::path privateFolder(const fs::path &name)
{
    fs::path folder = dataFolder() / name;
    std::error_code error;
    fs::create_directories(folder, error);
    check(error, folder);
    fs::permissions(dataFolder() / *name.begin(), fs::perms::owner_all, error);
    check(error, folder);
    return folder;
}

bool liesWithin(const fs::path &path, const fs::path &folder)
{
    std::error_code error;
    const auto resolved = [&](const fs::path &given) {
        return fs::weakly_canonical(fs::absolute(given, error), error);
    };
    const fs::path relative = resolved(path).lexically_relative(resolved(folder));
    return !relative.empty() && *relative.begin() != "..";
}

std::vector<fs::path> entriesOf(const fs::path &folder)
{
    std::vector<fs::path> entries;
    std::error_code missing;
    for (const auto &entry : fs::directory_iterator(folder, missing)) {
        if (!isStaging(entry.path()))
            entries.push_back(entry.path());
    }
    std::ranges::sort(entries);
    return entries;
}

Staging::Staging(fs::path folder) : m_folder(std::move(folder))
{
    std::error_code error;
    m_madeFolder = fs::create_directories(m_folder, error);
    check(error, m_folder);
    std::string name = m_folder / (stagingPrefix + "XXXXXX");
    if (!mkdtemp(name.data()))
        throw Error(Code::CannotWrite, m_folder, lastSystemError());
    m_path = name;
}

Staging::~Staging()
{
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
    if (m_madeFolder)
        fs::remove(m_folder, ignored); // Only if it is empty.
}

void Staging::commit()
{
    std::vector<fs::path> files;
    for (const auto &entry : fs::recursive_directory_iterator(m_path)) {
        if (entry.is_regular_file())
            files.push_back(entry.path());
    }
    // Shallow ones first: a file that says what the others are must never be the one missing.
    std::ranges::sort(files, {}, [](const fs::path &file) {
        return std::pair(std::ranges::distance(file), file.extension() == ".dcm");
    });
    for (const fs::path &file : files) {
        const fs::path target = m_folder / file.lexically_relative(m_path);
        std::error_code error;
        fs::create_directories(target.parent_path(), error);
        fs::rename(file, target, error);
        check(error, target);
    }
}

void removeAbandonedStaging(const fs::path &folder)
{
    std::error_code ignored;
    for (const auto &entry : fs::directory_iterator(folder, ignored)) {
        if (isStaging(entry.path()))
            fs::remove_all(entry.path(), ignored);
    }
}

} // namespace sonograde
