#include "core/assessment/Assessment.h"
#include "core/assessment/ModelSet.h"
#include "core/base/Names.h"
#include "core/files/Places.h"
#include "core/imaging/Import.h"
#include "core/tasks/Tasks.h"
#include "core/tasks/samples/Scanner.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

/// The median echo, in decibels, of the liver just under the wall.
double liverEcho(double fat)
{
    cv::Mat patch =
        drawSlice({1, 1, fat}, View::C, 0).echo(cv::Rect(280, 120, 90, 40)).clone().reshape(1, 1);
    cv::sort(patch, patch, cv::SORT_EVERY_ROW);
    return patch.at<float>(patch.cols / 2);
}

/// How much darker the far field is than the near field, in grey levels.
double fading(double fat)
{
    const cv::Mat screen = scan({drawSlice({1, 1, fat}, View::C, 0)}, "", 1).pixels;
    return cv::mean(screen(cv::Rect(370, 190, 100, 50)))[0]
           - cv::mean(screen(cv::Rect(370, 420, 100, 50)))[0];
}

} // namespace

class SamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void fatBrightensTheLiverAndDimsTheFarField()
    {
        QCOMPARE_GT(liverEcho(30), liverEcho(0) + 3);
        QCOMPARE_GT(liverEcho(80), liverEcho(30) + 3);
        QCOMPARE_GT(fading(80), fading(0) + 20);
    }

    void theSameNumbersGiveTheSameScreen()
    {
        const auto screen = [](int acquisition) {
            return scan({drawSlice({1, 2, 20}, View::D, acquisition)}, "", 1).pixels;
        };
        QCOMPARE(difference(screen(0), screen(0)), 0.0);
        QCOMPARE_GT(difference(screen(0), screen(1)), 1);
    }

    void dualScreensAreSplitByThePipelineWithoutHelpFromTheHeader()
    {
        const Screen screen =
            scan({drawSlice({1, 1, 80}, View::C, 0), drawSlice({1, 1, 80}, View::C, 1)}, "", 1);
        const Analysis analysis = analyse(screen.pixels, screen.regions, {});
        COMPARE_NEAR(analysis.split.x.value(), screen.splitX.value(), 3);
        QVERIFY(analysis.lines.intersection);
    }

    void theDemoIsGradedAsItWasSimulatedAndHasEveryStatus()
    {
        Decoder decoder;
        const Import demo = groupIntoStudies(
            describeFiles({bundledFolder("demo") / "studies"}, decoder, {}), Pictures::ByFolder);
        ModelCache cache;
        std::vector<std::string_view> verdicts;
        for (const Study &study : demo.studies) {
            const Task task = study.identity.ageDays < 365 ? gallbladderTask : liverTask;
            const ModelSet models = cache.setFor(task, study.simulated(), {});
            QVERIFY(models.card().simulated);
            const Assessment result = assessStudy(study, {{task}}, models, decoder, {}).assessment;
            QVERIFY(std::ranges::count(result.notes, because(Code::Simulated)) == 1);
            verdicts.push_back(result.grade ? nameOf(*result.grade) : nameOf(result.status));
        }
        // The fifth patient is right on a boundary, where either grade is correct.
        QVERIFY(verdicts.at(4) == "mild" || verdicts.at(4) == "moderate");
        verdicts.erase(verdicts.begin() + 4);
        QCOMPARE(joined(verdicts, " "), "moderate none mild severe provisional indeterminate "
                                        "withheld positive negative withheld severe");
    }
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "SamplesTest.moc"
