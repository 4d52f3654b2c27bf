// Outlines, the hepatorenal index and the signs on the Review page.
#include "tests/support/Driver.h"
#include "ui/review/StepStrip.h"
#include "ui/viewer/Viewer.h"

using namespace sonograde;
using namespace sonograde::test;

class SeeTheLiverTest : public Driver
{
    Q_OBJECT

    std::ptrdiff_t lines(Mark::Kind kind) const
    {
        return std::ranges::count(find<Viewer>("viewer")->layers().picture.marks, kind,
                                  &Mark::kind);
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void aReaderSeesAndCorrectsWhatWasMeasured()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(scratch->write("liver.png", readFile(realData("liver-biopsy/p41/02.png")))));
        QTRY_COMPARE(lines(Mark::Kind::Kidney), 1);
        QCOMPARE(lines(Mark::Kind::Liver), 1);
        QCOMPARE(lines(Mark::Kind::Measure), 2);
        QVERIFY(text("indexSpread").startsWith("Automatic"));
        photograph("liver-proposed");

        press(Qt::Key_P);
        QCOMPARE(current().assessment.status, Status::Graded);
        QCOMPARE_GT(current().assessment.candidates.size(), 1U);
        QVERIFY(text("headline").contains(QRegularExpression(" (to|or) ")));
        QVERIFY(text("score").startsWith("Most likely: "));
        photograph("liver-graded");

        press(Qt::Key_J);
        QCOMPARE(lines(Mark::Kind::Liver) + lines(Mark::Kind::Measure), 0);
        find<StepStrip>()->choose(Step::Outlines);
        QTRY_COMPARE(lines(Mark::Kind::Liver), 1);
        click("Beam fades with depth");
        QVERIFY(lines(Mark::Kind::Measure) > 0 && lines(Mark::Kind::Border) > 0);
        QVERIFY(text("caption").startsWith("Attenuation"));
        photograph("liver-sign");

        // Dragging an automatic region makes the pair the reader's, and only at one depth does it
        // count.
        const RegionPair automatic = current().scored.panels.at(0).anatomy.regions.value();
        const cv::Point2d liver(automatic.liver.x, automatic.liver.y);
        press(Qt::Key_K);
        QCOMPARE(lines(Mark::Kind::Border), 1); // The arc.
        drag(liver, liver + cv::Point2d(12, 0));
        QVERIFY(text("indexSpread").startsWith("Your regions"));
        QCOMPARE(current().marks.regions.at({0, 0}).kidney, automatic.kidney);
        photograph("liver-regions");
        drag(liver + cv::Point2d(12, 0), liver + cv::Point2d(0, -70));
        QVERIFY(text("caption").contains("different depths"));
        QVERIFY(text("indexSpread").startsWith("Automatic"));

        press(Qt::Key_Delete);
        QCOMPARE(current().assessment.index.value().median, automatic.index.value());
        press(Qt::Key_Delete);
        QVERIFY(!current().assessment.index);
        QCOMPARE(lines(Mark::Kind::Measure), 0);
        QVERIFY(settles());
        QVERIFY(!window->workspace().store().library().entry(current().id).result.value().index);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(current().assessment.index);
    }
};

WINDOW_TEST_MAIN(SeeTheLiverTest)
#include "SeeTheLiverTest.moc"
