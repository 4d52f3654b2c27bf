// What users stored with a release opens whole. tests/fixtures/README.md says what the files hold.
#include "core/assessment/Installed.h"
#include "core/base/File.h"
#include "core/exchange/Outbox.h"
#include "core/library/Annotations.h"
#include "core/library/Playlist.h"
#include "core/library/Signatures.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Commands.h"
#include "tests/support/RealArchive.h"
#include "tests/support/Tools.h"

#include <QSqlDatabase>
#include <QSqlQuery>

using namespace sonograde;
using namespace sonograde::test;

class ReleasedFormatsTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }
    Run library(const Words &words) const
    {
        return run(Words{"library", "--library", at("library")} + words + Words{"--json"});
    }
    void replaceIn(const fs::path &file, const QByteArray &old, const std::string &now) const
    {
        writeFile(at(file),
                  QByteArray::fromStdString(readFile(at(file))).replace(old, now).toStdString());
    }
    /// With no help from the code under test.
    QVariant ask(const char *sql) const
    {
        QSqlDatabase database = QSqlDatabase::contains() ? QSqlDatabase::database()
                                                         : QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(at("library/library.sqlite").c_str());
        database.open();
        QSqlQuery query(sql, database);
        const QVariant answer = query.next() ? query.value(0) : QVariant();
        query.finish();
        database.close();
        return answer;
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        fs::copy(sourceFolder() / "tests/fixtures/0.1.0", m_scratch->path(),
                 fs::copy_options::recursive);
        qputenv("SONOGRADE_DATA", at("data").string());
    }

    void theLibraryListsWhatItListedThen()
    {
        const Json then = readJson(at("listed.json")).at("studies");
        Json now = library({"list"}).json().at("studies");
        QCOMPARE(now.size(), then.size());
        for (Json &study : now) {
            for (const char *unmeasured : {"hepatorenal_index", "signs"}) {
                if (Json &result = study.at("result");
                    result.is_object() && result.at(unmeasured).is_null())
                    result.erase(unmeasured);
            }
        }
        for (std::size_t i = 0; i < then.size(); ++i) {
            const bool misread = then[i].at("id") == "3" || then[i].at("id") == "4";
            for (const auto &[key, value] : then[i].items())
                QCOMPARE(now[i].at(key).dump(), misread && key == "result" ? "null" : value.dump());
        }
        QCOMPARE(library({"list", "--bin"}).json().at("studies").size(), 1U);
        QCOMPARE(library({"verify"}).status, 0);
    }

    void marksLabelsThePlaylistAndTheSignedReportAreKept()
    {
        library({"list"});
        const Library opened(at("library"));
        const Record liver = opened.record(1);
        QCOMPARE(liver.marks.conclusion, "No fat. 無脂肪");
        QCOMPARE(liver.marks.reference.histologyPercent, 2.0);
        QCOMPARE(liver.marks.calipers.at({0, 0}).at(0), (Caliper{{250, 150}, {350, 220}}));
        QCOMPARE(liver.state, ReviewState::Reviewed);
        QCOMPARE(annotationsOf(opened, 1).size(), 3U);
        QCOMPARE(annotationsOf(opened, 1).back().reader, "Reader B");
        QVERIFY(opened.record(2).marks.task == gallbladderTask);

        QCOMPARE(playlistOf(opened).size(), 3U);
        QCOMPARE(playlistOf(opened).front().outcome, liver.result.value().outcome());
        const Signature signature = signaturesOf(opened, 1).at(0);
        QCOMPARE(signature.signer, "Reader A");
        QVERIFY(signature.covers(blankSignature(liver)));
        QCOMPARE(signedPdf(opened, 1, 1),
                 ask("SELECT pdf FROM reports").toByteArray().toStdString());
        QVERIFY(signedPdf(opened, 1, 1).starts_with("%PDF"));
    }

    void studiesThatWereMisreadAreReadAgain()
    {
        QCOMPARE(library({"score", "--all"}).status, 0);
        const Library opened(at("library"));
        QCOMPARE(opened.entry(1).result.value().grade, Grade::None);
        QCOMPARE(opened.entry(1).state, ReviewState::Reviewed);
        // Its pixels are twice as tall as they are wide.
        const Record tall = opened.record(3);
        QCOMPARE(tall.study.images.at(0).height, 2 * tall.study.images.at(0).storedHeight);
        QCOMPARE(tall.marks.boxes.at({0, 0}), (Box{200, 200, 120, 120}));
        QCOMPARE(annotationsOf(opened, 3).at(0).value, "0 200 200 120 120");
        // It holds a boy's image and a girl's.
        QCOMPARE(opened.entry(4).result.value().status, Status::Withheld);
    }

    void aMigrationThatFailsHalfWayChangesNothing()
    {
        ask("CREATE TABLE report_objects(x)"); // The name that its last step needs.
        QCOMPARE(library({"list"}).status, 1);
        QCOMPARE(ask("PRAGMA user_version"), 1);
        QCOMPARE(ask("SELECT count(*) FROM sqlite_schema WHERE name = 'one_study'"), 1);
        ask("DROP TABLE report_objects");
        QCOMPARE(library({"verify"}).json().at("studies"), 5);
    }

    void aMigrationThatIsKilledLosesNothing()
    {
        // Enough rows for the migration to take a while.
        ask("WITH RECURSIVE n(i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 400009) "
            "INSERT INTO playlist SELECT i, 1, 0, '', '' FROM n");
        QProcess process;
        start(process, {"library", "list", "--library", at("library")});
        std::error_code absent;
        QVERIFY(QTest::qWaitFor(
            [&] { return fs::file_size(at("library/library.sqlite-wal"), absent) > 0 && !absent; },
            30'000));
        process.kill();
        QVERIFY(process.waitForFinished());
        qInfo("killed at format %d", ask("PRAGMA user_version").toInt());
        QCOMPARE(library({"verify"}).status, 0);
        QCOMPARE(ask("SELECT count(*) FROM playlist WHERE outcome LIKE 'graded none%'"), 400'001);
    }

    void aFilterThatBorrowsTheLiverBackboneScoresAsItDid()
    {
        QCOMPARE(run({"predict", "--model", at("own-filter"), "--manifest", at("filtered.csv"),
                      "--out", at("now.csv")})
                     .status,
                 0);
        const Table then = readTable(at("filtered.csv"), "file");
        const Table now = readTable(at("now.csv"), "file");
        for (std::size_t row = 0; row < then.size(); ++row)
            COMPARE_NEAR(now.number(row, "score").value(), then.number(row, "score").value(), 1e-3);

        const std::string name = installModel(at("own-filter"));
        writeJson(at("data/models/chosen.json"), {{"qualifying", name}});
        QCOMPARE(proposingFilter(), name);
        QVERIFY(chosenModels().empty());
    }

    void aStoppedJobIsResumed()
    {
        replaceIn("job/.job/command.json", "/home/user/work", m_scratch->path());
        QCOMPARE(run({"jobs", "show", at("job"), "--json"}).json().at("jobs").at(0).at("state"),
                 "stopped");
        QCOMPARE(run({"jobs", "resume", at("job")}).status, 0);
        const auto state = [&] {
            return run({"jobs", "show", at("job"), "--json"})
                .json()
                .at("jobs")
                .at(0)
                .at("state")
                .dump();
        };
        QTRY_COMPARE_NE_WITH_TIMEOUT(state(), R"("running")", 120'000);
        QCOMPARE(state(), R"("finished")");
        QCOMPARE(run({"models", at("job")}).status, 0);
    }

    void aSavedArchiveSendsItsQueue()
    {
        const RealArchive archive(RealArchive::Dcmqrscp, {"--prefer-jpeg8"});
        QCOMPARE(Outbox::all().at(0).size(), 1);
        for (const fs::path &file : filesUnder(at("data/pacs"), ".json"))
            replaceIn(file, "11112", std::to_string(archive.port));
        const Run sent = run({"pacs", "send", "--archive", "Radiology", "--json"});
        QVERIFY2(sent.json().at("stored") == 1, sent.err.c_str());
        QVERIFY(Outbox::all().empty());
    }

    void aKeyGivesThePseudonymsThatItGaveThen()
    {
        const Json exported =
            run({"deidentify", at("library/files"), "--out", at("out"), "--json"}).json();
        const auto named = [&](const Json &image) {
            return std::ranges::any_of(exported.at("images"),
                                       [&](const Json &own) { return own.at("file") == image; });
        };
        const Json then = readJson(at("pseudonyms.json"));
        QVERIFY(!then.empty() && std::ranges::all_of(then, named));
    }
};

QTEST_GUILESS_MAIN(ReleasedFormatsTest)
#include "ReleasedFormatsTest.moc"
