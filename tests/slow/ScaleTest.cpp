#include "core/imaging/Import.h"
#include "tests/support/Commands.h"
#include "tests/support/DicomBuilder.h"

#include <QElapsedTimer>

#include <format>
#include <fstream>

using namespace sonograde;
using namespace sonograde::test;

namespace {

struct Cost
{
    double seconds = qQNaN();
    long megabytes = 0;
};

/// The runner's peak of memory and its decoder's, added.
long megabytesOf(qint64 process)
{
    long kilobytes = 0;
    std::ifstream status(std::format("/proc/{}/status", process));
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    status >> kilobytes;
    std::ifstream children(std::format("/proc/{0}/task/{0}/children", process));
    qint64 child = 0;
    return kilobytes / 1024 + (children >> child ? megabytesOf(child) : 0);
}

Cost costOf(const Words &command)
{
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    start(process, command);
    Cost cost;
    while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning)
        cost.megabytes = std::max(cost.megabytes, megabytesOf(process.processId()));
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        cost.seconds = static_cast<double>(timer.elapsed()) / 1000;
    else
        qWarning() << process.readAllStandardError().right(500);
    return cost;
}

/// Small pictures, all different, twenty to a patient. Returns the manifest of the first `images`.
fs::path writeCohort(const fs::path &folder, int images)
{
    std::string manifest = "file,patient,view,grade,qualifying\n";
    for (int i = 0; i < images; ++i) {
        const int patient = i / 20;
        const fs::path file = std::format("{}/{}.png", patient / 100, i);
        fs::create_directories(folder / file.parent_path());
        if (!fs::exists(folder / file))
            cv::imwrite(folder / file,
                        Fan{{70, -5}, 15, 110}.screen(i, 60 + 30 * (patient % 4), {140, 112}));
        manifest +=
            std::format("{},p{},LKC,{},{}\n", file.string(), patient, patient % 4, patient % 2);
    }
    const fs::path file = folder / std::format("{}.csv", images);
    writeFile(file, manifest);
    return file;
}

} // namespace

class ScaleTest : public QObject
{
    Q_OBJECT

    /// Every file is an image of its own, ten to a study, all in one folder.
    static double secondsToList(int files)
    {
        const Scratch scratch;
        DicomBuilder dicom({32, 32}, "MONOCHROME2");
        for (int i = 0; i < files; ++i)
            dicom.set(DCM_StudyInstanceUID, "2.25." + std::to_string(i / 10))
                .pixels(speckle({32, 32}, i))
                .save(scratch / std::to_string(i));
        Decoder decoder;
        QElapsedTimer timer;
        timer.start();
        const Import import =
            groupIntoStudies(describeFiles({scratch.path()}, decoder, {}), Pictures::ByFolder);
        const double seconds = static_cast<double>(timer.elapsed()) / 1000;
        qInfo("%d files in %.1f s", files, seconds);
        return std::ssize(import.studies) == files / 10 && import.skipped.empty() ? seconds
                                                                                  : qQNaN();
    }

private slots:
    void fiftyThousandFilesAreListedInLinearTime()
    {
        const double few = secondsToList(5'000);
        QCOMPARE_LT(secondsToList(50'000), 15 * few);
    }

    void lisNumberOfImagesTakesLinearTimeAndUnderTwoGigabytes()
    {
        const Scratch scratch;
        const fs::path few = writeCohort(scratch.path(), 800);
        QCOMPARE(run(tiny({"train", "li-steatosis"}, few, scratch / "grader", 1)).status, 0);
        QCOMPARE(run(tiny({"train", "li-qualifying"}, few, scratch / "gate", 1)).status, 0);

        std::map<std::string, double> before;
        for (const int images : {23'000, 230'000}) {
            const fs::path manifest = writeCohort(scratch.path(), images);
            const fs::path scores = scratch / "scores.csv";
            for (const Words &command :
                 {tiny({"train", "li-steatosis", "--check"}, manifest, scratch / "unused", 1),
                  Words{"filter", "--force", "--model", scratch / "gate", "--manifest", manifest,
                        "--out", scratch / "kept.csv"},
                  Words{"predict", "--force", "--model", scratch / "grader", "--gate",
                        scratch / "gate", "--manifest", manifest, "--out", scores},
                  Words{"evaluate", "liver", scores, "--force", "--out", scratch / "report"}}) {
                const auto [seconds, megabytes] = costOf(command);
                qInfo("%s, %d images: %.1f s, %ld MB", command.front().c_str(), images, seconds,
                      megabytes);
                QCOMPARE_LT(megabytes, 2000);
                QCOMPARE_LT(seconds,
                            13 * before.try_emplace(command.front(), seconds).first->second);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ScaleTest)
#include "ScaleTest.moc"
