#include "core/files/Places.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Support.h"
#include "ui/studies/Workspace.h"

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
    bool settles() const
    {
        return QTest::qWaitFor([&] { return m_workspace->settled(); }, 60'000);
    }
    bool import(const std::vector<fs::path> &paths)
    {
        m_workspace->import(paths);
        return settles();
    }
    void exclude(Place place)
    {
        m_workspace->edit({}, [&](Marks &marks) { marks.choices()[place] = Choice::Exclude; });
    }
    const Case &current() const { return *m_workspace->current(); }
    QString listed(int row) const
    {
        return m_workspace->list().index(row, static_cast<int>(SortKey::Result)).data().toString();
    }

    std::optional<Scratch> m_scratch;
    std::unique_ptr<Workspace> m_workspace;

private slots:
    void init() { m_workspace = std::make_unique<Workspace>(m_scratch.emplace() / "library"); }

    void cleanup() { m_workspace.reset(); }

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
        const QAbstractItemModelTester tester(&m_workspace->list());
        m_workspace->import({demoStudy(6), demoStudy(2)});
        QVERIFY(m_workspace->busy() && !m_workspace->current());
        QVERIFY(import({demoStudy(2)}));
        QCOMPARE(m_workspace->list().rowCount(), 2);
        QCOMPARE(current().identity.patientId, "SIM-0-002");
        QVERIFY(listed(0).startsWith("Provisional"));
        QVERIFY(listed(1).startsWith("None") && listed(1).endsWith("simulated"));
    }

    void undoingAnEditShowsTheStudyThatItChanges()
    {
        QVERIFY(import({demoStudy(6), demoStudy(2)}));
        const auto before = current().assessment.score;
        m_workspace->edit({}, [](Marks &marks) { marks.reviewed = true; });
        exclude({0});
        QCOMPARE_NE(current().assessment.score, before);
        QVERIFY(!current().marks.reviewed);
        m_workspace->step(1);
        m_workspace->undoStack().undo();
        QCOMPARE(current().id, 1);
        QCOMPARE(current().assessment.score, before);
        QVERIFY(settles());
        const Entry stored = m_workspace->store().library().entry(1);
        QVERIFY(stored.result.value().score == before && stored.state == ReviewState::Reviewed);
    }

    void aStudyThatLeavesTheFilteredListHandsOnToTheNext()
    {
        QVERIFY(import({demoStudy(9), demoStudy(6), demoStudy(6).replace_filename("SIM-0-010")}));
        m_workspace->list().setSearch({.state = ReviewState::New});
        m_workspace->edit({}, [](Marks &marks) { marks.reviewed = true; });
        QVERIFY(settles());
        m_workspace->step(1);
        QCOMPARE(current().id, 2);
        m_workspace->setRemoved({2}, true);
        QVERIFY(settles() && !m_workspace->current());
        QCOMPARE(m_workspace->list().rowCount(), 1);
        m_workspace->undoStack().undo();
        QTRY_COMPARE(m_workspace->list().rowCount(), 2);
    }

    void anotherModelKeepsTheReadersViews()
    {
        QVERIFY(import({demoStudy(6)}));
        m_workspace->edit({}, [](Marks &marks) { marks.views[{1}] = View::F; });
        m_workspace->useModels({{liverTask, "liver"}});
        QVERIFY(settles());
        QCOMPARE(current().scored.panels.at(1).view, View::F);
        QCOMPARE(m_workspace->store().library().entry(1).result.value().model, "liver");
        QCOMPARE(listed(0), "Grade withheld · simulated");
    }

    void aStoredMarkReachesTheOpenStudyThoughAnotherWriteWasWaiting()
    {
        QVERIFY(import({demoStudy(6)}));
        Marks marked;
        marked.textOverScan[1] = true;
        m_workspace->store().write([=](Library &library) { library.changeMarks(1, {}, marked); });
        m_workspace->store().write([](Library &) {});
        QVERIFY(settles());
        QVERIFY(current().marks.textOverScan.contains(1));
    }

    void aResultIsNeverShownForABoxThatHasSinceMoved()
    {
        QVERIFY(import({demoStudy(9)}));
        const Assessment before = current().assessment;
        QCOMPARE(before.vote.value().images, 3);
        for (const auto &box : {std::optional(Box{200, 200, 150, 120}), std::optional<Box>()})
            m_workspace->edit({}, [&](Marks &marks) { marks.boxes[{0, 0}] = box; });
        QVERIFY(!current().showsScores() && !current().result);
        QVERIFY(settles());
        QCOMPARE(current().assessment.vote.value().images, 2);
        m_workspace->undoStack().setIndex(0);
        QVERIFY(settles());
        QCOMPARE(current().assessment.score, before.score);
        m_workspace->edit({}, [](Marks &marks) { marks.task = liverTask; });
        QVERIFY(settles());
        QCOMPARE(current().assessment.reasons.at(0).code, Code::AgeOutsideCard);
    }

    void moreFilesOfTheCurrentStudyJoinIt()
    {
        QVERIFY(import({demoStudy(6) / "05.dcm"}));
        exclude({0});
        QVERIFY(import({demoStudy(6)}));
        QCOMPARE(m_workspace->list().rowCount(), 1);
        QCOMPARE(current().scored.panels.size(), 6U);
        QCOMPARE(current().scored.panels[0].choice, Choice::Exclude);
    }

    void anEditJustBeforeClosingIsStored()
    {
        m_workspace->import({demoStudy(1)});
        QTRY_VERIFY(m_workspace->current());
        for (int image = 0; image < 10; ++image)
            exclude({image});
        m_workspace.reset();
        QCOMPARE(Library(*m_scratch / "library").record(1).marks.beamChoices.size(), 10U);
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "StudiesTest.moc"
