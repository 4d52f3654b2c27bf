#include "core/library/Schema.h"

#include "core/files/FolderLock.h"
#include "core/files/Places.h"

#include <fstream>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::array tables{
    // `name` is the readable form, by which studies are matched. `model` is the checksum of the
    // result that is listed. `imported` is when its import began, in milliseconds since 1970.
    R"(CREATE TABLE studies(
        id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL, patient_id TEXT NOT NULL,
        patient_name TEXT NOT NULL, name TEXT NOT NULL, age_days INTEGER, date TEXT NOT NULL,
        description TEXT NOT NULL, source TEXT NOT NULL, scanner TEXT NOT NULL, search TEXT NOT NULL,
        images INTEGER NOT NULL DEFAULT 0, simulated INTEGER NOT NULL,
        unread_files INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL DEFAULT 'new',
        model_seen INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0, model TEXT,
        imported INTEGER NOT NULL))",
    "CREATE UNIQUE INDEX one_study ON studies(uid, patient_id, name) WHERE uid != ''",
    "CREATE INDEX patients ON studies(patient_id)",
    // `header` is the Image as JSON. One that was left in place has no `copy`, and is found by its
    // `origin`, `archive`, `member` and `stamp`.
    R"(CREATE TABLE images(
        study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE, position INTEGER NOT NULL,
        fingerprint TEXT NOT NULL, header TEXT NOT NULL, copy TEXT, origin BLOB NOT NULL,
        archive BLOB NOT NULL, member INTEGER NOT NULL, stamp TEXT NOT NULL,
        PRIMARY KEY(study, position)))",
    "CREATE INDEX fingerprints ON images(fingerprint)",
    R"(CREATE TABLE marks(
        study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE, kind TEXT NOT NULL,
        place TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY(study, kind, place)))",
    R"(CREATE TABLE results(
        study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE, checksum TEXT NOT NULL,
        task TEXT NOT NULL, model TEXT NOT NULL, status TEXT NOT NULL, score REAL,
        calibrated INTEGER NOT NULL, grade TEXT, lowest TEXT, highest TEXT, reach REAL,
        scored TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY(study, checksum)))",
    R"(CREATE TABLE playlist(
        position INTEGER PRIMARY KEY, study INTEGER REFERENCES studies ON DELETE CASCADE,
        image INTEGER NOT NULL, checked TEXT NOT NULL, chart TEXT NOT NULL))",
    // A row is never changed. The latest of a reader's for an image and a kind is their label.
    R"(CREATE TABLE labels(
        id INTEGER PRIMARY KEY, study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
        image INTEGER NOT NULL, kind TEXT NOT NULL, reader TEXT NOT NULL, role TEXT NOT NULL,
        value TEXT NOT NULL, after_model INTEGER NOT NULL, given TEXT NOT NULL, certainty REAL))",
    // The rows of imported manifests, as JSON objects, so that their other columns go out again.
    R"(CREATE TABLE manifest_rows(
        study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE, image INTEGER NOT NULL,
        frame TEXT NOT NULL, cells TEXT NOT NULL, PRIMARY KEY(study, image, frame)))",
    "CREATE INDEX labelled ON labels(study, image)",
    R"(CREATE TABLE reports(
        study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE, version INTEGER NOT NULL,
        signer TEXT NOT NULL, signed INTEGER NOT NULL, content TEXT NOT NULL, pdf BLOB NOT NULL,
        PRIMARY KEY(study, version)))"};

/// SQLite needs a little room even to read, so this much is held back for the day the disk is full.
constexpr std::size_t reserveBytes = std::size_t{1} << 20;

std::unique_ptr<Database> connect(const fs::path &folder)
{
    auto database = std::make_unique<Database>(folder / databaseName);
    const int format = database->value<int>("PRAGMA user_version");
    if (format > libraryFormat)
        throw Error(Code::NewerFormat, folder);
    if (format == 0 && fs::exists(folder / "files") && !fs::is_empty(folder / "files"))
        throw Error(Code::LibraryDamaged, folder, TEXT("Cause", "its database is empty"));
    if (format == 0 && database->value<int>("SELECT count(*) FROM sqlite_schema") > 0)
        throw Error(Code::NotALibrary, folder);

    for (const char *setting :
         {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"})
        database->run(std::string("PRAGMA ") + setting);
    if (format == 0) {
        database->write([&] {
            for (const char *table : tables)
                database->run(table);
            database->run("PRAGMA user_version = " + std::to_string(libraryFormat));
        });
    }
    makePrivateFolder(folder / "files");
    return database;
}

} // namespace

std::unique_ptr<Database> openLibraryDatabase(const fs::path &folder, bool create)
{
    if (!create && !fs::exists(folder / databaseName))
        throw Error(Code::NoLibrary, folder);
    makePrivateFolder(folder);
    const FolderLock opening(folder, FolderLock::Alone);
    if (!fs::exists(folder / databaseName) && !fs::is_empty(folder))
        throw Error(Code::NotALibrary, folder);

    const fs::path reserve = folder / "reserve";
    try {
        auto database = connect(folder);
        if (!fs::exists(reserve) && fs::space(folder).available > 4 * reserveBytes)
            std::ofstream(reserve, std::ios::binary) << std::string(reserveBytes, '\1');
        return database;
    } catch (const Error &error) {
        if (error.code() != Code::DiskFull || !fs::remove(reserve))
            throw;
    }
    return connect(folder);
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
