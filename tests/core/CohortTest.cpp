#include "core/cohort/Calibration.h"
#include "core/cohort/Prediction.h"
#include "core/cohort/Training.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Tasks.h"
#include "core/tasks/liver/LiverTask.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

class CohortTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Manifest manifestOf(const std::string &text) const
    {
        return readManifest(m_scratch.write("m.csv", text));
    }

    static TrainingRequest requestIn(const Scratch &scratch)
    {
        return {loadRecipe("liver", tinyNetwork()), writeBrightnessCohort(scratch / "data", 12),
                scratch / "job"};
    }

private slots:
    void gradesComeFromWordsNumbersOrHistology()
    {
        std::vector<int> grades;
        const Manifest manifest = manifestOf(
            "file,patient,grade,fat_percent,reference\na,1,Severe,,\nb,2,2.0,,\nc,3,,4.9,"
            "histology\n"
            "d,4,,5,histology\ne,5,,33%,Histology\nf,6,,66,histology\ng,7,none,50,pdff\n");
        std::ranges::transform(requireLabels(manifest, liverTask), std::back_inserter(grades),
                               &Label::value);
        QCOMPARE(grades, std::vector({3, 2, 0, 1, 2, 3, 0}));
    }

    void labelsThatCannotBeTrustedAreRefused()
    {
        const auto error = [this](const char *text, Purpose purpose = liverTask) {
            return errorOf([&] { requireLabels(manifestOf(text), purpose); });
        };
        QCOMPARE(error("file,grade\na,1"), "table-missing-column");
        QCOMPARE(error("file,patient,grade\na,,1"), "table-bad-value");
        QCOMPARE(error("file,patient,grade\na,1,4"), "table-bad-value");
        QCOMPARE(error("file,patient,grade,view\na,1,1,g"), "table-bad-value");
        QCOMPARE(error("file,patient,fat_percent,reference\na,1,20,pdff"), "no-label");
        QCOMPARE(error("file,patient,grade,reference\na,1,1,reader-after-model"),
                 "label-after-model");
        QCOMPARE(error("file,patient,grade\na,P1,1\nb,p1 ,2"), "conflicting-labels");
        QCOMPARE(error("file,patient,study,grade\na,P1,2020,1\nb,P1,2024,2"), "none");
        QCOMPARE(error("file,patient,grade\na,1,positive"), "table-bad-value");
        QCOMPARE(error("file,patient,study,biliary_atresia\na,1,1,yes\nb,1,2,no", gallbladderTask),
                 "conflicting-labels");
        QCOMPARE(error("file,patient,biliary_atresia\na,1,", gallbladderTask), "table-bad-value");
        QCOMPARE(
            error(
                "file,patient,biliary_atresia,box_x,box_y,box_width,box_height\na,1,1,.1,.2,.5,.4",
                gallbladderTask),
            "table-bad-value");
        QCOMPARE(error("file,patient,view\na,1,LKC", ModelRole::Viewpoint), "table-bad-value");
    }

    void lisRecipeHasTheSettingsOfTable5()
    {
        const Recipe recipe = loadRecipe("li-steatosis");
        const Tuning tuning = recipe.training.tuning.value();
        const Augmentation &changes = recipe.training.augmentation;
        QCOMPARE(recipe.network.depths(), std::vector({2, 2, 2, 2}));
        QCOMPARE(std::tie(recipe.network.inputSize, tuning.epochs, tuning.batchSize,
                          tuning.rollingEpochs),
                 std::tuple(256, 120, 32, 5));
        QCOMPARE(std::tie(tuning.optimiser, tuning.learningRate, tuning.weightDecay),
                 std::tuple(Optimiser::Sgd, 0.0005, 0.0001));
        QCOMPARE(std::tie(changes.noise, changes.jitter, changes.rotationDegrees, changes.scaling,
                          changes.probability),
                 std::tuple(0.01, 0.2, 10.0, 0.1, 0.5));
    }

    void theOtherRecipesHaveThePapersSettings()
    {
        const Recipe zhou = loadRecipe("zhou-atresia");
        const Tuning note3 = zhou.training.tuning.value();
        QCOMPARE(std::tie(zhou.network.architecture, zhou.network.inputSize, zhou.network.outputs,
                          zhou.training.folds, zhou.training.ensemble),
                 std::tuple(Architecture::SeResNet152, 224, 1, 5, Ensemble::Folds));
        QCOMPARE(std::tie(note3.epochs, note3.batchSize, note3.repeats, note3.stepEpochs),
                 std::tuple(210, 16, 6, 35));
        QCOMPARE(
            std::tie(note3.learningRate, note3.dropout, note3.positiveWeight, note3.weightDecay),
            std::tuple(0.01, 0.2, 5.0, 5e-4));
        const Recipe li = loadRecipe("li-qualifying");
        const Tuning table4 = li.training.tuning.value();
        QCOMPARE(std::tie(li.network.inputSize, table4.epochs, table4.batchSize,
                          table4.learningRate, table4.weightDecay),
                 std::tuple(256, 100, 16, 0.0001, 0.0005));
        QCOMPARE(li.thresholds.specificity, 0.95);
    }

    void aCohortIsCheckedBeforeAnyFolderIsMade()
    {
        const Scratch scratch;
        const fs::path manifest = writeCroppedInfants(scratch / "data", 12);
        TrainingRequest request{loadRecipe("zhou-atresia", tinyNetwork()), manifest,
                                scratch / "job"};
        const auto error = [&] { return errorOf([&] { trainCohort(request, {}); }); };
        request.recipe.training.folds = 5; // Four infants have the disease.
        QCOMPARE(error(), "empty-class");
        request.recipe.training.folds = 3;
        fs::remove(scratch / "data/2.png");
        QCOMPARE(error(), "files-missing");
        QVERIFY(!fs::exists(scratch / "job"));
        fs::copy(scratch / "data/0.png", scratch / "data/2.png");
        QCOMPARE(error(), "shared-image-conflict");
        QVERIFY(!fs::exists(scratch / "job/folds"));
    }

    void aSettingIsChangedOrRefusedByName()
    {
        QCOMPARE(loadRecipe("liver", {"training.tuning.epochs=7"}).training.tuning.value().epochs,
                 7);
        QCOMPARE(loadRecipe("liver", {"name=2024"}).name, "2024");
        QCOMPARE(errorOf([] { loadRecipe("liver", {"training.epochs=7"}); }), "unknown-setting");
        QCOMPARE(errorOf([] { loadRecipe("liver", {"network.input_size=big"}); }),
                 "invalid-setting");
        QCOMPARE(errorOf([] { loadRecipe("spleen"); }), "unknown-recipe");
    }

    void cutoffsRiseEvenWhenTheScoresDoNot()
    {
        using enum Grade;
        QCOMPARE(fitCutoffs({{None, 0.125}, {Mild, 0.25}, {Moderate, 0.5}, {Severe, 1}},
                            CutoffRule::Youden),
                 std::vector({0.1875, 0.375, 0.75}));
        const auto muddled = fitCutoffs({{None, 0.1}, {Severe, 0.3}, {Moderate, 0.5}, {Mild, 0.7}},
                                        CutoffRule::Youden);
        QVERIFY(muddled.at(0) < muddled.at(1) && muddled.at(1) < muddled.at(2));
        QVERIFY(fitCutoffs({{None, 0.1}, {Moderate, 0.5}}, CutoffRule::Youden).empty());
    }

    void accuracyComesFromCutoffsThatNeverSawThePatient()
    {
        // Cut-offs fitted on all eight are perfect. Each fold's own misgrade the other fold.
        Cohort cohort{manifestOf(
            "file,patient,view\na,0,d\nb,1,d\nc,2,d\nd,3,d\ne,4,d\nf,5,d\ng,6,d\nh,7,d")};
        OutOfFoldImages images;
        for (int i = 0; i < 8; ++i) {
            const double score = 0.1 + 0.2 * (i >> 1) + 0.15 * (i % 2);
            cohort.labels.push_back({i / 2});
            images.panels.push_back({images.panels.size(), 0, {score, 1, i > 0}});
            images.origins.push_back({i % 2, score});
        }
        Card card;
        card.training.folds = 2;
        QCOMPARE(calibrate(card, cohort, images, {}).at(0).status, Status::Withheld);
        QCOMPARE(card.results.graded.value().patients, 7);
        QCOMPARE(card.results.thresholds.at(0).auc, 1.0);
        QCOMPARE(card.results.exactGrade, 0.25);
        QCOMPARE(card.results.withinOneGrade, 1.0);
        QCOMPARE(card.repeatability, std::nullopt);
        QCOMPARE(card.domain.groups, std::vector{ViewGroup::Lkc});
    }

    void aTrainedModelScoresItsCohortAndNamesNobody()
    {
        const Scratch scratch;
        const TrainingRequest request = requestIn(scratch);
        scratch.write("data/23.png", "");
        scratch.write("data/22.png", readFile(scratch / "data/6.png")); // Patients 011 and 003.
        const TrainingOutcome outcome = trainCohort(request, {});
        QCOMPARE(outcome.skipped.at(0).reason.code, Code::Empty);
        QCOMPARE(outcome.findings.at(0).code, Code::SharedImage);
        QCOMPARE_GT(outcome.card.value().results.thresholds.at(1).auc, 0.9);

        const Table scores = readTable(scratch / "job/scores.csv", "file");
        QCOMPARE(
            joined(scores.columns()),
            "file, patient, view, grade, qualifying, fold, score, "
            "in_domain, signs, hepatorenal_index, model_status, model_grade, model_candidates");
        QCOMPARE(scores.text(14, "patient"), "007");
        QCOMPARE(scores.number(23, "score"), std::nullopt);
        QCOMPARE(scores.text(22, "fold"), scores.text(6, "fold"));
        for (std::size_t row = 0; row < 22; row += 2)
            QCOMPARE(scores.text(row, "fold"), scores.text(row + 1, "fold"));
        for (const char *file : {"events.jsonl", "request.json", "model/model.json",
                                 "model/recipe.json", "pack/index.json"}) {
            const std::string text = readFile(scratch / "job" / file);
            QVERIFY2(text.find(".png") == std::string::npos
                         && text.find(scratch.path()) == std::string::npos,
                     file);
        }

        scratch.write("data/0.png", encoded(".png", cv::Mat::zeros(99, 99, CV_8U)));
        const Table predicted = predictCohort(readManifest(request.manifest),
                                              {{ModelCache().get(scratch / "job/model")}}, {})
                                    .table;
        QVERIFY(predicted.number(0, "score"));
        QCOMPARE(predicted.text(0, "qualifies") + predicted.text(0, "in_domain"), "00");
        QCOMPARE(predicted.text(1, "qualifies") + predicted.text(1, "in_domain"), "11");
        QCOMPARE_GT(predicted.number(7, "score").value(),
                    predicted.number(1, "score").value() + 0.3);
    }

    void aJobIsResumedOnlyAsItWasAndNeverOverwritten()
    {
        const Scratch scratch;
        TrainingRequest request = requestIn(scratch);
        const auto error = [&] { return errorOf([&] { trainCohort(request, {}); }); };
        scratch.write("job/scores.csv", "mine");
        request.start = Start::Replace;
        QCOMPARE(error(), "not-a-job");
        fs::rename(scratch / "job/scores.csv", scratch / "job/notes.txt");

        request.onlyFold = 1;
        QVERIFY(!trainCohort(request, {}).card);
        request.onlyFold.reset();
        request.start = Start::Fresh;
        QCOMPARE(error(), "job-exists");
        request.start = Start::Resume;
        ++request.recipe.training.seed;
        QCOMPARE(error(), "job-changed");
        --request.recipe.training.seed;
        QCOMPARE(error(), "none");
        const std::string resumed = readFile(scratch / "job/model/model.json");
        request.start = Start::Replace;
        QCOMPARE(error(), "none");
        QCOMPARE(readFile(scratch / "job/model/model.json"), resumed);
        QCOMPARE(readFile(scratch / "job/notes.txt"), "mine");

        request.start = Start::Resume;
        scratch.write("data/0.png", readFile(scratch / "data/1.png"));
        QCOMPARE(error(), "job-changed");

        request.start = Start::Replace;
        fs::rename(request.manifest, scratch / "moved.csv");
        request.manifest = scratch / "moved.csv";
        request.missing = MissingFiles::Skip;
        QCOMPARE(error(), "not-found");
        QCOMPARE(Model(scratch / "job/model").card().training.patients, 12);
    }
};

QTEST_GUILESS_MAIN(CohortTest)
#include "CohortTest.moc"
