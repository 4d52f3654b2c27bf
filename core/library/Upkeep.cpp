#include "core/library/Upkeep.h"

#include "core/files/FolderLock.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"
#include "core/library/Copies.h"
#include "core/library/Schema.h"

#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto everyCopy = "SELECT DISTINCT copy FROM images WHERE copy IS NOT NULL";

void keepOnlyCopies(const Library &library, const char *query)
{
    const auto copies = library.database().column<std::string>(query);
    const std::set needed(copies.begin(), copies.end());
    for (const auto &entry : fs::recursive_directory_iterator(library.files())) {
        if (entry.is_regular_file() && !needed.contains(entry.path().filename()))
            fs::remove(entry);
    }
}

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

Inspection backUp(const Library &library, const fs::path &folder, const Progress &progress)
{
    fillNewFolder(folder, [&](const fs::path &staged) {
        const FolderLock reading(library.files(), FolderLock::Shared);
        const fs::path snapshot = fs::absolute(staged) / databaseName;
        try {
            library.database().run("VACUUM INTO ?", snapshot.string());
        } catch (const Error &error) {
            throw error.code() == Code::DiskFull ? Error(Code::DiskFull, folder) : error;
        }
        const auto copies = Database(snapshot, folder).column<std::string>(everyCopy);
        Copier copier(progress);
        for (const std::string &name : copies) {
            progress.report(Stage::Copying, &name - copies.data(), copies.size());
            if (const fs::path copy = copyPath(library.files(), name); fs::exists(copy))
                copier.copy({copy}, copyPath(staged / "files", name));
        }
        copier.copy({snapshot}, snapshot); // SQLite does not sync what VACUUM INTO writes.
    });
    return verify(Library(folder), progress);
}

std::set<std::string> filesInBin(const Library &library)
{
    std::set<std::string> files;
    for (const char *column : {"copy", "origin"}) {
        for (std::string &file : library.database().column<std::string>(std::format(
                 "SELECT {0} FROM images JOIN studies ON id = study WHERE removed AND {0} IS NOT "
                 "NULL "
                 "EXCEPT SELECT {0} FROM images JOIN studies ON id = study WHERE NOT removed",
                 column)))
            files.insert(std::move(file));
    }
    return files;
}

int emptyBin(Library &library)
{
    const Database &database = library.database();
    const FolderLock alone(library.files(), FolderLock::Alone);
    int deleted = 0;
    const auto deleteStudies = [&](int most) {
        int count = 0;
        database.write([&] {
            database.run(
                "DELETE FROM studies WHERE id IN (SELECT id FROM studies WHERE removed LIMIT ?)",
                most);
            count = database.value<int>("SELECT changes()");
        });
        database.run("PRAGMA wal_checkpoint(TRUNCATE)"); // The log still holds the names.
        deleted += count;
        return count > 0;
    };
    try {
        deleteStudies(-1);
    } catch (const Error &error) {
        if (error.code() != Code::DiskFull)
            throw;
        // Deleting rows takes room in the log, so the files go first, and then a study at a time.
        fs::remove(library.folder() / reserveName);
        database.write([&] {
            keepOnlyCopies(library, "SELECT copy FROM images JOIN studies ON id = study WHERE NOT "
                                    "removed AND copy IS NOT NULL");
        });
        while (deleteStudies(1)) {
        }
    }
    keepOnlyCopies(library, everyCopy);
    return deleted;
}

} // namespace sonograde
