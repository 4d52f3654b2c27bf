// The library under kills, a disk that refuses writes, and two programs at once. The program that
// is killed is this one, started again to work through the window's own Workspace.
#include "core/base/Random.h"
#include "core/library/Upkeep.h"
#include "tests/support/Studies.h"
#include "tests/support/Support.h"
#include "ui/studies/Workspace.h"

#include <QProcess>
#include <QSignalSpy>

#include <sys/resource.h>

#include <csignal>
#include <iostream>

using namespace sonograde;
using namespace sonograde::test;

namespace {

constexpr int imagesEach = 4;

fs::path writeStudies(const fs::path &folder, int first, int count)
{
    for (int study = first; study < first + count; ++study) {
        for (int image = 0; image < imagesEach; ++image)
            writeStill(folder / std::to_string(study), {.study = study}, image);
    }
    return folder;
}

/// Imports and edits until it is killed, and prints each thing once the window would call it done.
int workUntilKilled(const fs::path &library, const fs::path &studies)
{
    Workspace workspace(library);
    const auto waitFor = [](const auto &done) {
        while (!done())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    std::cout << "started 0 0\n" << std::flush;
    for (const auto &study : fs::directory_iterator(studies)) {
        workspace.import({study});
        for (int edit = 0; edit < 3 && workspace.current(); ++edit) {
            const StudyId id = workspace.current()->id;
            workspace.edit({}, [](Marks &marks) { marks.note += 'x'; });
            const std::size_t length = workspace.current()->marks.note.size();
            waitFor([&] { return workspace.store().saved(); });
            std::cout << "edited " << id << ' ' << length << '\n' << std::flush;
        }
        waitFor([&] { return !workspace.libraryWork().busy(); });
        std::cout << "imported " << workspace.intake().studies.at(0) << " 0\n" << std::flush;
    }
    return QCoreApplication::exec();
}

} // namespace

class DurabilityTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingConfirmedIsLostToAKill()
    {
        const qint64 kills = qEnvironmentVariableIntegerValue("SONOGRADE_KILLS").value_or(8);
        const Scratch scratch;
        Random random{7};
        std::map<StudyId, std::size_t> confirmed;
        for (int kill = 0; kill < kills; ++kill) {
            const fs::path studies =
                writeStudies(scratch / std::to_string(kill), 1 + 12 * kill, 12);
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(),
                         {"--victim", (scratch / "library").c_str(), studies.c_str()});
            QVERIFY(victim.waitForReadyRead());
            QTest::qSleep(static_cast<int>(random.uniform(0, 600)));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            std::istringstream said(victim.readAll().toStdString());
            std::string what;
            StudyId id = 0;
            for (std::size_t length = 0; said >> what >> id >> length;)
                confirmed[id] = std::max(confirmed[id], length);
            confirmed.erase(0);

            const Library library(scratch / "library");
            QVERIFY(verify(library, {}).problems.empty());
            for (const Entry &entry : library.list())
                QCOMPARE(entry.images, imagesEach);
            for (const auto &[study, length] : confirmed)
                QCOMPARE_GE(library.record(study).marks.note.size(), length);
        }
        qInfo("%lld kills, %zu studies confirmed of %lld begun", kills, confirmed.size(),
              12 * kills);
        QVERIFY(!confirmed.empty());
    }

    void aChangeThatTheDiskRefusesIsKeptUntilItCanBeStored()
    {
        const Scratch scratch;
        writeStudies(scratch / "in", 1, 2);
        Workspace workspace(scratch / "library");
        workspace.import({scratch / "in/1"});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.settled(), 60'000);

        QSignalSpy failures(&workspace, &Workspace::failed);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        workspace.edit({}, [](Marks &marks) { marks.conclusion = "Written on a full disk."; });
        workspace.import({scratch / "in/2"});
        const bool told = QTest::qWaitFor([&] { return failures.size() >= 2; }, 20'000);
        const bool flushed = workspace.store().flush();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(told && !flushed);
        QCOMPARE(workspace.current()->marks.conclusion, "Written on a full disk.");

        QTRY_VERIFY(workspace.store().saved());
        const Library library(scratch / "library");
        QCOMPARE(library.record(1).marks.conclusion, "Written on a full disk.");
        QCOMPARE(verify(library, {}).images, imagesEach);
        QVERIFY(verify(library, {}).problems.empty());
    }

    void theWindowAndTwoRunnersWorkAtOnce()
    {
        const Scratch scratch;
        writeStudies(scratch / "in", 1, 30);
        Workspace workspace(scratch / "library");
        QSignalSpy failures(&workspace, &Workspace::failed);
        workspace.import({scratch / "in/1/1-0.dcm"});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.settled(), 60'000);

        std::array<QProcess, 2> runners;
        for (QProcess &runner : runners) {
            runner.start(QCoreApplication::applicationDirPath() + "/../bin/sonograde",
                         {"library", "import", (scratch / "in").c_str(), "--library",
                          (scratch / "library").c_str()});
        }
        std::string typed;
        while (std::ranges::count(runners, QProcess::NotRunning, &QProcess::state) < 2) {
            typed += 'x';
            workspace.edit({}, [](Marks &marks) { marks.note += 'x'; }, true);
            QTest::qWait(20);
        }
        QVERIFY(runners[0].exitCode() == 0 && runners[1].exitCode() == 0 && failures.isEmpty());
        QTRY_COMPARE(workspace.list().rowCount(), 30);
        QTRY_VERIFY(workspace.store().saved() && workspace.current()->images == imagesEach);
        const Library library(scratch / "library");
        QCOMPARE(library.record(1).marks.note, typed);
        QCOMPARE(verify(library, {}).images, 30 * imagesEach);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (argc == 4 && argv[1] == std::string_view("--victim"))
        return workUntilKilled(argv[2], argv[3]);
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "DurabilityTest.moc"
