#include "core/assessment/Assessment.h"
#include "core/files/Places.h"
#include "core/imaging/Import.h"
#include "core/samples/Scanner.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <set>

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

    void theDemoIsGradedAsItsFatWasSimulated()
    {
        Decoder decoder;
        const Import demo = groupIntoStudies(
            describeFiles({bundledFolder("demo") / "studies"}, decoder, {}), Pictures::ByFolder);
        const Model model(findModel("demo"));
        QVERIFY(model.card().simulated && model.card().repeatability);
        std::set<Grade> grades;
        for (const Study &study : demo.studies) {
            QCOMPARE(defaultModelFor(study), "demo");
            const Assessment result =
                assess(study, scoreStudy(study, model, decoder, {}), model.card());
            QCOMPARE(result.notes.at(0).code, Code::Simulated);
            if (&study == &demo.studies.back()) {
                QCOMPARE(result.status, Status::Provisional);
                continue;
            }
            const double fat = std::stod(
                study.identity.description.substr(study.identity.description.find(',') + 1));
            QCOMPARE(result.groups.size(), 4U);
            // One patient is right on a boundary, where either grade is correct.
            QVERIFY2(result.grade >= gradeOf(fat - 1, histologyCutoffs)
                         && result.grade <= gradeOf(fat + 1, histologyCutoffs),
                     study.identity.description.c_str());
            grades.insert(result.grade.value());
        }
        QCOMPARE(grades.size(), 4U);
    }
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "SamplesTest.moc"
