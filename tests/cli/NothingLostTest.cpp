// No command loses the user's files, or leaves a patient's behind.
#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"
#include "tests/support/Copies.h"
#include "tests/support/Studies.h"

#include <csignal>

#include <sys/stat.h>

using namespace sonograde;
using namespace sonograde::test;

class NothingLostTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }
    Words library(const Words &words) const
    {
        return Words{"library", "--library", at("library")} + words;
    }
    void importStudies(int count) const
    {
        for (int study = 1; study <= count; ++study)
            writeStill(at("in"), {.id = std::format("P-{}", study), .study = study}, 1);
        QCOMPARE(run(library({"import", at("in")})).status, 0);
    }
    /// Runs a shell script where it may mount disks that nothing else sees. `$0` is the runner.
    Run withOwnMounts(const std::string &script) const
    {
        return runTool("unshare", {"--map-root-user", "--mount", "--wd", m_scratch->path(), "sh",
                                   "-ec", script, runnerPath().toStdString()});
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        qputenv("SONOGRADE_DATA", at("data").string());
    }

    void forceNeverReplacesAnInput()
    {
        const fs::path manifest = writeBrightnessCohort(at("in"), 4);
        const fs::path boxes = m_scratch->write(
            "in/boxes.csv", "file,box_x,box_y,box_width,box_height\n0.png,40,30,60,60\n");
        fs::create_directory_symlink(at("in"), at("link"));
        fs::copy(manifest, at("in/scores.csv"));
        const fs::path scores =
            m_scratch->write("report/curves.csv", "truth,score\n0,0.1\n0,0.6\n1,0.5\n1,0.9\n");
        const auto contents = [&] {
            std::string all = fileChecksum(scores);
            for (const fs::path &file : filesUnder(at("in")))
                all += fileChecksum(file);
            return all;
        };
        const std::string before = contents();
        for (const Words &command : std::vector<Words>{
                 {"score", at("in"), "--csv", at("in/0.png")},
                 {"score", at("in/1.png"), "--csv", at("link/1.png")},
                 {"score", at("in/0.png"), "--boxes", boxes, "--csv", boxes},
                 {"predict", "--manifest", manifest, "--out", manifest},
                 {"predict", "--manifest", manifest, "--out", at("link/3.png")},
                 {"filter", "--manifest", manifest, "--out", manifest},
                 {"validate", "--manifest", at("in/scores.csv"), "--out", at("in")},
                 {"convert", m_scratch->write("frames/0000.png", readFile(at("in/0.png"))), "--out",
                  at("frames")},
                 {"evaluate", "roc", scores, "--truth", "truth", "--score", "score", "--out",
                  at("report")}}) {
            const Run refused = run(command + Words{"--force"});
            QVERIFY2(refused.status == 1 && refused.err.find("is an input") != std::string::npos,
                     (joined(command, " ") + refused.err).c_str());
        }
        QCOMPARE(contents(), before);
        for (int again = 0; again < 2; ++again)
            QCOMPARE(run({"score", at("in/0.png"), "--csv", at("in/own.csv"), "--force"}).status,
                     0);
    }

    void checkingOtherImagesLeavesAnEarlierExportAlone()
    {
        const auto first = copySeries(demoFiles(wellInfant), at("first"));
        copySeries(demoFiles(sickInfant), at("second"));
        const Words out{"--out", at("out")};
        QCOMPARE(run(Words{"deidentify", at("first")} + out).status, 0);
        const auto exported = filesUnder(at("out"));
        for (const Words &input : std::vector<Words>{
                 {at("second")}, {first.front()}, {at("first"), "--key", at("other/key")}}) {
            QCOMPARE(run(Words{"deidentify", "--checked"} + input + out).status, 1);
            QCOMPARE(filesUnder(at("out")), exported);
        }
        QCOMPARE(run(Words{"deidentify", "--checked", at("first")} + out).status, 0);
        QCOMPARE(run(Words{"deidentify", "--checked", "--force", at("second")} + out).status, 0);
    }

    void aLibraryOnAReadOnlyDiskIsListedAndBackedUp()
    {
        if (withOwnMounts("true").status != 0)
            QSKIP("needs user namespaces, to mount a disk");
        importStudies(2);
        fs::copy(sourceFolder() / "tests/fixtures/0.1.0/library", at("old"),
                 fs::copy_options::recursive);
        for (const auto &[folder, studies] : {std::pair("library", 2U), {"old", 4U}}) {
            const Run done = withOwnMounts(std::format(R"(
                mount --bind -o ro {0} {0}
                "$0" library list --library {0} --json
                "$0" library backup --library {0} --out {0}-backup >&2
                "$0" library export --library {0} --out {0}-export >&2
                ! "$0" library remove 1 --library {0})",
                                                       folder));
            QVERIFY2(done.status == 0 && done.err.find("is read-only") != std::string::npos,
                     done.err.c_str());
            QCOMPARE(done.json().at("studies").size(), studies);
            QCOMPARE(
                run({"library", "verify", "--library", at(std::string(folder) + "-backup")}).status,
                0);
        }
    }

    void theBinIsEmptiedOnAFullDisk_data()
    {
        QTest::addColumn<QString>("first");
        QTest::newRow("with the reserve") << "true";
        QTest::newRow("once the reserve is spent") << "rm disk/library/reserve";
    }
    void theBinIsEmptiedOnAFullDisk()
    {
        if (withOwnMounts("true").status != 0)
            QSKIP("needs user namespaces, to mount a disk");
        QFETCH(QString, first);
        copySeries(demoFiles(wellInfant), at("in/a"));
        copySeries(demoFiles(sickInfant), at("in/b"));
        const Run done = withOwnMounts(std::format(R"(
            mkdir disk && mount -t tmpfs -o size=12m none disk
            "$0" library import in --library disk/library >&2
            "$0" library remove 1 --library disk/library >&2
            {}
            ! cat /dev/zero >disk/filler
            "$0" library empty-bin --library disk/library >&2
            "$0" library verify --library disk/library --json)",
                                                   first.toStdString()));
        QVERIFY2(done.status == 0, done.err.c_str());
        QCOMPARE(done.json().at("studies"), 1);
    }

    void aLibraryOnANetworkDiskKeepsNoWriteAheadLog()
    {
        // Byte 18 of an SQLite file is 2 in that mode, and otherwise 1.
        importStudies(1);
        QCOMPARE(readFile(at("library/library.sqlite")).at(18), 2);
        qputenv(
            "LD_PRELOAD",
            (QCoreApplication::applicationDirPath() + "/../lib/libtest_network_disk.so").toUtf8());
        const Run removed = run(library({"remove", "1"}));
        qunsetenv("LD_PRELOAD");
        QCOMPARE(removed.status, 0);
        QCOMPARE(readFile(at("library/library.sqlite")).at(18), 1);
    }

    void anInterruptedCopyLeavesNothingAndRunsAgain_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("signal");
        QTest::newRow("backup, Ctrl+C") << "backup" << SIGINT;
        QTest::newRow("export, killed") << "export" << SIGKILL;
        QTest::newRow("labels, ended") << "labels" << SIGTERM;
    }
    void anInterruptedCopyLeavesNothingAndRunsAgain()
    {
        QFETCH(QString, command);
        QFETCH(int, signal);
        importStudies(3);
        // The command waits for ever at a copy that has become a pipe.
        const fs::path held = at("library/files") / fileChecksum(at("in/3-1.dcm")).substr(0, 2)
                              / (fileChecksum(at("in/3-1.dcm")) + ".dcm");
        fs::rename(held, at("aside"));
        QCOMPARE(mkfifo(held.c_str(), 0600), 0);
        const Words words = library({command.toStdString(), "--out", at("out")});
        QProcess process;
        start(process, words);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(at("out")) && filesUnder(at("out"), ".dcm").size() == 2,
                                 30'000);
        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY(fs::is_empty(at("out")));

        fs::rename(at("aside"), held);
        m_scratch->write("out/.sonograde-unfinished-abcdef/a.dcm", "What a power cut left.");
        QCOMPARE(run(words).status, 0);
        QCOMPARE(filesUnder(at("out"), ".dcm").size(), 3U);
    }

    void emptyingTheBinTakesThePatientOutOfTheWindowsJobs()
    {
        const fs::path source = writeBrightnessCohort(at("in"), 12);
        run(library({"import", source}));
        // As the window writes it: the files are the library's copies.
        Table table = readTable(source, "file");
        std::vector<std::string> copies;
        for (std::size_t row = 0; row < table.size(); ++row) {
            const std::string sum = fileChecksum(at("in") / table.text(row, "file"));
            copies.push_back(at("library/files") / sum.substr(0, 2) / (sum + ".png"));
        }
        table.setColumn("file", copies);
        const fs::path job = at("data/runs/first");
        writeTable(job / "manifest.csv", table);
        QCOMPARE(run(tiny({"train", "liver"}, job / "manifest.csv", job, 1)).status, 0);
        const fs::path other =
            m_scratch->write("data/runs/other/pack/pixels.u8", "Other patients.");
        m_scratch->write("data/runs/other/manifest.csv", "file\n" + copies.back() + '\n');

        run(library({"remove", "1"}));
        QCOMPARE(run(library({"empty-bin"})).status, 0);
        QVERIFY(!fs::exists(job / "pack") && !fs::exists(job / "features") && fs::exists(other));
        for (const fs::path &file : filesUnder(job))
            QVERIFY2(readFile(file).find(copies.front()) == std::string::npos, file.c_str());
        QCOMPARE(readTable(job / "scores.csv", "file").size(), 22U);
        QCOMPARE(run({"models", job}).status, 0);
    }
};

QTEST_GUILESS_MAIN(NothingLostTest)
#include "NothingLostTest.moc"
