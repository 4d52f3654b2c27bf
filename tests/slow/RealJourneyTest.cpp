// The researcher's journey on the public biopsy cohort, with the bundled model's own recipe.
#include "core/jobs/Jobs.h"
#include "tests/support/Research.h"

#include <QElapsedTimer>
#include <QTabWidget>

using namespace sonograde;
using namespace sonograde::test;

class RealJourneyTest : public Research
{
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void theBiopsyCohortGivesTheBundledModelsAccuracy()
    {
        NEEDS_REAL_DATA();
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(drop(realData("liver-biopsy/manifest.csv")));
        QCOMPARE(window->workspace().list().rowCount(), 55);
        fill("reader", "Test");
        for (int image = 0; image < 12; ++image) {
            QVERIFY(seesImage());
            press(Qt::Key_Q);
        }
        QVERIFY(seesImage());
        photograph("real-annotate");
        press(Qt::Key_G);
        QTest::qWait(1000);
        photograph("real-grid");

        press(Qt::Key_4, Qt::ControlModifier);
        click("check");
        QVERIFY(offers("startTraining"));
        photograph("real-check");
        QElapsedTimer clock;
        clock.start();
        qInfo() << text("checkOutcome");
        click("startTraining");
        QVERIFY(offers("stopJob"));
        restart();
        press(Qt::Key_4, Qt::ControlModifier);
        find<QTabWidget>()->setCurrentIndex(1);
        QVERIFY(offers("useModel"));
        qInfo("It took %lld s", clock.elapsed() / 1000);
        photograph("real-trained");
        click("evaluateJob");
        QVERIFY(hasFindings());
        photograph("real-evaluate");
        const Card card = readCard(listJobs().at(0).folder + "/model");
        COMPARE_NEAR(card.results.thresholds.at(0).auc,
                     readCard(findModel("liver")).results.thresholds.at(0).auc, 0.01);

        press(Qt::Key_4, Qt::ControlModifier);
        click("useModel");
        QVERIFY(settles());
        window->workspace().setCurrent(26);
        press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(settles());
        QCOMPARE(text("headline"), "Severe steatosis");
        photograph("real-used");
    }
};

WINDOW_TEST_MAIN(RealJourneyTest)
#include "RealJourneyTest.moc"
