#include "core/imaging/Import.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <QElapsedTimer>

using namespace sonograde;
using namespace sonograde::test;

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
};

QTEST_GUILESS_MAIN(ScaleTest)
#include "ScaleTest.moc"
