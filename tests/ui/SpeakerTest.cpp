// A speaker's talk. The patient's text is burned in in pure green, which nothing of ours draws, so
// one green pixel anywhere is a leak.
#include "tests/support/DicomBuilder.h"
#include "tests/support/Driver.h"
#include "ui/present/PresentPage.h"

#include <QMessageBox>
#include <QTableView>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

using namespace sonograde;
using namespace sonograde::test;

class SpeakerTest : public Driver
{
    Q_OBJECT

    static constexpr int clipFrames = 6;

    /// A clip of the scan, with the name above it and beside it, inside the declared region.
    fs::path writeNamedClip(const fs::path &scan) const
    {
        cv::Mat frames;
        const cv::Mat first = cv::imread(scan);
        for (int index = 0; index < clipFrames; ++index) {
            cv::Mat frame = first * (1 - 0.01 * index);
            for (const cv::Point at : {cv::Point(200, 14), cv::Point(6, 70 + 4 * index)})
                cv::putText(frame, "SECRETOVA", at, cv::FONT_HERSHEY_SIMPLEX, 0.5, {0, 255, 0});
            frames.push_back(frame);
        }
        fs::create_directories(*scratch / "Secretova");
        return DicomBuilder(first.size(), "RGB", clipFrames)
            .set(DCM_PatientName, "Secretova^Anna")
            .set(DCM_PatientID, "ID-4711")
            .set(DCM_StudyDate, "19870605")
            .set(DCM_StudyDescription, "Secretova's liver")
            .set(DCM_FrameTime, "40")
            .region(1, 1, {{}, first.size()})
            .pixels(frames)
            .save(*scratch / "Secretova/clip.dcm");
    }

    static int greenPixels(const cv::Mat &picture)
    {
        cv::Mat green;
        cv::inRange(picture, cv::Scalar(0, 110, 0, 0), cv::Scalar(50, 255, 50, 255), green);
        return cv::countNonZero(green);
    }
    static cv::Mat pictureOf(QWidget *widget)
    {
        QImage image = widget->grab().toImage().convertToFormat(QImage::Format_BGR888);
        return cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine())
            .clone();
    }
    static bool namesNobody(QWidget *widget)
    {
        return greenPixels(pictureOf(widget)) == 0
               && !everyText().contains(
                   QRegularExpression("secretova|4711|1987|SIM-0|Simulated, Case",
                                      QRegularExpression::CaseInsensitiveOption));
    }
    static SlideShow *fullScreen()
    {
        return qobject_cast<SlideShow *>(QApplication::activeModalWidget());
    }
    bool prepared() const
    {
        return QTest::qWaitFor(
            [this] { return find<PresentPage>()->deck().first(Deck::State::Preparing) < 0; },
            120'000);
    }

    void pickCases()
    {
        QVERIFY(drop(writeNamedClip(realData("liver-biopsy/p26/00.png"))));
        QVERIFY(!namesNobody(window.get()));
        QCOMPARE_GT(greenPixels(pictureOf(window.get())), 100); // So the test could see a leak.
        press(Qt::Key_D);
        press(Qt::Key_L);
        window->workspace().edit({}, [](Marks &marks) {
            marks.reference.histologyPercent = 70;
            marks.conclusion = "Mrs Secretova should come back.";
        });
        QVERIFY(drop(demoStudy(2)) && drop(demoStudy(9)));
        press(Qt::Key_1, Qt::ControlModifier);
        auto *table = find<QTableView>("studyTable");
        table->selectRow(0);
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_L);
    }

    void checkThePlaylist()
    {
        restart();
        press(Qt::Key_F5);
        QVERIFY(prepared());
        QVERIFY(!fullScreen()); // The real patient's case has not been looked at.
        QVERIFY(
            text("presentAdvice").startsWith("Text over this scan")); // The name touches the fan.
        QVERIFY(namesNobody(window.get()));
        photograph("playlist");
        press(Qt::Key_Y);
        QVERIFY(text("presentAdvice").startsWith("This is what the room will see"));
    }

    void presentWithAClicker()
    {
        press(Qt::Key_F5);
        QTRY_VERIFY(fullScreen() && fullScreen()->isActiveWindow());
        SlideShow *show = fullScreen();
        press(Qt::Key_PageUp);
        QCOMPARE(show->position(), 0);
        const cv::Mat still = pictureOf(show);
        QTRY_VERIFY(cv::norm(pictureOf(show), still) > 0); // The clip plays.
        window->showProblem(because(Code::NotFound, "/media/Secretova"));
        QCOMPARE(show->pages().size(), 13U);
        for (const SlideShow::Page &page : show->pages()) {
            QVERIFY(namesNobody(show));
            QCOMPARE_GT(cv::countNonZero(pictureOf(show).reshape(1)), 100'000);
            photograph(
                qPrintable(
                    QString("slide-%1-%2").arg(page.caseNumber).arg(static_cast<int>(page.slide))),
                show);
            press(Qt::Key_PageDown);
        }
        // The mask of the background is white, so a leak there is not green.
        const Exhibit &real = *show->pages().front().exhibit;
        for (const auto &[step, layers] : real.steps)
            QCOMPARE(cv::norm(layers.picture.pixels(cv::Rect(0, 0, 40, 40))), 0.0);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_F5, Qt::Key_Return, Qt::Key_PageDown})
            press(key);
        press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(cv::norm(pictureOf(show)), 0.0);
        press(Qt::Key_Escape);
        window->activateWindow();
        QTRY_VERIFY(!fullScreen() && window->isActiveWindow());
        QVERIFY(namesNobody(window.get()));

        // A talk that is broken off goes on from its slide.
        for (const int start : {0, 12}) {
            press(Qt::Key_F5, Qt::ShiftModifier);
            QTRY_VERIFY(fullScreen() && fullScreen()->isActiveWindow());
            QCOMPARE(fullScreen()->position(), start);
            press(start == 0 ? Qt::Key_End : Qt::Key_Home);
            press(Qt::Key_Escape);
            window->activateWindow();
            QTRY_VERIFY(!fullScreen() && window->isActiveWindow());
        }
    }

    void exportAPictureAndAClip()
    {
        for (int slide = 0; slide < 2; ++slide)
            press(Qt::Key_PageDown);
        press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(choose(*scratch / "attention"));
        const cv::Mat slide = cv::imread(*scratch / "attention.png");
        QCOMPARE(slide.size(), cv::Size(1920, 1080));
        QCOMPARE(greenPixels(slide), 0);

        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(choose(*scratch / "clip.mp4"));
        cv::VideoCapture video(*scratch / "clip.mp4");
        QCOMPARE(video.get(cv::CAP_PROP_FPS), 25.0);
        int frames = 0;
        for (cv::Mat frame, hsv; video.read(frame); ++frames) {
            QCOMPARE(greenPixels(frame), 0);
            cv::cvtColor(frame.rowRange(0, frame.rows * 9 / 10), hsv, cv::COLOR_BGR2HSV);
            cv::inRange(hsv, cv::Scalar(0, 80, 80), cv::Scalar(255, 255, 255), hsv);
            QCOMPARE_GT(cv::countNonZero(hsv), 5000);
        }
        QCOMPARE(frames, clipFrames);
        find<PresentPage>()->exportActions().at(1)->trigger();
        QVERIFY(choose(*scratch / "talk.pdf"));
        QVERIFY(readFile(*scratch / "talk.pdf").find("/Count 13") != std::string::npos);
        if (const fs::path shots = qgetenv("SONOGRADE_SCREENSHOTS").toStdString(); !shots.empty()) {
            for (const char *name : {"clip.mp4", "talk.pdf"})
                fs::copy(*scratch / name, shots, fs::copy_options::overwrite_existing);
        }
    }

    void leaveOutAnImageThatShowsText()
    {
        press(Qt::Key_X);
        QVERIFY(prepared());
        QVERIFY(text("presentAdvice").contains("left out"));
        QVERIFY(find<SlideShow>("preview")->pages().empty());
        // What was held back from the room is said now.
        press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(find<QMessageBox>()->text().contains("/media/Secretova"));
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void aTalkShowsNoIdentifier()
    {
        NEEDS_REAL_DATA();
        for (const auto stage :
             {&SpeakerTest::pickCases, &SpeakerTest::checkThePlaylist,
              &SpeakerTest::presentWithAClicker, &SpeakerTest::exportAPictureAndAClip,
              &SpeakerTest::leaveOutAnImageThatShowsText}) {
            (this->*stage)();
            if (QTest::currentTestFailed())
                return;
        }
    }

    void aCaseComesBackFromTheBinToItsPlaceInTheTalk()
    {
        for (const int number : {2, 6}) {
            QVERIFY(drop(demoStudy(number)));
            press(Qt::Key_L);
        }
        window->workspace().setRemoved({1}, true);
        restart();
        press(Qt::Key_6, Qt::ControlModifier);
        QVERIFY(prepared());
        QVERIFY(text("presentAdvice").contains("moved to the bin"));
        find<PresentPage>()->deck().addChart("<svg/>");
        window->workspace().setRemoved({1}, false);
        restart();
        press(Qt::Key_6, Qt::ControlModifier);
        QVERIFY(prepared());
        const Deck &deck = find<PresentPage>()->deck();
        QVERIFY(deck.items().size() == 3 && deck.items().front().study == 1);
        QCOMPARE(deck.first(Deck::State::LeftOut), -1);
    }

    void aPictureExportedFromReviewHasLostTheScreensTextToo()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(writeNamedClip(realData("liver-biopsy/p26/00.png"))));
        press(Qt::Key_M);
        drag({250, 150}, {350, 220});
        press(Qt::Key_H);
        press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(choose(*scratch / "view.png"));
        const cv::Mat picture = cv::imread(*scratch / "view.png");
        QVERIFY(!picture.empty());
        QCOMPARE(greenPixels(picture), 0);
        if (const fs::path shots = qgetenv("SONOGRADE_SCREENSHOTS").toStdString(); !shots.empty())
            cv::imwrite(shots / "exported.png", picture);
    }
};

WINDOW_TEST_MAIN(SpeakerTest)
#include "SpeakerTest.moc"
