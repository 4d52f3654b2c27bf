// From an empty window to a real study, by way of the public cohorts.
#include "core/tasks/Tasks.h"
#include "tests/support/Publisher.h"
#include "tests/support/Research.h"

#include <QMessageBox>

using namespace sonograde;
using namespace sonograde::test;

class NewcomerTest : public Research
{
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void theEmptyPageLeadsToTheLiversEachAStudyWithItsBiopsy()
    {
        const Publisher publisher;
        photograph("empty");
        click("Get public cases");
        QVERIFY(offers("getLivers"));
        QVERIFY(everyText().contains("CC BY 4.0") && everyText().contains("MIT"));
        photograph("public-cohorts", QApplication::activeModalWidget());
        click("getLivers");

        // These are not the published bytes, and nothing is imported until that is accepted.
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QMessageBox *>(QApplication::activeModalWidget()),
                                 30'000);
        QVERIFY(everyText().contains(QString::fromStdString(publisher.liverChecksum())));
        QCOMPARE(window->workspace().list().rowCount(), 0);
        click("Use it anyway");
        QTRY_COMPARE_WITH_TIMEOUT(window->workspace().list().rowCount(), Publisher::livers, 30'000);
        QVERIFY(settles());
        photograph("public-cohorts-imported");

        window->workspace().setCurrent(window->workspace().list().entries().front().id);
        QVERIFY(settles());
        QCOMPARE(current().scored.panels.size(), 3U);
        QCOMPARE(current().scored.panels.front().view, View::Lkc);
    }

    void anInfantIsScoredWithoutBoxingIt()
    {
        const Publisher publisher;
        click("Get public cases");
        QVERIFY(offers("getInfants"));
        click("getInfants");
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QMessageBox *>(QApplication::activeModalWidget()),
                                 30'000);
        click("Use it anyway");
        QTRY_VERIFY_WITH_TIMEOUT(window->workspace().list().rowCount() > 0, 30'000);
        QVERIFY(settles());
        QCOMPARE(window->workspace().list().entries().front().state, ReviewState::New);
        window->workspace().setCurrent(window->workspace().list().entries().front().id);
        QVERIFY(settles());
        QVERIFY(current().marks.task == gallbladderTask && current().assessment.score);
    }
};

WINDOW_TEST_MAIN(NewcomerTest)
#include "NewcomerTest.moc"
