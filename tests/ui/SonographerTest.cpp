// A sonographer's day, from the scanner's folder to a restart.
#include "core/imaging/Writing.h"
#include "core/tasks/samples/Infant.h"
#include "tests/support/Driver.h"
#include "tests/support/Pictures.h"
#include "ui/review/CineBar.h"
#include "ui/review/Filmstrip.h"
#include "ui/review/ReviewPage.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>

using namespace sonograde;
using namespace sonograde::test;

class SonographerTest : public Driver
{
    Q_OBJECT

    static constexpr int clipFrames = 12;
    static constexpr double frameMilliseconds = 80;

    /// The first demo study as a scanner would write it, with no views: its last image becomes a
    /// clip, and its first has two patches of the same speckle, one half as bright again. An even
    /// patch would be taken for a label. Returns the views.
    std::vector<View> writeStick(const fs::path &stick) const
    {
        Decoder decoder;
        std::vector<View> views;
        for (Description &file : describeFiles({demoStudy(1)}, decoder, {})) {
            std::vector frames{decoder.frame(file.image, 0)};
            const bool dual = file.image.number >= 5 && file.image.number <= 7;
            views.insert(views.end(), dual ? 2 : 1,
                         std::exchange(file.image.view, View::Unassigned));
            if (file.image.number == 1) {
                const cv::Mat grain = speckle({90, 90}, 1, 110) / 3;
                cv::Mat(3 * grain).copyTo(frames[0](cv::Rect(255, 235, 90, 90)));
                cv::Mat(2 * grain).copyTo(frames[0](cv::Rect(375, 235, 90, 90)));
            }
            for (int frame = 1; file.image.number == 11 && frame < clipFrames; ++frame)
                frames.emplace_back(frames[0] * (1 - 0.002 * frame));
            file.image.frameMilliseconds = frameMilliseconds;
            writeUltrasoundDicom(stick / fs::path(file.image.location.name).filename(), file.image,
                                 frames);
        }
        // Any nearer, it would make the study incomplete.
        writeFile(stick / "old/exports/2019/broken.dcm", "");
        writeFile(stick / "autorun.inf", "[autorun]");
        return views;
    }

    void openFirstStudy() const
    {
        auto *table = find<QTableView>("studyTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {20, 10});
        press(Qt::Key_Return);
        QVERIFY(settles());
    }

    void importAndAssignViews()
    {
        const std::vector<View> views = writeStick(*scratch / "stick");
        QVERIFY(drop(*scratch / "stick"));
        fs::remove_all(*scratch / "stick");
        QCOMPARE(
            text("importSummary"),
            "1 new study · 11 images imported · 1 file could not be read · 1 other file not used");
        QVERIFY(find<QListWidget>("skipped")->item(0)->text().contains("broken.dcm is empty"));
        photograph("skipped");
        press(Qt::Key_X); // No image is in sight, so none may change.
        QCOMPARE(window->workspace().undoStack().count(), 0);

        openFirstStudy();
        QCOMPARE(text("headline"), "Provisional");
        for (const View view : views)
            press(static_cast<Qt::Key>(Qt::Key_A + static_cast<int>(view) - 1));
        photograph("assigned");
        QCOMPARE(text("headline"), "Moderate steatosis");
    }

    void correctAndExclude()
    {
        QVERIFY(shows([this] { find<Filmstrip>()->select({4}); }));
        const auto panel = [this] {
            return *std::ranges::find(current().scored.panels, 4U, &ScoredPanel::image);
        };
        for (int step = 0; step < 6; ++step)
            press(Qt::Key_N);
        QVERIFY(text("caption").contains("Hough"));
        photograph("lines");
        const int found = panel().splitX.value();
        const double score = panel().prediction.value().score;
        press(Qt::Key_O);
        drag({found - 0.5, 60}, {found - 60.5, 60});
        QVERIFY(settles());
        COMPARE_NEAR(panel().splitX.value(), found - 60, 2);
        QCOMPARE(text("headline"), "Provisional"); // Neither half looks like a liver now.
        drag({found - 60.5, 60}, {found - 0.5, 60});
        QVERIFY(settles());
        COMPARE_NEAR(panel().prediction.value().score, score, 0.03);
        QCOMPARE(text("headline"), "Moderate steatosis");
        const cv::Point lowest = std::ranges::max(panel().geometry.outline, {}, &cv::Point::y);
        drag(lowest, lowest + cv::Point(0, 15));
        QVERIFY(settles());
        COMPARE_NEAR(cv::boundingRect(panel().geometry.outline).br().y, lowest.y + 16, 2);
        photograph("corrected");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles());
        press(Qt::Key_O);
        click("Original");

        // Each of the four view groups weighs a quarter, and this one had four images.
        QVERIFY(shows([this] { find<Filmstrip>()->select({0}); }));
        const Assessment before = current().assessment;
        press(Qt::Key_X);
        const double group =
            (4 * before.groups.at(0).score - before.panels.at(0).score.value()) / 3;
        COMPARE_NEAR(current().assessment.score.value(),
                     before.score.value() + (group - before.groups[0].score) / 4, 1e-9);
        QVERIFY(
            text("score").contains(QString::number(current().assessment.score.value(), 'f', 2)));
    }

    void measure()
    {
        const double scale = current().study.images[0].regions.at(0).millimetresPerPixelX.value();
        press(Qt::Key_M);
        drag({300, 120}, {420, 210});
        COMPARE_NEAR(find<Viewer>("viewer")->layers().labels.at(0).text.chopped(3).toDouble(),
                     150 * scale, 0.6);
        press(Qt::Key_K);
        drag({300, 280}, {300, 280});
        QVERIFY(text("caption").contains("cortex"));
        drag({420, 280}, {420, 280});
        QVERIFY(text("indexSpread").startsWith("Automatic")); // This image is still excluded.
        press(Qt::Key_X);
        COMPARE_NEAR(current().assessment.index.value().median, 1.5, 0.005);
        QCOMPARE(text("index"), "1.50");
        photograph("measured");
        press(Qt::Key_K);
    }

    void playTheClip()
    {
        QVERIFY(shows([this] { find<Filmstrip>()->select({10}); }));
        const int first = find<ReviewPage>()->place().frame;
        QElapsedTimer clock;
        std::vector<std::pair<int, qint64>> played;
        const QObject listener;
        const auto *bar = find<ReviewPage>()->findChild<CineBar *>();
        connect(bar, &CineBar::framePlayed, &listener,
                [&](int frame) { played.emplace_back(frame, clock.elapsed()); });
        clock.start();
        press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(played.size() > 2UL * clipFrames, 20'000);
        // A busy machine may show a frame late, but the clock's frame must be the usual one.
        const auto onTime = std::ranges::count_if(played, [&](const auto &each) {
            return each.first
                   == (first
                       + static_cast<int>(static_cast<double>(each.second) / frameMilliseconds))
                          % clipFrames;
        });
        QCOMPARE_GT(onTime, std::ssize(played) * 2 / 3);
        QVERIFY(shows([] { press(Qt::Key_Space); }));
        const int paused = bar->findChild<QSlider *>()->value();
        QVERIFY(shows([&] { press(paused > 0 ? Qt::Key_Comma : Qt::Key_Period); }));
        QCOMPARE(find<ReviewPage>()->place().frame, paused > 0 ? paused - 1 : 1);
        photograph("clip");
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void aLiverStudyIsReadAndIsAllThereAfterARestart()
    {
        for (const auto stage :
             {&SonographerTest::importAndAssignViews, &SonographerTest::correctAndExclude,
              &SonographerTest::measure, &SonographerTest::playTheClip}) {
            (this->*stage)();
            if (QTest::currentTestFailed())
                return;
        }
        QWheelEvent scroll({5, 5}, {5, 5}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        const Marks unscrolled = current().marks;
        for (auto *box : find<ReviewPage>()->findChildren<QComboBox *>())
            QApplication::sendEvent(box, &scroll);
        QVERIFY(current().marks == unscrolled);
        press(Qt::Key_2);
        press(Qt::Key_I);
        type(
            "Moderate fat. <b>Repeat</b> in 6 months."); // Each of these letters is also a command.
        press(Qt::Key_Escape);
        find<QLineEdit>("histology")->setFocus();
        type("450");
        QVERIFY(everyText().contains("is not stored"));
        press(Qt::Key_Backspace);
        type(",5 %");
        press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(text("saved"), "Saved");
        photograph("concluded");
        const Marks marks = current().marks;
        const QString score = text("score");

        restart();
        QVERIFY(everyText().contains("Moderate") && everyText().contains("Reviewed"));
        openFirstStudy();
        QVERIFY(current().marks == marks);
        QCOMPARE(marks.reference.histologyPercent, 45.5);
        QCOMPARE(find<QPlainTextEdit>("conclusion")->toPlainText(),
                 "Moderate fat. <b>Repeat</b> in 6 months.");
        QCOMPARE(text("score"), score);
        QCOMPARE(text("index"), "1.50");
        QCOMPARE(find<Viewer>("viewer")->layers().labels.size(), 3U);
    }

    void anInfantsBoxGivesAVote()
    {
        QVERIFY(drop(demoStudy(11)));
        QVERIFY(text("caption").startsWith("Drag a box"));
        QVERIFY(text("reasons").contains("does not exclude"));
        photograph("unboxed");
        press(Qt::Key_1);
        const Box box = scanGallbladder({0, 11, true}, 1, "").gallbladder;
        drag(cv::Point(box.x + box.width, box.y), cv::Point(box.x, box.y + box.height));
        QVERIFY(settles());
        const cv::Rect crop = current().scored.panels.at(0).geometry.square;
        COMPARE_NEAR(crop.x, box.x, 2);
        COMPARE_NEAR(crop.height, box.height, 2);
        QCOMPARE(text("headline"), "Positive");
        QCOMPARE(text("score"), "Positive images: 1 of 1. Mean probability "
                                    + QString::number(current().assessment.score.value(), 'f', 2)
                                    + ".\nThe reader's call agrees.");
        press(Qt::Key_H);
        QVERIFY(text("caption").contains("signs of biliary atresia"));
        photograph("boxed");
        restart();
        openFirstStudy();
        QCOMPARE(text("headline"), "Positive");
        QVERIFY(!current().marks.opinion().value().afterModel);

        QVERIFY(drop(demoStudy(10)));
        QCOMPARE(text("headline"), "Negative");
        QVERIFY(text("score").contains("does not exclude"));
        photograph("negative");
        click("notSeen");
        QCOMPARE(text("headline"), "Gallbladder not seen");

        // Paging through a conclusion stays with its patient, until that is finished.
        const StudyId writing = current().id;
        press(Qt::Key_I);
        press(Qt::Key_PageDown);
        QCOMPARE(current().id, writing);
        press(Qt::Key_Return, Qt::ControlModifier);
        press(Qt::Key_PageDown);
        QVERIFY(settles() && current().id != writing);
        press(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(window->workspace().list().rowCount(), 1);
    }
};

WINDOW_TEST_MAIN(SonographerTest)
#include "SonographerTest.moc"
