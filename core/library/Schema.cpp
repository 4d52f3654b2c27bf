#include "core/library/Schema.h"

#include "core/files/FolderLock.h"
#include "core/files/Places.h"
#include "core/files/ScratchFolder.h"
#include "core/library/Copies.h"
#include "core/library/Migrations.h"

#include <sys/vfs.h>

#include <fstream>
#include <unistd.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::size_t reserveBytes = std::size_t{1} << 20;

/// A write-ahead log needs memory that all its users share, which machines on a network do not.
bool mayBeRemote(const fs::path &folder)
{
    // NFS, SMB in three forms, FUSE (sshfs and others), 9P, Ceph, AFS in two, Lustre, GPFS, BeeGFS,
    // OCFS2, GFS2 and VirtualBox's shared folders, as statfs(2) reports them.
    constexpr auto types = std::to_array<std::uint32_t>(
        {0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x65735546, 0x01021997, 0x00c36400, 0x5346414f,
         0x6b414653, 0x0bd00bd0, 0x47504653, 0x19830326, 0x7461636f, 0x01161970, 0x786f4256});
    struct statfs disk = {};
    return statfs(folder.c_str(), &disk) != 0
           || std::ranges::count(types, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

/// Checks that it is the database of the library in `folder`, and brings it up to date.
void prepare(const Database &database, const fs::path &folder, bool writeAheadLog)
{
    const int format = database.value<int>("PRAGMA user_version");
    if (format > libraryFormat)
        throw Error(Code::NewerFormat, folder);
    if (format == 0 && fs::exists(folder / "files") && !fs::is_empty(folder / "files"))
        throw Error(Code::LibraryDamaged, folder, TEXT("Cause", "its database is empty"));
    if (format == 0 && database.value<int>("SELECT count(*) FROM sqlite_schema") > 0)
        throw Error(Code::NotALibrary, folder);

    database.run(writeAheadLog ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
    for (const char *setting : {"synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"})
        database.run(std::string("PRAGMA ") + setting);
    if (format < libraryFormat)
        migrate(database);
}

/// With `alone`, no other connection can be opened meanwhile, and SQLite needs no room on the disk.
std::unique_ptr<Database> connect(const fs::path &folder, bool alone = false)
{
    auto database = std::make_unique<Database>(folder / databaseName, folder);
    if (alone)
        database->run("PRAGMA locking_mode = EXCLUSIVE");
    prepare(*database, folder, !mayBeRemote(folder));
    makePrivateFolder(folder / "files");
    return database;
}

/// Replaying a log and migrating both write, so a library that cannot be written is read from a
/// copy of its database. The copy has no name once it is open.
std::unique_ptr<Database> connectToCopy(const fs::path &folder)
{
    const ScratchFolder scratch;
    for (const char *ending : {"", "-wal", "-journal"}) {
        if (const std::string name = databaseName + std::string(ending); fs::exists(folder / name))
            Copier({}).copy({folder / name}, scratch.path() / name);
    }
    prepare(Database(scratch.path() / databaseName, folder), folder, false);
    return std::make_unique<Database>(scratch.path() / databaseName, folder, Database::ReadOnly);
}

} // namespace

std::unique_ptr<Database> openLibraryDatabase(const fs::path &folder, bool create)
{
    const bool exists = fs::exists(folder / databaseName);
    if (!create && !exists)
        throw Error(Code::NoLibrary, folder);
    makePrivateFolder(folder);
    const FolderLock opening(folder, FolderLock::Alone);
    if (!fs::exists(folder / databaseName) && !fs::is_empty(folder))
        throw Error(Code::NotALibrary, folder);
    if (exists
        && (access(folder.c_str(), W_OK) != 0
            || access((folder / databaseName).c_str(), W_OK) != 0))
        return connectToCopy(folder);

    const fs::path reserve = folder / reserveName;
    for (bool alone = false;;) {
        try {
            auto database = connect(folder, alone);
            if (!fs::exists(reserve) && fs::space(folder).available > 4 * reserveBytes)
                std::ofstream(reserve, std::ios::binary) << std::string(reserveBytes, '\1');
            return database;
        } catch (const Error &error) {
            // First the reserve is given up. Then a caller that adds nothing may have it alone.
            if (error.code() != Code::DiskFull
                || (!fs::remove(reserve) && (create || std::exchange(alone, true))))
                throw;
        }
    }
}

std::string searchable(const std::string &text)
{
    return QString::fromStdString(text)
        .normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; })
        .replace(u'\u2019', u'\'')
        .toStdString();
}

} // namespace sonograde
