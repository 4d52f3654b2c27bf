#include "core/library/Migrations.h"

#include <array>
#include <span>

namespace sonograde {
namespace {

// A migration that has been released is never edited. A change to the tables is a new one.

constexpr std::array format1{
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

constexpr std::array format2{
    // Two patients may share a UID, an ID and a name.
    "DROP INDEX one_study", "CREATE INDEX uids ON studies(uid)",
    "ALTER TABLE studies ADD birth_date TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE studies ADD sex TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE studies ADD conflicting_age_days INTEGER",
    "ALTER TABLE studies ADD unknown_character_set INTEGER NOT NULL DEFAULT 0",
    // Study::awaited, as JSON.
    "ALTER TABLE studies ADD awaited TEXT NOT NULL DEFAULT '[]'",
    // Studies whose files were described by an earlier release, and are to be read again.
    "CREATE TABLE to_reread(study INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE)",
    "INSERT INTO to_reread SELECT id FROM studies",

    // `models` is the checksum of every model behind a result; format 1 did not record it.
    // `outcome` is StoredResult::outcome().
    "ALTER TABLE results ADD models TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD hepatorenal_index REAL", "ALTER TABLE results ADD signs REAL",
    "ALTER TABLE reports ADD models TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE reports ADD outcome TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE playlist ADD outcome TEXT NOT NULL DEFAULT ''",
    R"(CREATE TEMP VIEW outcomes AS SELECT id, printf('%s %s %s-%s %s', status, grade, lowest, highest,
        iif(calibrated, printf('%.2f', score), '')) AS outcome
        FROM studies JOIN results ON study = id AND checksum = studies.model)",
    "UPDATE reports SET outcome = outcomes.outcome FROM outcomes WHERE id = study",
    "UPDATE playlist SET outcome = outcomes.outcome FROM outcomes WHERE id = study",
    "DROP VIEW outcomes",
    // A signed report's DICOM objects, as they were when it was signed.
    R"(CREATE TABLE report_objects(
        study INTEGER NOT NULL, version INTEGER NOT NULL, kind TEXT NOT NULL, bytes BLOB NOT NULL,
        PRIMARY KEY(study, version, kind),
        FOREIGN KEY(study, version) REFERENCES reports ON DELETE CASCADE))"};

constexpr std::array<std::span<const char *const>, libraryFormat> migrations{format1, format2};

} // namespace

void migrate(const Database &database)
{
    database.write([&] {
        for (int done = database.value<int>("PRAGMA user_version"); done < libraryFormat; ++done) {
            for (const char *statement : migrations.at(done))
                database.run(statement);
            database.run("PRAGMA user_version = " + std::to_string(done + 1));
        }
    });
}

} // namespace sonograde
