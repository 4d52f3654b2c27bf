#include "core/files/Staging.h"

#include "core/base/Error.h"
#include "core/base/File.h"
#include "core/files/FolderLock.h"
#include "core/files/Places.h"

#include <QProcess>
#include <QScopeGuard>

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

fs::path resolved(const fs::path &path)
{
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(path, error), error);
}

bool liesWithin(const fs::path &path, const fs::path &folder)
{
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

void fillNewFolder(const fs::path &folder, const std::function<void(const fs::path &)> &fill)
{
    const bool existed = fs::exists(folder);
    if (existed && (!fs::is_directory(folder) || !entriesOf(folder).empty()))
        throw Error(Code::FolderNotEmpty, folder);
    makePrivateFolder(folder);
    const FolderLock alone(folder, FolderLock::AloneIfFree);
    if (alone.busy())
        throw Error(Code::FolderNotEmpty, folder);
    const auto removeIfEmpty = qScopeGuard([&] {
        if (std::error_code notEmpty; !existed)
            fs::remove(folder, notEmpty);
    });
    removeAbandonedStaging(folder); // As a power cut leaves.
    const Staging staging(folder);

    // Its input closes however this process ends, and it then deletes the patients' files.
    QProcess cleaner;
    cleaner.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    cleaner.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    cleaner.start("/bin/sh", {"-c", R"(read -r line; rm -rf -- "$1" 2>/dev/null; exit)", "sh",
                              QString::fromStdString(staging.path())});
    const auto dismiss = qScopeGuard([&] {
        cleaner.kill();
        cleaner.waitForFinished();
    });
    cleaner.waitForStarted();

    fill(staging.path());
    // Folders first, so that the tables which describe them never stand alone.
    std::vector<fs::path> entries = entriesOf(staging.path());
    std::ranges::stable_partition(entries,
                                  [](const fs::path &each) { return fs::is_directory(each); });
    for (const fs::path &entry : entries) {
        std::error_code error;
        fs::rename(entry, folder / entry.filename(), error);
        check(error, folder);
    }
}

} // namespace sonograde
