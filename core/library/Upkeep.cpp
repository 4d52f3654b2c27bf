#include "core/library/Upkeep.h"

#include "core/files/FolderLock.h"
#include "core/files/Places.h"
#include "core/library/Copies.h"
#include "core/library/Schema.h"

#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto everyCopy = "SELECT DISTINCT copy FROM images WHERE copy IS NOT NULL";

void inspect(const Record &record, Inspection &found)
{
    for (std::size_t i = 0; i < record.study.images.size(); ++i) {
        const Location &file = record.study.images[i].location;
        const bool linked = !file.stamp.empty();
        ++found.images;
        found.linked += linked ? 1 : 0;
        if (linked ? stampOf(file) == file.stamp : isSound(file.name))
            continue;
        const Code copyFault = fs::exists(file.name) ? Code::CopyChanged : Code::CopyMissing;
        found.problems.push_back(
            because(linked ? Code::LinkBroken : copyFault, record.id, record.origins[i]));
    }
}

} // namespace

Inspection verify(const Library &library, const Progress &progress)
{
    const Database &database = library.database();
    const FolderLock reading(library.files(), FolderLock::Shared);
    Inspection found;
    const auto damaged = [&](const std::string &cause) {
        found.problems.push_back(because(Code::LibraryDamaged, library.folder(), cause));
    };
    for (const char *check : {"PRAGMA integrity_check", "PRAGMA foreign_key_check",
                              "SELECT 'study ' || id FROM studies WHERE images != "
                              "(SELECT count(*) FROM images WHERE study = id)"}) {
        for (const std::string &fault : database.column<std::string>(check)) {
            if (fault != "ok")
                damaged(fault);
        }
    }
    const auto ids = database.column<StudyId>("SELECT id FROM studies");
    for (const StudyId id : ids) {
        progress.report(Stage::Checking, found.studies++, ids.size());
        try {
            inspect(library.record(id), found);
        } catch (const std::exception &error) {
            damaged("study " + std::to_string(id) + ": " + error.what());
        }
    }
    return found;
}

void fillNewFolder(const fs::path &folder, const std::function<void()> &fill)
{
    const bool existed = fs::exists(folder);
    if (existed && (!fs::is_directory(folder) || !fs::is_empty(folder)))
        throw Error(Code::FolderNotEmpty, folder);
    makePrivateFolder(folder);
    try {
        fill();
    } catch (...) {
        std::error_code gone;
        for (const auto &entry : fs::directory_iterator(folder, gone))
            fs::remove_all(entry, gone);
        if (!existed)
            fs::remove(folder, gone);
        throw;
    }
}

Inspection backUp(const Library &library, const fs::path &folder, const Progress &progress)
{
    fillNewFolder(folder, [&] {
        const FolderLock reading(library.files(), FolderLock::Shared);
        const fs::path snapshot = fs::absolute(folder) / "unfinished.sqlite";
        try {
            library.database().run("VACUUM INTO ?", snapshot.string());
        } catch (const Error &error) {
            throw error.code() == Code::DiskFull ? Error(Code::DiskFull, folder) : error;
        }
        const auto copies = Database(snapshot).column<std::string>(everyCopy);
        Copier copier(progress);
        for (const std::string &name : copies) {
            progress.report(Stage::Copying, &name - copies.data(), copies.size());
            if (const fs::path copy = copyPath(library.files(), name); fs::exists(copy))
                copier.copy({copy}, copyPath(folder / "files", name));
        }
        // Last, so that a backup which was cut short is never taken for a library.
        copier.copy({snapshot}, folder / databaseName);
        fs::remove(snapshot);
    });
    return verify(Library(folder), progress);
}

int emptyBin(Library &library)
{
    const Database &database = library.database();
    const FolderLock alone(library.files(), FolderLock::Alone);
    int deleted = 0;
    database.write([&] {
        database.run("DELETE FROM studies WHERE removed");
        deleted = database.value<int>("SELECT changes()");
    });
    database.run("PRAGMA wal_checkpoint(TRUNCATE)"); // The log still holds the names.

    const auto copies = database.column<std::string>(everyCopy);
    const std::set needed(copies.begin(), copies.end());
    for (const auto &entry : fs::recursive_directory_iterator(library.files())) {
        if (entry.is_regular_file() && !needed.contains(entry.path().filename()))
            fs::remove(entry);
    }
    return deleted;
}

} // namespace sonograde
