#include "core/files/Places.h"
#include "tests/support/Support.h"
#include "ui/studies/StudyList.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>

using namespace sonograde;
using namespace sonograde::test;

class StudiesTest : public QObject
{
    Q_OBJECT

    static fs::path demoStudy(int number)
    {
        return bundledFolder("demo") / "studies" / ("SIM-0-00" + std::to_string(number));
    }
    static bool settles(const Workspace &workspace)
    {
        return QTest::qWaitFor([&] { return !workspace.busy(); }, 60'000);
    }

private slots:
    void aCancelledTaskNeverAnswersEvenIfItHadFinished()
    {
        Worker worker;
        QSemaphore finished;
        QList<int> answers;
        const auto run = [&](int value) {
            worker.run(
                [&, value](Decoder &, const Progress &) {
                    finished.release();
                    return value;
                },
                [&](int answer) { answers += answer; }, {});
        };
        run(1);
        run(2);
        finished.acquire(2); // The first answer is now waiting in this thread's queue.
        worker.cancel();
        run(3);
        QTRY_COMPARE(answers, QList{3});
    }

    void studiesAreListedOnceAndScoredOffThisThread()
    {
        Workspace workspace;
        StudyList list(workspace, nullptr);
        const QAbstractItemModelTester tester(&list);
        workspace.open({demoStudy(6), demoStudy(2)});
        QVERIFY(workspace.busy() && workspace.count() == 0);
        workspace.open({demoStudy(2)});
        QVERIFY(settles(workspace));
        QCOMPARE(list.rowCount(), 2);
        QCOMPARE(workspace.currentIndex(), 1);
        QVERIFY(list.index(0, StudyList::Result).data().toString().startsWith("Provisional"));
        QVERIFY(list.index(1, StudyList::Result).data().toString().endsWith("simulated"));
    }

    void undoingAnEditShowsTheStudyThatItChanges()
    {
        Workspace workspace;
        workspace.open({demoStudy(6), demoStudy(2)});
        QVERIFY(settles(workspace));
        const auto before = workspace.at(0).assessment.score;
        workspace.choose({0}, Choice::Exclude);
        QCOMPARE_NE(workspace.at(0).assessment.score, before);
        workspace.setCurrent(1);
        workspace.undoStack().undo();
        QCOMPARE(workspace.currentIndex(), 0);
        QCOMPARE(workspace.at(0).assessment.score, before);
    }

    void anotherModelKeepsTheReadersViews()
    {
        Workspace workspace;
        workspace.open({demoStudy(6)});
        QVERIFY(settles(workspace));
        workspace.assignView({1}, View::F);
        std::optional<Reason> failure;
        connect(&workspace, &Workspace::failed, this,
                [&](const Reason &reason) { failure = reason; });
        workspace.useModel("no such model");
        QCOMPARE(failure.value().code, Code::UnknownModel);
        workspace.useModel("liver");
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.at(0).scored.panels.at(1).view, View::F);
        QCOMPARE(workspace.at(0).assessment.status, Status::Withheld);
    }

    void aResultIsNeverShownForABoxThatHasSinceMoved()
    {
        Workspace workspace;
        workspace.open({demoStudy(9)});
        QVERIFY(settles(workspace));
        const Assessment before = workspace.at(0).assessment;
        QCOMPARE(before.vote.value().images, 3);
        workspace.setBox(0, Box{200, 200, 150, 120});
        workspace.setBox(0, std::nullopt);
        QVERIFY(!workspace.at(0).showsScores());
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.at(0).assessment.vote.value().images, 2);
        workspace.undoStack().setIndex(0);
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.at(0).assessment.score, before.score);
        workspace.setTask(Task::Liver);
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.at(0).assessment.reasons.at(0).code, Code::AgeOutsideCard);
    }

    void moreFilesOfAnOpenStudyJoinIt()
    {
        Workspace workspace;
        workspace.open({demoStudy(6) / "05.dcm"});
        QVERIFY(settles(workspace));
        workspace.choose({0}, Choice::Exclude);
        workspace.open({demoStudy(6)});
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.count(), 1);
        QCOMPARE(workspace.at(0).scored.panels.size(), 6U);
        QCOMPARE(workspace.at(0).scored.panels[0].choice, Choice::Exclude);
    }

    void closingDuringWorkLeavesNothingBehind()
    {
        Workspace workspace;
        workspace.open({demoStudy(1)});
        QTRY_COMPARE(workspace.count(), 1);
        workspace.closeAll();
        workspace.open({demoStudy(6)});
        QVERIFY(settles(workspace));
        QCOMPARE(workspace.count(), 1);
        QCOMPARE(workspace.at(0).scored.panels.size(), 6U);
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "StudiesTest.moc"
