// A clip with text over its scan, on each page that shows it.
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Research.h"
#include "ui/present/PresentPage.h"
#include "ui/present/SlideShow.h"
#include "ui/review/StepStrip.h"
#include "ui/viewer/Viewer.h"

using namespace sonograde;
using namespace sonograde::test;

class MarkedScanTest : public Research
{
    Q_OBJECT

    static constexpr int clipFrames = 20;

    /// Its text is green: a grade in every frame, and a name in one that is not sampled.
    fs::path writeClip() const
    {
        cv::Mat frames;
        for (int index = 0; index < clipFrames; ++index) {
            cv::Mat frame = cv::imread(realData("liver-biopsy/p26/00.png")) * (1 - 0.01 * index);
            cv::putText(frame, "G2", {300, 280}, cv::FONT_HERSHEY_SIMPLEX, 0.7, {0, 255, 0}, 2);
            for (const cv::Point end : {cv::Point(270, 130), {380, 210}})
                cv::drawMarker(frame, end, {255, 255, 255}, cv::MARKER_CROSS, 11);
            if (index == 2)
                cv::putText(frame, "SECRETOVA", {230, 240}, cv::FONT_HERSHEY_SIMPLEX, 0.5,
                            {0, 255, 0});
            frames.push_back(frame);
        }
        return DicomBuilder({frames.cols, frames.rows / clipFrames}, "RGB", clipFrames)
            .set(DCM_FrameTime, "400") // Slow enough that a busy machine skips no frame.
            .pixels(frames)
            .save(*scratch / "clip.dcm");
    }

    static int green(const cv::Mat &picture)
    {
        cv::Mat found;
        cv::inRange(picture, cv::Scalar(0, 140, 0), cv::Scalar(60, 255, 60), found);
        return cv::countNonZero(found);
    }
    static int greenIn(QWidget *widget)
    {
        QImage image = widget->grab().toImage().convertToFormat(QImage::Format_BGR888);
        return green(
            cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine()));
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void reviewShowsWhatWasFilledIn()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(writeClip()));
        const Layers &shown = find<Viewer>("viewer")->layers();
        QCOMPARE_GT(green(shown.picture.pixels), 50);
        press(Qt::Key_N);
        QTRY_COMPARE(find<StepStrip>()->step(), Step::Filled);
        QTRY_COMPARE_GE(shown.picture.marks.size(), 3U);
        QCOMPARE_LT(cv::norm(shown.picture.pixels(cv::Rect(260, 120, 20, 20)), cv::NORM_INF), 220);
        photograph("filled-in");
    }

    void aReaderWhoLabelsSeesNoTextUnlessTheyAsk()
    {
        NEEDS_REAL_DATA();
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(settles() && drop(writeClip()));
        QTRY_VERIFY(text("queueNotice").startsWith("Type your name"));
        fill("reader", "A");
        QVERIFY(seesImage());
        const Layers &shown = find<Viewer>("queueViewer")->layers();
        QCOMPARE(green(shown.picture.pixels), 0);
        photograph("annotate-hidden");
        press(Qt::Key_Space);
        int leaked = 0;
        std::set<double> played;
        QVERIFY(QTest::qWaitFor(
            [&] {
                leaked += green(shown.picture.pixels);
                played.insert(cv::sum(shown.picture.pixels)[0]);
                return played.size() == clipFrames;
            },
            60'000));
        QCOMPARE(leaked, 0);
        press(Qt::Key_T);
        QTRY_VERIFY(!shown.picture.pixels.empty() && green(shown.picture.pixels) > 50);
    }

    void theRoomSeesNoTextInAnyFrame()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(writeClip()));
        press(Qt::Key_L);
        press(Qt::Key_6, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(text("presentAdvice").contains("blacked out"), 60'000);
        auto *show = find<SlideShow>("preview");
        for (QDeadlineTimer twoRounds(5000); !twoRounds.hasExpired(); QTest::qWait(20))
            QCOMPARE(greenIn(show), 0);
        photograph("present-hidden");
        // Most steps are grey, so the place itself is looked at.
        const Exhibit &exhibit = *show->pages().front().exhibit;
        for (const auto &[step, layers] : exhibit.steps) {
            if (step != Step::Input)
                QCOMPARE(cv::norm(layers.picture.pixels(cv::Rect(300, 265, 28, 16)
                                                        - exhibit.stencil.bounds().tl())),
                         0.0);
        }
        press(Qt::Key_PageDown);
        photograph("present-steps");
    }
};

WINDOW_TEST_MAIN(MarkedScanTest)
#include "MarkedScanTest.moc"
