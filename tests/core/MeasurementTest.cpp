#include "core/library/Measurement.h"
#include "core/anatomy/Regions.h"
#include "core/imaging/Decoder.h"
#include "core/preprocess/Pipeline.h"
#include "tests/support/OneFrame.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

class MeasurementTest : public QObject
{
    Q_OBJECT

private slots:
    void theCalipersOfARealScannerReadWhatItPrints()
    {
        NEEDS_REAL_DATA();
        const Caliper printed{{459.5, 290.5}, {498.5, 301.5}};
        const auto lengthIn = [&](const char *name) {
            return lengthOf(
                printed, Decoder().describe({realData("dicom/ultrasound") / name}).image.regions);
        };
        QVERIFY(lengthIn("philips-cx50-palette.dcm").millimetres);
        COMPARE_NEAR(lengthIn("philips-cx50-palette.dcm").value, 10.6, 0.05);
        QVERIFY(!lengthIn("philips-cx50-palette-cropped.dcm").millimetres);
    }

    void eachPaneHasItsOwnScaleAndTheGapHasNone()
    {
        const std::vector<Region> regions{{Mode::BMode, 0, 0, 100, 100, true, 0.3, 0.1},
                                          {Mode::BMode, 100, 0, 100, 100, true, 1.0, 1.0},
                                          {Mode::MMode, 0, 100, 200, 50, true, {}, 0.5}};
        COMPARE_NEAR(lengthOf({{10, 10}, {20, 50}}, regions).value, 5.0, 1e-12);
        COMPARE_NEAR(lengthOf({{110, 10}, {113, 14}}, regions).value, 5.0, 1e-12);
        for (const Caliper &other : {Caliper{{90, 10}, {120, 50}}, Caliper{{10, 105}, {40, 145}}}) {
            QVERIFY(!lengthOf(other, regions).millimetres);
            QCOMPARE(lengthOf(other, regions).value, 50.0);
        }
    }

    void theIndexLeavesOutWhatIsDrawnOverItsRegions()
    {
        cv::Mat frame;
        cv::hconcat(speckle({200, 200}, 1, 100), speckle({200, 200}, 2, 60), frame);
        const RegionPair pair{{100, 100}, Point{300, 100}, 18};
        const double plain = hepatorenalIndex(frame, {}, pair);
        // This would add a sixth to the kidney's brightness.
        cv::drawMarker(frame, {300, 100}, 250, cv::MARKER_CROSS, 27);
        COMPARE_NEAR(hepatorenalIndex(frame, {}, pair), plain, 0.04);
        frame(cv::Rect(60, 84, 90, 32)) = 10;
        cv::putText(frame, "4.1 cm", {66, 107}, cv::FONT_HERSHEY_SIMPLEX, 0.7, 250, 2);
        QCOMPARE(errorOf([&] { hepatorenalIndex(frame, {}, pair); }), "region-marked");
    }

    void theIndexIsExactAndRefusesWhatWouldMislead()
    {
        cv::Mat frame(100, 200, CV_8U, 120);
        frame.colRange(100, 200) = 80;
        frame.rowRange(80, 100) = 0;
        // Just outside the circle, in the corner of its square, so it must not count.
        frame.at<std::uint8_t>(48, 58) = 250;
        QCOMPARE(hepatorenalIndex(frame, {}, {{50, 40}, Point{150, 40}, 10}), 1.5);
        // A circle of radius 2 holds 13 pixels' middles.
        frame.at<std::uint8_t>(20, 22) = 133;
        QCOMPARE(hepatorenalIndex(frame, {}, {{20, 20}, Point{150, 20}, 2}), 121.0 / 80);

        const std::vector<Outline> two{{{0, 0}, {99, 0}, {99, 99}, {0, 99}},
                                       {{100, 0}, {199, 0}, {199, 99}, {100, 99}}};
        const auto refusal = [&](const std::vector<Outline> &beams, Point kidney) {
            return errorOf([&] { hepatorenalIndex(frame, beams, {{50, 40}, kidney, 10}); });
        };
        QCOMPARE(refusal({}, {195, 40}), "region-outside");
        QCOMPARE(refusal({}, {65, 40}), "regions-overlap");
        QCOMPARE(refusal({}, {150, 85}), "region-clipped");
        QCOMPARE(refusal(two, {150, 40}), "regions-apart");
        QCOMPARE(refusal(two, {104, 40}), "region-outside");
    }

    void aReadersCorrectionOverrulesTheSearch()
    {
        OneFrame source(dualScreen(500, 1));
        Image image;
        const auto prepared = [&] {
            return prepareStudy({{&image, 0}}, source, {}, 64, {}).front();
        };
        COMPARE_NEAR(prepared().splitX.value(), 500, 4);
        image.correction.splitX = 430;
        QCOMPARE(prepared().splitX, 430);
        QCOMPARE_LE(cv::boundingRect(prepared().panels.at(0).outline).br().x, 430);
        image.correction.outlines = {{}, {{600, 100}, {5000, 100}, {600, 400}}};
        QCOMPARE(cv::boundingRect(prepared().panels.at(1).outline), cv::Rect(600, 100, 400, 301));
        image.correction = {0,
                            {{{5, 5}, {9, 9}, {7, 7}}}}; // One beam, and an outline with no area.
        QCOMPARE(prepared().panels.size(), 1U);
        QCOMPARE_GT(prepared().panels.front().square.width, 800);
    }
};

QTEST_GUILESS_MAIN(MeasurementTest)
#include "MeasurementTest.moc"
