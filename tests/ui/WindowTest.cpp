// Drives the real window with keys and mouse. With SONOGRADE_SCREENSHOTS set to a folder, it leaves
// a picture of each state there.
#include "core/files/Places.h"
#include "core/samples/Infant.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"
#include "tests/support/WindowMain.h"
#include "ui/review/Filmstrip.h"
#include "ui/review/ReviewPage.h"
#include "ui/shell/MainWindow.h"

#include <QCheckBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTreeView>

using namespace sonograde;
using namespace sonograde::test;

class WindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    template <typename Widget>
    Widget *find(const char *name = nullptr) const
    {
        return m_window->findChild<Widget *>(name ? QString(name) : QString());
    }
    QString text(const char *name) const
    {
        return find<QLabel>(name)->isVisible() ? find<QLabel>(name)->text() : "";
    }
    const Case &current() const { return *m_window->workspace().current(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    bool settles() const
    {
        return QTest::qWaitFor(
            [this] {
                return !m_window->workspace().busy()
                       && (!find<ReviewPage>()->isVisible() || text("caption") != "");
            },
            60'000);
    }

    /// Does something that brings up another image, and waits for it.
    template <typename Action>
    bool shows(Action action) const
    {
        QSignalSpy shown(find<ReviewPage>(), &ReviewPage::imageDisplayed);
        action();
        return shown.wait(10'000);
    }

    bool drop(const fs::path &path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent release({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                           Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &release);
        return release.dropAction() == Qt::CopyAction && settles();
    }

    /// How many of the viewer's pixels are not grey.
    int colouredPixels() const
    {
        const QImage picture = find<Viewer>()->snapshot();
        int count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i)
            count +=
                picture.pixelColor(i % picture.width(), i / picture.width()).hsvSaturation() > 60
                    ? 1
                    : 0;
        return count;
    }

    void photograph(const char *name, QWidget *widget = nullptr) const
    {
        if (const QString folder = qEnvironmentVariable("SONOGRADE_SCREENSHOTS");
            !folder.isEmpty()) {
            QTest::qWait(400);
            (widget ? widget : m_window.get())->grab().save(folder + '/' + name + ".png");
        }
    }

private slots:
    void init()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 768);
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup()
    {
        QCOMPARE(m_window->size(), QSize(1366, 768)); // Nothing may force it off a small screen.
        m_window.reset();
    }

    void theDemoShowsGradesAttentionAndSteps()
    {
        QVERIFY(m_window->windowTitle().contains("Sonograde"));
        photograph("empty");
        press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(text("headline"), "Moderate steatosis");
        QCOMPARE(colouredPixels(), 0);
        QVERIFY(shows([this] { find<Filmstrip>()->select(10); }));
        press(Qt::Key_H);
        QCOMPARE_GT(colouredPixels(), 2000);
        photograph("demo");
        press(Qt::Key_H);

        QVERIFY(shows([this] { press(Qt::Key_Left); }));
        QVERIFY(current().scored.panels.at(find<Filmstrip>()->currentPanel()).splitX);
        photograph("dual");
        for (int step = 0; step < 5; ++step)
            press(Qt::Key_N);
        QVERIFY(text("caption").contains("Hough"));
        QCOMPARE_GT(colouredPixels(), 1000);
        photograph("lines");

        press(Qt::Key_PageDown);
        QCOMPARE(text("patient"), "Simulated, Case 2");
        QCOMPARE(text("headline"), "No steatosis");
        QCOMPARE(text("caption"),
                 ""); // The last patient's image is gone before the next one's comes.
        press(Qt::Key_1, Qt::ControlModifier);
        photograph("studies");
        auto *table = find<QTreeView>("studyTable");
        const QPoint lastRow = table->visualRect(table->model()->index(5, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, lastRow);
        QVERIFY(shows([&] { QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, lastRow); }));
        QCOMPARE(text("headline"), "Provisional");
        photograph("provisional");
    }

    void aBoxDrawnWithTheMouseGivesAVote()
    {
        const fs::path folder = bundledFolder("demo") / "studies/SIM-0-011";
        QVERIFY(drop(folder));
        QVERIFY(text("caption").startsWith("Drag a box"));
        QVERIFY(text("reasons").contains("does not exclude"));
        photograph("unboxed");

        // The viewer's scale and offset, from two of its points.
        auto *viewer = find<Viewer>();
        const QPointF origin = viewer->imagePointAt({});
        const double scale = 100 / (viewer->imagePointAt({100, 0}).x() - origin.x());
        const auto onScreen = [&](int x, int y) {
            return viewer->mapTo(m_window.get(), ((QPointF(x, y) - origin) * scale).toPoint());
        };
        const Box box = scanGallbladder({0, 11, true}, 1, "").gallbladder;
        QVERIFY(shows([&] {
            QWindow *window = m_window->windowHandle();
            QTest::mousePress(window, Qt::LeftButton, {}, onScreen(box.x + box.width, box.y));
            QTest::mouseMove(window, onScreen(box.x + 9, box.y + 9));
            QTest::mouseRelease(window, Qt::LeftButton, {}, onScreen(box.x, box.y + box.height));
        }));
        const cv::Rect crop = current().scored.panels.at(0).geometry.square;
        COMPARE_NEAR(crop.x, box.x, 2);
        COMPARE_NEAR(crop.height, box.height, 2);
        QCOMPARE(text("headline"), "Positive");
        QCOMPARE(text("score"), "Positive images: 1 of 1");
        press(Qt::Key_H);
        QVERIFY(text("caption").contains("signs of biliary atresia"));
        photograph("boxed");

        QVERIFY(drop(bundledFolder("demo") / "studies/SIM-0-010"));
        QCOMPARE(text("headline"), "Negative");
        QVERIFY(text("score").contains("does not exclude"));
        photograph("negative");
        QTest::mouseClick(find<QCheckBox>("notSeen"), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(text("headline"), "Gallbladder not seen");
        photograph("not-seen");
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(find<QTextBrowser>()->toPlainText().contains("up to 152 days"));
    }

    void everyStatusShowsItsReasonAndNextStep()
    {
        QVERIFY(drop(bundledFolder("demo") / "studies/SIM-0-007"));
        QCOMPARE(text("headline"), "Indeterminate");
        QVERIFY(text("reasons").contains("scan again"));
        photograph("indeterminate");
        QVERIFY(drop(bundledFolder("demo") / "studies/SIM-0-008-c"));
        QCOMPARE(text("headline"), "Grade withheld");
        QVERIFY(text("reasons").contains("calibrate"));
        QCOMPARE(text("score"), "");
        photograph("withheld");
        QTest::mouseClick(find<QPushButton>("reveal"), Qt::LeftButton);
        QVERIFY(text("score").startsWith("Uncalibrated"));
        photograph("uncalibrated");
    }

    void aRealStudyGetsTheRunnersScore()
    {
        NEEDS_REAL_DATA();
        const fs::path folder = realData("liver-biopsy/p26");
        const Json expected =
            run({"score", folder, "--view", "LKC", "--json"}).json().at("studies").at(0);
        QVERIFY(drop(folder));
        QCOMPARE(text("headline"), "Provisional");
        photograph("unassigned");
        for (int image = 0; image < 10; ++image)
            press(Qt::Key_D);
        QCOMPARE(current().assessment.score.value(), expected.at("score").get<double>());
        QCOMPARE(text("headline").toLower().toStdString(),
                 expected.at("grade").get<std::string>() + " steatosis");
        QVERIFY(
            text("score").contains(QString::number(expected.at("score").get<double>(), 'f', 2)));
        press(Qt::Key_H);
        photograph("real");

        press(Qt::Key_X);
        QCOMPARE(current().assessment.groups.at(0).images, 9);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(current().assessment.groups.at(0).images, 10);
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(find<QTextBrowser>()->toPlainText().contains("Byra"));
        photograph("card", find<QTextBrowser>()->window());
    }

    void whatIsNotALiverIsScoredOnlyIfTheReaderInsists()
    {
        const Scratch scratch;
        DicomBuilder({640, 480}, "MONOCHROME2")
            .set(DCM_PatientName, "<b>O'Brien</b>")
            .pixels(Fan().screen(1))
            .save(scratch / "a");
        QVERIFY(drop(scratch.path()));
        QCOMPARE(text("patient"), "<b>O'Brien</b>");
        QCOMPARE(find<QLabel>("patient")->textFormat(), Qt::PlainText);
        QCOMPARE(text("headline"), "Grade withheld");
        QCOMPARE(text("score"), "");
        QVERIFY(!current().assessment.score);
        photograph("not-liver");
        press(Qt::Key_Q);
        QVERIFY(current().assessment.score && current().assessment.panels.at(0).overruled);
        QCOMPARE(text("headline"), "Grade withheld");
    }

    void unreadableFilesAreShownFirstAndAFolderOfPicturesIsQuestioned()
    {
        const Scratch scratch;
        for (int i = 0; i < 2; ++i)
            scratch.write(std::to_string(i) + ".png", encoded(".png", Fan().screen(i)));
        scratch.write("broken.dcm", "");
        QVERIFY(drop(scratch.path()));
        QVERIFY(find<QListWidget>("skipped")->isVisible());
        QVERIFY(find<QListWidget>("skipped")->item(0)->text().contains("broken.dcm is empty"));
        photograph("skipped");
        press(Qt::Key_X); // No image is in sight, so none may change.
        QCOMPARE(m_window->workspace().undoStack().count(), 0);

        press(Qt::Key_2, Qt::ControlModifier);
        QTest::mouseClick(find<QPushButton>("separate"), Qt::LeftButton);
        QVERIFY(settles());
        QCOMPARE(m_window->workspace().count(), 2);
        QCOMPARE(text("patient"), "0.png");
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(text("patient"), "");
    }
};

WINDOW_TEST_MAIN(WindowTest)
#include "WindowTest.moc"
