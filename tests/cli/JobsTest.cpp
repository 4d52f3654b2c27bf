// Training as the runner does it: the papers' recipes, jobs, and experiments.
#include "core/base/Events.h"
#include "core/nn/Safetensors.h"
#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"

#include <sys/resource.h>

#include <csignal>
#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

Json statusOf(const Words &command)
{
    return run(Words{"jobs"} + command + Words{"--json"}).json().at("jobs").back();
}

std::ptrdiff_t epochsIn(const fs::path &job)
{
    return std::ranges::count(readEvents(job), "epoch", [](const Json &event) {
        return event.at("event").get<std::string>();
    });
}

} // namespace

class JobsTest : public QObject
{
    Q_OBJECT

    Scratch m_data;
    fs::path m_livers = writeBrightnessCohort(m_data / "livers", 12);
    fs::path m_infants = writeCroppedInfants(m_data / "infants", 24);

private slots:
    void lisRecipeRunsEndToEndAndItsPackTrainsWithLibTorchAlone()
    {
        const Scratch scratch;
        const Run training = run(tiny({"train", "li-steatosis"}, m_livers, scratch / "job", 3));
        QVERIFY2(training.status == 0, training.err.c_str());
        QCOMPARE(training.json().at("card").at("training").at("patients"), 12);
        const Json study = run({"score", m_data / "livers/0.png", "--model", scratch / "job/model",
                                "--overrule", "--json"})
                               .json();
        QVERIFY(study.at("studies").at(0).at("score").is_number());

        const Words bare{scratch / "job/pack",
                         scratch / "job/model/recipe.json",
                         "--out",
                         scratch / "fit",
                         "--device",
                         "cpu"};
        COMPARE_NEAR(run(bare, "sonograde-fit").json().at("scores").at(5).get<double>(),
                     readTable(scratch / "job/scores.csv", "file").number(5, "score").value(),
                     1e-6);
        const Json check = run(bare + Words{"--check", "16"}, "sonograde-fit").json();
        QCOMPARE(check.at("agrees"), true);
        QCOMPARE_GT(check.at("bfloat16").at("gradients").get<double>(),
                    0); // So it really was reduced.
    }

    void zhousRecipeLearnsAnEnsembleThatVotes()
    {
        const Scratch scratch;
        const Run training =
            run(tiny({"train", "zhou-atresia", "--set", "training.reserve_one_in=4"}, m_infants,
                     scratch / "job", 8));
        QVERIFY2(training.status == 0, training.err.c_str());
        const Json card = training.json().at("card");
        QCOMPARE(card.at("members").size(), 3U);
        QCOMPARE(card.at("training").at("reserved_patients"), 6);
        QCOMPARE_GT(card.at("results").at("binary").at(1).at("auc").get<double>(), 0.9);

        // What training says of a reserved image is what the finished model says of it.
        QCOMPARE(run({"predict", "--model", scratch / "job", "--manifest", m_infants, "--out",
                      scratch / "p.csv"})
                     .status,
                 1);
        QCOMPARE(run({"predict", "--model", scratch / "job", "--manifest", m_infants, "--cropped",
                      "--out", scratch / "p.csv"})
                     .status,
                 0);
        const Table trained = readTable(scratch / "job/scores.csv", "file");
        const Table predicted = readTable(scratch / "p.csv", "file");
        for (std::size_t row = 0; row < trained.size(); ++row) {
            const std::string fold = trained.text(row, "fold");
            const std::string column =
                fold == "reserved" ? "score" : std::format("member_{}", std::stoi(fold) + 1);
            COMPARE_NEAR(predicted.number(row, column).value(),
                         trained.number(row, "score").value(), 1e-4);
        }
    }

    void lisFilterIsSetAt95PercentSpecificityAndCleansACohort()
    {
        const Scratch scratch;
        const Run training =
            run(tiny({"train", "li-qualifying", "--set", "training.tuning.learning_rate=0.05"},
                     m_livers, scratch / "job", 30));
        QVERIFY2(training.status == 0, training.err.c_str());
        const Table scores = readTable(scratch / "job/scores.csv", "file");
        for (std::size_t row = 0; row < scores.size();
             ++row) { // With twelve negatives, 95% is all.
            if (scores.text(row, "qualifying") == "no")
                QCOMPARE_LT(scores.number(row, "score").value(),
                            training.json().at("card").at("cutoffs").at(0).get<double>());
        }
        const Json cleaned = run({"filter", "--model", scratch / "job", "--manifest", m_livers,
                                  "--out", scratch / "clean.csv", "--json"})
                                 .json();
        const Table kept = readTable(scratch / "clean.csv", "file");
        const Table dropped = readTable(scratch / "clean-dropped.csv", "file");
        QCOMPARE(kept.size() + dropped.size(), 24U);
        QCOMPARE(kept.text(kept.size() - 1, "qualifying"), "yes");
        QVERIFY(fs::exists(scratch / kept.text(0, "file")));
        QCOMPARE(dropped.text(0, "qualifying") + ' ' + dropped.text(0, "reason"), "no not-liver");
        QCOMPARE_GT(cv::imread(cleaned.at("contact_sheet")).rows, 400);
    }

    void aJobKilledAgainAndAgainEndsAsOneLeftAlone()
    {
        const Scratch scratch;
        const auto command = [&](const char *job) {
            return tiny({"train", "zhou-atresia", "--resume", "--set", "training.tuning.repeats=2"},
                        m_infants, scratch / job, 10);
        };
        for (const int epochs : {0, 2, 10, 15, 30}) {
            QProcess process;
            start(process, command("killed"));
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return fs::exists(scratch / "killed/events.jsonl")
                           && epochsIn(scratch / "killed") >= epochs;
                },
                60'000));
            process.kill();
            QVERIFY(process.waitForFinished());
        }
        QVERIFY(!fs::exists(scratch / "killed/model/model.json"));
        QCOMPARE(statusOf({"show", scratch / "killed"}).at("state"), "interrupted");
        QCOMPARE(statusOf({"resume", scratch / "killed", "--wait"}).at("state"), "finished");
        QCOMPARE(run(command("alone")).status, 0);
        QCOMPARE(readFile(scratch / "killed/model/model.json"),
                 readFile(scratch / "alone/model/model.json"));
    }

    void aBackgroundJobIsListedStoppedAndResumed()
    {
        const Scratch scratch;
        const Words command =
            tiny({"train", "zhou-atresia", "--background"}, m_infants, scratch / "job", 5000);
        const Json started = run(command).json().at("jobs").at(0);
        QCOMPARE(started.at("state"), "running");
        const std::string number = statusOf({}).at("number").dump();
        QVERIFY(run(command + Words{"--resume"}).err.find("Another process") != std::string::npos);
        QTRY_VERIFY_WITH_TIMEOUT(epochsIn(scratch / "job") > 0, 60'000);
        QCOMPARE(statusOf({"stop", number}).at("state"), "stopped");

        const auto before = epochsIn(scratch / "job");
        QCOMPARE(statusOf({"resume", number}).at("state"), "running");
        QTRY_VERIFY_WITH_TIMEOUT(epochsIn(scratch / "job") > before, 60'000);
        QCOMPARE(statusOf({"stop", scratch / "job"}).at("state"), "stopped");
        const std::vector<Json> events = readEvents(scratch / "job");
        QCOMPARE(events.at(events.size() - 2).at("epoch"),
                 epochsIn(scratch / "job")); // None was repeated.
        QCOMPARE(run({"jobs", "stop", number}).status, 1);
        QCOMPARE(run({"jobs", "show", "9999"}).status, 1);
    }

    void queuedJobsRunOneAfterAnotherAndCanBeStoppedWhileTheyWait()
    {
        const Scratch scratch;
        const auto queue = [&](const char *name, int epochs) {
            return run(tiny({"train", "zhou-atresia", "--background", "--queue"}, m_infants,
                            scratch / name, epochs))
                .status;
        };
        QCOMPARE(queue("first", 5000) + queue("second", 5000) + queue("third", 1), 0);
        QTRY_VERIFY_WITH_TIMEOUT(epochsIn(scratch / "first") > 0, 120'000);
        QCOMPARE(statusOf({"show", scratch / "third"}).at("state"), "queued");
        QCOMPARE(statusOf({"stop", scratch / "second"}).at("state"), "stopped");
        QCOMPARE(epochsIn(scratch / "second") + epochsIn(scratch / "third"), 0);
        QCOMPARE(statusOf({"stop", scratch / "first"}).at("state"), "stopped");
        QCOMPARE(statusOf({"show", scratch / "third", "--wait"}).at("state"), "finished");
    }

    void anEvaluationLeavesOutThePatientsThatTheModelWasTrainedOn()
    {
        const Scratch scratch;
        QCOMPARE(run(tiny({"train", "zhou-atresia"}, m_infants, scratch / "job", 1)).status, 0);
        // The same 24 infants under any names, and 9 more.
        const fs::path more = writeCroppedInfants(scratch / "more", 33);
        QCOMPARE(run({"validate", "--model", scratch / "job", "--manifest", more, "--out",
                      scratch / "test"})
                     .status,
                 0);
        const Json found = run({"evaluate", "roc", scratch / "test/scores.csv", "--truth",
                                "biliary_atresia", "--score", "score", "--by", "patient", "--json"})
                               .json();
        QCOMPARE(found.at("curves").at(0).at("n"), 9);
        QCOMPARE(found.at("notes").back().at("code"), "trained-on-left-out");
    }

    void resumingAJobThatDidItsOneFoldFinishesTheRest()
    {
        const Scratch scratch;
        QCOMPARE(run(tiny({"train", "zhou-atresia", "--fold", "1"}, m_infants, scratch / "job", 1))
                     .status,
                 0);
        QCOMPARE(statusOf({"resume", scratch / "job", "--wait"}).at("state"), "finished");
    }

    void aFullDiskOrADivergingLossKeepsTheLastCheckpoint()
    {
        const Scratch scratch;
        const Words command =
            tiny({"train", "zhou-atresia", "--resume"}, m_infants, scratch / "job", 5000)
            + Words{"--set", "network.width=48"};
        QProcess first;
        start(first, command);
        QTRY_VERIFY_WITH_TIMEOUT(epochsIn(scratch / "job") > 0, 60'000);
        first.terminate();
        QVERIFY(first.waitForFinished());
        QCOMPARE(statusOf({"show", scratch / "job"}).at("state"), "stopped");
        const std::string checkpoint = readFile(scratch / "job/folds/0.checkpoint");

        // No file may grow as large as a checkpoint, which is how a full disk fails too.
        QProcess cramped;
        cramped.setChildProcessModifier(
            [limit = rlimit{checkpoint.size() / 2, checkpoint.size() / 2}] {
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &limit);
            });
        start(cramped, command);
        QVERIFY(cramped.waitForFinished(60'000));
        QCOMPARE(cramped.exitCode(), 1);
        QVERIFY(statusOf({"show", scratch / "job"})
                    .at("message")
                    .get<std::string>()
                    .find("0.checkpoint cannot be written")
                != std::string::npos);
        QCOMPARE(readFile(scratch / "job/folds/0.checkpoint"), checkpoint);

        const Run wild =
            run(tiny({"train", "zhou-atresia", "--set", "training.tuning.learning_rate=1e30"},
                     m_infants, scratch / "wild", 3));
        QVERIFY(wild.err.find("learning_rate") != std::string::npos);
        QCOMPARE(statusOf({"show", scratch / "wild"}).at("failure"), "diverged");
    }

    void ensemblesAndBackbonesAreComparedOnPatientsThatNoneSaw()
    {
        const Scratch scratch;
        const Words command = tiny({"compare", "zhou-atresia", "--backbones",
                                    "resnet18,densenet201", "--schemes", "2-fold", "--mixed"},
                                   m_infants, scratch / "job", 1);
        const Run result = run(command);
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(result.json().at("accuracy").at(3).at("by"), "mixed_2-all");
        QVERIFY(fs::exists(scratch / "job/report/report.pdf"));
        const Json members =
            readJson(scratch / "job/trials/mixed_2-fold/model/model.json").at("members");
        QCOMPARE(members.at(1).at("network").at("architecture"), "densenet201");
        const Table tested = readTable(scratch / "job/scores.csv", "file");
        const std::string training = readFile(scratch / "job/trials/mixed_2-all/training.csv");
        QCOMPARE(tested.size(), 10U);
        for (std::size_t row = 0; row < tested.size(); ++row)
            QVERIFY(training.find(',' + tested.text(row, "patient") + ',') == std::string::npos);
        QVERIFY(run(command + Words{"--force", "--test", m_infants})
                    .err.find("Test only on other patients")
                != std::string::npos);
    }

    void aPatientUnderBothConditionsIsNeverTrainedOnForEither()
    {
        const Scratch scratch;
        const Run result =
            run(tiny({"transfer", "zhou-atresia", "--by", "probe"}, m_infants, scratch / "job", 1));
        QVERIFY2(result.status == 0, result.err.c_str());
        // Of 48 images, 23 and 25 are of each probe. The first patient has one of each.
        QCOMPARE(result.json().at("conditions"),
                 Json::parse(R"([{"tested_on": "high", "training": 24, "test": 23},
                                                                  {"tested_on": "low", "training": 22, "test": 25}])"));
        QCOMPARE(result.json().at("subgroups_vote").at(1).at("n"), 13);
    }

    void calibrationKeepsTheBackboneAndSaysHowManyMoreItNeeds()
    {
        const Scratch scratch;
        QCOMPARE(run(tiny({"train", "li-steatosis"}, m_livers, scratch / "base", 1)).status, 0);
        const auto calibrate = [&](const fs::path &manifest) {
            return run({"calibrate", "--model", scratch / "base", "--manifest", manifest, "--out",
                        scratch / "site", "--json"});
        };
        // The first twelve patients are those that the base has learnt from.
        const auto others = [&](const char *name, int patients) {
            const fs::path file = writeBrightnessCohort(scratch / name, 12 + patients);
            std::vector<std::size_t> rows(2UL * patients);
            std::iota(rows.begin(), rows.end(), 24);
            writeTable(file, readTable(file, "file").subset(rows));
            return file;
        };
        const Run known = calibrate(writeBrightnessCohort(scratch / "known", 20));
        QVERIFY2(known.status == 1
                     && known.err.find("already learnt from 24 of") != std::string::npos,
                 known.err.c_str());
        fs::remove_all(scratch / "site");
        const Run few = calibrate(others("few", 18));
        QVERIFY2(few.status == 1
                     && few.err.find("Still needed: 1 moderate, 1 severe.") != std::string::npos,
                 few.err.c_str());
        const Json card = calibrate(others("enough", 20)).json().at("card");
        QCOMPARE_GT(card.at("results").at("exact_grade").get<double>(), 0.7);
        QVERIFY(card.at("repeatability_sd").is_number());
        const auto stem = [&](const char *job) {
            return readSafetensors(scratch / job / "model/network.safetensors")
                .at("conv1.weight")
                .bytes;
        };
        QCOMPARE(stem("site"), stem("base"));
        // Only the site model's head has seen these, and calibrating again replaces that.
        QCOMPARE(run({"calibrate", "--model", scratch / "site", "--manifest",
                      scratch / "enough/manifest.csv", "--out", scratch / "again"})
                     .status,
                 0);
    }

    void cudaIsUsedOrRefusedPlainly()
    {
        const Run result = run({"train", "liver", "--manifest", m_livers, "--set",
                                "training.folds=3", "--check", "--device", "cuda", "--json"});
        if (result.status == 0)
            QVERIFY(!result.json().at("device").get<std::string>().starts_with("CPU"));
        else
            QVERIFY2(result.status == 1 && result.err.find("--device cpu") != std::string::npos,
                     result.err.c_str());
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "JobsTest.moc"
