// A researcher's way from raw exports to a model in use, without a terminal.
#include "core/assessment/Installed.h"
#include "core/jobs/Jobs.h"
#include "core/tasks/samples/Cohorts.h"
#include "tests/support/Research.h"
#include "ui/annotate/GridView.h"
#include "ui/charts/Chart.h"
#include "ui/charts/LearningCurves.h"
#include "ui/present/PresentPage.h"

#include <QListWidget>
#include <QLockFile>
#include <QProgressDialog>
#include <QTabWidget>

#include <csignal>

using namespace sonograde;
using namespace sonograde::test;

class ResearcherTest : public Research
{
    Q_OBJECT

    static constexpr int patients = 20;

    static double fatOf(int patient)
    {
        return std::array{1.0, 18.0, 50.0, 82.0}.at(patient % gradeCount);
    }
    static fs::path writePatients(const fs::path &folder, int first, int count)
    {
        for (int patient = first; patient < first + count; ++patient)
            writeStudy(folder, {5, patient, fatOf(patient)}, std::vector<Shot>(3, {View::D}),
                       SimulatedScanner::C);
        return folder;
    }
    int trueGrade() const
    {
        const Entry entry = window->workspace().store().library().entry(
            session().at(session().position()).subject.study);
        return std::stoi(entry.identity.patientId.substr(6)) % gradeCount;
    }
    void gradeAll(int mistakes) const
    {
        QVERIFY(seesImage());
        while (session().position() < session().count()) {
            QVERIFY(seesImage());
            press(static_cast<Qt::Key>(Qt::Key_0 + (trueGrade() ^ (mistakes-- > 0 ? 1 : 0))));
        }
    }

    void importAndAnnotate()
    {
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(settles());
        photograph("annotate-empty");
        QVERIFY(drop(writePatients(*scratch / "exports", 1, patients)));
        QTRY_VERIFY(text("queueNotice").startsWith("Type your name"));
        fill("reader", "Reader <A>");
        pick("kind", "Viewpoint");
        QVERIFY(seesImage());
        photograph("annotate-view");
        press(Qt::Key_C);
        QCOMPARE(session().position(), 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(session().position() == 0 && session().labelAt(0).empty()
                && text("history").contains("Taken back"));
        press(Qt::Key_G);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_D);
        QVERIFY(text("queueProgress").endsWith("60 of 60"));
        photograph("annotate-grid");
        press(Qt::Key_G);

        pick("kind", "Grade");
        gradeAll(0);
        fill("reader", "Reader B");
        QVERIFY(seesImage());
        QCOMPARE(session().settings().reader, "Reader B");
        QCOMPARE(text("history"), ""); // Blind to the first.
        gradeAll(2);
        pick("queue", "Disagreements");
        QVERIFY(seesImage());
        QCOMPARE(session().count(), 2);
        QVERIFY(text("history").contains("Reader <A>")
                && text("agreement").contains("90.0% of 20. Kappa is 0.9"));
        photograph("adjudicate");
        gradeAll(0);
    }

    void trainAcrossARestart()
    {
        press(Qt::Key_4, Qt::ControlModifier);
        pick("recipe", "Biliary atresia: small");
        click("check");
        QTRY_VERIFY(text("checkNotes").startsWith("No study here has a label"));
        pick("recipe", "Liver fat: quick");
        fill("changes", "pretrained=liver training.folds = 4 training.probe.copies=0");
        fill("modelName", "Our scanner");
        click("check");
        QVERIFY(offers("startTraining"));
        QVERIFY(text("checkOutcome").contains("None: 5 · Mild: 5 · Moderate: 5 · Severe: 5")
                && text("checkOutcome").contains("It will take"));
        QCOMPARE(find<QListWidget>("contactSheet")->count(), 3 * patients);
        photograph("train-check");
        click("startTraining");
        QVERIFY(offers("stopJob"));

        restart();
        qint64 process = 0;
        QString unused;
        QVERIFY(QLockFile(QString::fromStdString(listJobs().at(0).folder + "/.lock"))
                    .getLockInfo(&process, &unused, &unused));
        kill(static_cast<pid_t>(process), SIGKILL);
        QTest::qWait(1500);
        press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY(offers("resumeJob"));
        QVERIFY(text("jobProblem").contains("it was killed"));
        photograph("train-killed");
        click("resumeJob");
        QVERIFY(offers("useModel"));
        QTRY_COMPARE(find<LearningCurves>()->points(), 4);
        QTRY_VERIFY(page("jobResult").contains("AUC"));
        photograph("train-done");
    }

    void evaluateAsTheRunnerDoes()
    {
        const std::string scores = listJobs().at(0).folder + "/scores.csv";
        click("evaluateJob");
        QVERIFY(hasFindings());
        QCOMPARE(jsonOf(*find<FindingsView>()->findings()),
                 run({"evaluate", "liver", scores, "--json"})
                     .json()
                     .patch(R"([{"op": "remove", "path": "/skipped"}])"_json));
        photograph("evaluate-job");
        click("Add the chart to the playlist");

        pick("figure", "Score against");
        const auto point =
            std::get<ScatterPlot>(find<FindingsView>()->figure()->plot).points.back();
        auto *chart = find<Chart>();
        QTest::qWait(100);
        // Its dot is moved a little sideways, so the click sweeps its grade's column.
        for (int shift = -5; shift <= 5 && !window->workspace().busy(); ++shift)
            QTest::mouseClick(
                chart->findChild<QWidget *>(), Qt::LeftButton, {},
                chart->positionOf({point.reference + 0.05 * shift, point.score}).toPoint());
        QVERIFY(settles());
        QCOMPARE(std::stoi(current().identity.patientId.substr(6)) % gradeCount,
                 static_cast<int>(point.reference));
        QCOMPARE(text("headline"), "Grade withheld");
    }

    void useTheModelAndCatchATestOnItsOwnPatients()
    {
        press(Qt::Key_4, Qt::ControlModifier);
        click("useModel");
        QVERIFY(settles());
        QVERIFY(find<QListWidget>("models")->currentItem()->text().contains("IN USE"));
        photograph("models");
        click("testModel");
        QTRY_COMPARE(listJobs().size(), 2U);
        QTRY_VERIFY(text("jobState").contains(QString::fromStdString(listJobs().back().folder)));
        QVERIFY(offers("evaluateJob"));
        click("evaluateJob");
        QTRY_VERIFY(page("findings").startsWith("The model was trained on every one"));

        press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(drop(writePatients(*scratch / "next", 103, 1)));
        QCOMPARE(text("headline"), "Severe steatosis");
        QCOMPARE(current().models.card().name, "Our scanner");
    }

    void calibrateFromAWithheldStudy()
    {
        uninstallModel(installedModels().at(0));
        window->workspace().useModels({});
        QVERIFY(settles());
        QCOMPARE(text("headline"), "Grade withheld");
        click("calibrate");
        QVERIFY(offers("startCalibration"));
        QVERIFY(page("guide").contains("Simulator C") && page("guide").contains("Severe\n5\n0"));
        photograph("calibrate-count", find<QTextBrowser>("guide")->window());
        click("startCalibration");
        QVERIFY(offers("useCalibrated"));
        QVERIFY(page("guide").contains("AUC") && installedModels().empty());
        photograph("calibrate-result", find<QTextBrowser>("guide")->window());
        click("useCalibrated");
        QVERIFY(settles());
        QCOMPARE(text("headline"), "Severe steatosis");
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void fromRawExportsToAModelInUse()
    {
        for (const auto stage :
             {&ResearcherTest::importAndAnnotate, &ResearcherTest::trainAcrossARestart,
              &ResearcherTest::evaluateAsTheRunnerDoes,
              &ResearcherTest::useTheModelAndCatchATestOnItsOwnPatients,
              &ResearcherTest::calibrateFromAWithheldStudy}) {
            (this->*stage)();
            if (QTest::currentTestFailed())
                return;
        }
    }

    void outOfTheBoxItShowsRealResultsAndAThresholdCanBeDragged()
    {
        press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(hasFindings());
        QVERIFY(page("findings").contains("0.963"));
        photograph("evaluate-liver");
        for (const bool cancel : {true, false}) {
            const fs::path place = *scratch / (cancel ? "cancelled" : "saved");
            fs::create_directory(place);
            QTimer user;
            user.callOnTimeout([&] {
                if (const auto *dialog = find<QProgressDialog>();
                    cancel && dialog && dialog->value() > 0)
                    dialog->findChild<QPushButton *>()->click();
            });
            user.start();
            click("Save the report");
            QVERIFY(choose(place));
            QTRY_VERIFY(!find<QProgressDialog>());
            QCOMPARE(std::ranges::any_of(
                         fs::recursive_directory_iterator(place),
                         [](const fs::path &file) { return file.filename() == "report.pdf"; }),
                     !cancel);
            QCOMPARE(fs::is_empty(place), cancel);
        }
        find<QListWidget>("sources")->setCurrentRow(3);
        QVERIFY(hasFindings());
        QVERIFY(page("findings").contains("Simulator A − Simulator B"));
        photograph("evaluate-scanners");
        click("Add the chart to the playlist");

        // Three of four positives, and one of four negatives, lie above 4.5.
        click("Open a table");
        QVERIFY(choose(scratch->write(
            "own.csv",
            "A title\nMarker;Truth\n1;no\n2;no\n3;yes\n4;no\n5;yes\n6;yes\n7;no\n8;yes\n")));
        QVERIFY(hasFindings());
        QTest::qWait(100);
        auto *chart = find<Chart>();
        QWidget *plot = chart->findChild<QWidget *>();
        QTest::mousePress(plot, Qt::LeftButton, {}, chart->positionOf({70, 98}).toPoint());
        QTest::mouseRelease(plot, Qt::LeftButton, {}, chart->positionOf({24, 77}).toPoint());
        QTRY_VERIFY(text("readout").startsWith("Positive from 4.5\nSensitivity 75.0% (19.4"));
        photograph("evaluate-own");

        press(Qt::Key_F5);
        QTRY_VERIFY(qobject_cast<SlideShow *>(QApplication::activeModalWidget()));
        photograph("slide-chart", QApplication::activeModalWidget());
    }
};

WINDOW_TEST_MAIN(ResearcherTest)
#include "ResearcherTest.moc"
