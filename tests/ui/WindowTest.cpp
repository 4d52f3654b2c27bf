// What the window shows for each kind of study.
#include "core/files/Places.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Driver.h"
#include "tests/support/Pictures.h"
#include "ui/review/Filmstrip.h"
#include "ui/review/ReviewPage.h"

#include <QMenuBar>
#include <QProcess>
#include <QTableView>
#include <QTextBrowser>

#include <set>

using namespace sonograde;
using namespace sonograde::test;

class WindowTest : public Driver
{
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void theDemoShowsGradesAttentionStepsAndATrend()
    {
        QVERIFY(window->windowTitle().contains("Sonograde"));
        photograph("empty");
        press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(text("headline"), "Moderate steatosis");
        QVERIFY(text("trend").startsWith("Down") && text("trend").contains("more than repeating"));
        QCOMPARE_GT(colouredPixels(), 500); // The outlines.
        press(Qt::Key_J);
        QCOMPARE(colouredPixels(), 0);
        QVERIFY(shows([this] { find<Filmstrip>()->select({7}); }));
        press(Qt::Key_H);
        QCOMPARE_GT(colouredPixels(), 2000);
        photograph("demo");
        press(Qt::Key_T);
        QVERIFY(shows([] { press(Qt::Key_Left); }));
        QVERIFY(find<Viewer>("held")->isVisible());
        // Its name has a dark ground, which must not dim the image.
        QCOMPARE_LT(find<Viewer>("held")->findChild<QLabel *>()->geometry().bottom(), 60);
        photograph("side-by-side");
        press(Qt::Key_H);
        for (int step = 0; step < 6; ++step)
            press(Qt::Key_N);
        QVERIFY(text("caption").contains("Hough"));
        QCOMPARE_GT(colouredPixels(), 500);

        // The last patient's images are gone before the next one's come.
        window->workspace().step(1);
        QCOMPARE(text("patient"), "Simulated, Case 2");
        QVERIFY(text("caption").isEmpty() && !find<Viewer>("held") && text("trend").isEmpty());
        QVERIFY(find<Viewer>("viewer")->layers().picture.pixels.empty());

        press(Qt::Key_F, Qt::ControlModifier);
        photograph("studies");
        type("provis");
        QVERIFY(settles());
        auto *table = find<QTableView>("studyTable");
        QCOMPARE(table->model()->rowCount(), 1);
        const QPoint row = table->visualRect(table->model()->index(0, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, row);
        QVERIFY(shows([&] { QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, row); }));
        QCOMPARE(text("headline"), "Provisional");
        photograph("provisional");
    }

    void switchingFastNeverPutsOnePatientsResultUnderAnothersName()
    {
        const std::map<QString, QString> results{{"Simulated, Case 2", "No or mild steatosis"},
                                                 {"Simulated, Case 6", "Provisional"},
                                                 {"Simulated, Case 9", "Positive"}};
        window->workspace().import({demoStudy(2), demoStudy(6), demoStudy(9)});
        QTRY_COMPARE_WITH_TIMEOUT(window->workspace().list().rowCount(), 3, 30'000);
        Decoder decoder;
        std::set<QString> seen;
        for (int turn = 0; turn < 60 || seen.size() < 3; ++turn) {
            press(turn % 4 < 2 ? Qt::Key_PageDown : Qt::Key_PageUp);
            QTest::qWait(turn < 60 ? turn * 7 % 50 : 700);
            if (text("headline") != "Scoring…")
                QCOMPARE(text("headline"), results.at(*seen.insert(text("patient")).first));
            const cv::Mat shown = find<Viewer>("viewer")->layers().picture.pixels;
            const Image &own = current().study.images.at(find<ReviewPage>()->place().image);
            QVERIFY(shown.empty() || difference(shown, decoder.frame(own, 0)) == 0);
        }
    }

    void outsideTheDomainTheReaderGradesBeforeSeeingAScore()
    {
        QVERIFY(drop(demoStudy(7)));
        QCOMPARE(text("headline"), "Indeterminate");
        QVERIFY(text("reasons").contains("scan again"));
        photograph("indeterminate");
        press(Qt::Key_2);
        QVERIFY(current().marks.opinion().value().afterModel);

        QVERIFY(drop(demoStudy(8)));
        QCOMPARE(text("headline"), "Grade withheld");
        QVERIFY(text("reasons").contains("calibrate"));
        const QString score = QString::number(current().assessment.score.value(), 'f', 2);
        QVERIFY(!everyText().contains(score));
        photograph("withheld");
        press(Qt::Key_2);
        QVERIFY(current().marks.opinion() == (Opinion{Grade::Moderate, false}));
        QCOMPARE(text("score"), "Uncalibrated score " + score);
        photograph("uncalibrated");
        // Undoing the grade does not make the reader forget the score.
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_3);
        QVERIFY(current().marks.opinion() == (Opinion{Grade::Severe, true}));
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
        click("Yes, one study");
        for (int image = 0; image < 10; ++image)
            press(Qt::Key_D);
        QCOMPARE(current().assessment.score.value(), expected.at("score").get<double>());
        for (const Json &grade :
             {expected.at("candidates").front(), expected.at("candidates").back()})
            QVERIFY(text("headline").toLower().contains(grade.get<std::string>().c_str()));
        QCOMPARE(text("score").startsWith("Most likely: "), expected.at("candidates").size() > 1);
        QVERIFY(
            text("score").contains(QString::number(expected.at("score").get<double>(), 'f', 2)));
        QVERIFY(text("reasons").contains("trained on this patient"));
        // The mean of this patient's rows in models/liver/scores.csv.
        QVERIFY(text("reasons").contains("the score was 0.76"));
        press(Qt::Key_H);
        QVERIFY(settles());
        photograph("real");
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(find<QTextBrowser>("textPage")->toPlainText().contains("Byra"));
        photograph("card", find<QTextBrowser>("textPage")->window());
    }

    void theCalipersOfARealScannerReadWhatItPrints()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(realData("dicom/ultrasound/philips-cx50-palette.dcm")));
        press(Qt::Key_M);
        // Zoomed in on them, as anyone would to place a caliper.
        auto *viewer = find<Viewer>("viewer");
        const QPointF middle = viewer->positionOf({479, 296});
        QWheelEvent wheel(middle, middle, {}, {0, 1700}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewer->findChild<QWidget *>(), &wheel);
        drag({459.5, 290.5}, {498.5, 301.5});
        QCOMPARE(viewer->layers().labels.at(0).text, "10.6 mm");
        photograph("calipers");
    }

    void aNameIsTextEverywhereAndANonLiverIsScoredOnlyIfTheReaderInsists()
    {
        DicomBuilder({640, 480}, "MONOCHROME2")
            .set(DCM_PatientName, "<b>O'Brien</b>")
            .set(DCM_StudyDescription, "<img src=x> %1 &amp;")
            .pixels(Fan().screen(1))
            .save(*scratch / "<i>a");
        QVERIFY(drop(*scratch / "<i>a"));
        QCOMPARE(text("patient"), "<b>O'Brien</b>");
        for (const QLabel *label : window->findChildren<QLabel *>()) {
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
            QVERIFY(!label->toolTip().contains("<b>") && !label->toolTip().contains("<img"));
        }
        QVERIFY(find<Filmstrip>()->item(1)->toolTip().contains("&lt;i&gt;a"));
        QCOMPARE(text("headline"), "Grade withheld");
        QVERIFY(!current().assessment.score);
        photograph("not-liver");
        press(Qt::Key_Q);
        QVERIFY(current().assessment.score && current().assessment.panels.at(0).overruled);
        QCOMPARE(text("headline"), "Grade withheld");
        press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(everyText().contains("<b>O'Brien</b>\n"));
    }

    void aFolderOfPicturesIsQuestioned()
    {
        for (int i = 0; i < 2; ++i)
            scratch->write("in/" + std::to_string(i) + ".png", encoded(".png", Fan().screen(i)));
        QVERIFY(drop(*scratch / "in"));
        click("separate");
        QVERIFY(settles());
        QCOMPARE(window->workspace().list().rowCount(), 2);
        QCOMPARE(text("patient"), "0.png");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(window->workspace().list().rowCount(), 1);
        QCOMPARE(text("patient"), "in");
    }

    void everyKeyIsInAMenu()
    {
        QList<QAction *> inMenus;
        for (const QAction *menu : window->menuBar()->actions())
            inMenus += QMenu::menuInAction(menu)->actions();
        for (QAction *action : window->findChildren<QAction *>())
            QVERIFY2(action->shortcut().isEmpty() || inMenus.contains(action),
                     qPrintable(action->text()));
        press(Qt::Key_Question);
        QVERIFY(find<QTextBrowser>("textPage")->toPlainText().contains("F5"));
        photograph("keys", find<QTextBrowser>("textPage")->window());
    }

    void withoutOpenGlTheProgramSaysWhatToDo()
    {
        QProcess program;
        program.setEnvironment(QProcess::systemEnvironment() << "QT_XCB_GL_INTEGRATION=none");
        program.start(QString::fromStdString(installationFolder() / "bin/sonograde-workstation"),
                      {});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(
            said.append(program.readAllStandardError()).contains("Install the graphics driver"),
            30'000);
        program.kill();
        program.waitForFinished();
    }
};

WINDOW_TEST_MAIN(WindowTest)
#include "WindowTest.moc"
