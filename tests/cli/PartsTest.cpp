// Work that is shared between processes, or broken off, comes to what one process would have made.
// With SONOGRADE_TEST_SLURM set, the parts are the tasks of a real Slurm array.
#include "core/base/Events.h"
#include "core/files/FolderLock.h"
#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"
#include "tests/support/Slurm.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class PartsTest : public QObject
{
    Q_OBJECT

    Scratch m_data;
    fs::path m_livers = writeBrightnessCohort(m_data / "livers", 12);
    fs::path m_infants = writeCroppedInfants(m_data / "infants", 24);
    fs::path m_many = writeCroppedInfants(m_data / "many", 400);
    std::optional<Slurm> m_slurm;

    void runParts(const Words &command, int parts)
    {
        if (m_slurm) {
            const std::string script =
                std::format("'{}' '{}' --part $SLURM_ARRAY_TASK_ID/{}", runnerPath().toStdString(),
                            joined(command, "' '"), parts);
            const Run array = m_slurm->array(script, parts);
            QVERIFY2(array.status == 0, array.err.c_str());
            return;
        }
        std::vector<QProcess> processes(parts);
        for (int i = 0; i < parts; ++i)
            start(processes[i], command + Words{"--part", std::format("{}/{}", i + 1, parts)});
        for (QProcess &process : processes)
            QVERIFY2(process.waitForFinished(-1) && process.exitCode() == 0,
                     process.readAllStandardError());
    }

    static int networksTrained(const fs::path &job)
    {
        int count = 0;
        for (const fs::path &log : filesUnder(job, "events.jsonl")) {
            for (const Json &event : readEvents(log.parent_path()))
                count += event.at("event") == "fold" ? 1 : 0;
        }
        return count;
    }

    Words predicting(const fs::path &out) const
    {
        return {"predict",    "--model", "gallbladder", "--cropped",
                "--manifest", m_many,    "--out",       out};
    }

private slots:
    void initTestCase()
    {
        qputenv("OMP_NUM_THREADS", "1");
        if (qEnvironmentVariableIsSet("SONOGRADE_TEST_SLURM")) {
            NEEDS_TOOL("sbatch");
            m_slurm.emplace();
        }
        QCOMPARE(run(predicting(m_data / "whole.csv")).status, 0);
    }

    void foldsAndThenMembersMergeToTheSameModel()
    {
        const Scratch scratch;
        const Words recipe{"train", "li-steatosis",      "--set", "training.ensemble=all",
                           "--set", "training.members=2"};
        QCOMPARE(run(tiny(recipe, m_livers, scratch / "whole", 2)).status, 0);

        // Members last as long as the folds' checkpoints, so they may have to wait for a second
        // round.
        const Words command = tiny(recipe, m_livers, scratch / "parts", 2);
        runParts(command, 3);
        runParts(command, 3);
        QCOMPARE(networksTrained(scratch / "parts"), 5);
        QVERIFY(!fs::exists(scratch / "parts/model"));
        QCOMPARE(run(command + Words{"--resume"}).status, 0);
        QCOMPARE(networksTrained(scratch / "parts"), 5);
        for (const char *file : {"scores.csv", "model/model.json", "model/member-2.safetensors"})
            QVERIFY2(readFile(scratch / "parts" / file) == readFile(scratch / "whole" / file),
                     file);
    }

    void aComparisonsNetworksAreDealtOutEvenly()
    {
        const Scratch scratch;
        const Words design{"compare",  "zhou-atresia", "--backbones",
                           "resnet18", "--schemes",    "2-fold,single,3-all"};
        QCOMPARE(run(tiny(design, m_infants, scratch / "whole", 1)).status, 0);

        const Words command = tiny(design, m_infants, scratch / "parts", 1);
        QCOMPARE(run(command + Words{"--part", "3/3"}).status, 0);
        QCOMPARE(networksTrained(scratch / "parts"), 2);
        runParts(command, 3);
        QCOMPARE(networksTrained(scratch / "parts"), 6);
        QCOMPARE(run(command + Words{"--resume"}).status, 0);
        QCOMPARE(networksTrained(scratch / "parts"), 6);
        QCOMPARE(readFile(scratch / "parts/scores.csv"), readFile(scratch / "whole/scores.csv"));
    }

    void shardsMergeToTheSameTableWhateverTheThreads()
    {
        const Scratch scratch;
        runParts(predicting(scratch / "scores.csv"), 3);
        QCOMPARE(filesUnder(scratch.path(), ".scored").size(), 13U); // 800 rows, 64 at a time.
        QVERIFY(!fs::exists(scratch / "scores.csv"));
        QCOMPARE(run(predicting(scratch / "scores.csv")).status, 0);
        QVERIFY(readFile(scratch / "scores.csv") == readFile(m_data / "whole.csv"));
        QCOMPARE(filesUnder(scratch.path()).size(), 1U);

        qputenv("OMP_NUM_THREADS", "3");
        QCOMPARE(run(predicting(scratch / "threads.csv")).status, 0);
        qputenv("OMP_NUM_THREADS", "1");
        QVERIFY(readFile(scratch / "threads.csv") == readFile(m_data / "whole.csv"));
    }

    void aKilledPredictionGoesOnButNeverKeepsAChangedImagesScore()
    {
        const Scratch scratch;
        QProcess process;
        start(process, predicting(scratch / "scores.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(filesUnder(scratch.path(), ".scored").size() >= 2, 60'000);
        process.kill();
        process.waitForFinished();
        QVERIFY(!fs::exists(scratch / "scores.csv"));

        // The first two batches are done. In one an image is replaced; in the other it is spoiled
        // behind the file system's back, which only a run that read it again could notice.
        const Table whole = readTable(m_data / "whole.csv", "file");
        const auto fileOf = [&](std::size_t row) {
            return m_many.parent_path() / whole.text(row, "file");
        };
        writeFile(fileOf(0), readFile(fileOf(799)));
        const auto written = fs::last_write_time(fileOf(70));
        writeFile(fileOf(70), std::string(fs::file_size(fileOf(70)), 'x'));
        fs::last_write_time(fileOf(70), written);

        QCOMPARE(run(predicting(scratch / "scores.csv")).status, 0);
        const Table resumed = readTable(scratch / "scores.csv", "file");
        QCOMPARE_NE(whole.text(0, "distance"), whole.text(799, "distance"));
        for (std::size_t row = 0; row < whole.size(); ++row)
            QCOMPARE(resumed.text(row, "distance"), whole.text(row == 0 ? 799 : row, "distance"));
    }

    void aPartOfAnotherJobOrBesideAWholeRunIsRefused()
    {
        const Scratch scratch;
        const Words command = tiny({"train", "li-steatosis"}, m_livers, scratch / "job", 1);
        QCOMPARE(run(command + Words{"--part", "1/3"}).status, 0);
        QCOMPARE(run(tiny({"train", "li-steatosis"}, m_livers, scratch / "job", 2)
                     + Words{"--part", "2/3"})
                     .err,
                 "sonograde: " + because(Code::JobChanged, scratch / "job").text() + '\n');
        for (const char *wrong : {"0/3", "4/3", "2", "a/b"})
            QCOMPARE(run(command + Words{"--part", wrong}).status, 2);

        const FolderLock running(scratch / "job", ".parts", FolderLock::Shared);
        QCOMPARE(run(command + Words{"--force"}).err,
                 "sonograde: " + because(Code::JobBusy, scratch / "job").text() + '\n');
        QCOMPARE(networksTrained(scratch / "job"), 1);
    }
};

QTEST_GUILESS_MAIN(PartsTest)
#include "PartsTest.moc"
