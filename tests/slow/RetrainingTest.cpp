// Trains on the real cohort, which downloads the ImageNet weights once.
#include "core/base/Random.h"
#include "core/tables/TableFile.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

Json resultsOfTraining(const fs::path &manifest)
{
    const Scratch scratch;
    return run({"train", "liver", "--manifest", manifest, "--out", scratch / "job", "--json"})
        .json()
        .at("card")
        .at("results");
}

double mildAuc(const Json &results)
{
    return results.at("thresholds").at(0).at("auc");
}

} // namespace

class RetrainingTest : public QObject
{
    Q_OBJECT

private slots:
    void theRecipeGivesTheBundledModelsFigures()
    {
        NEEDS_REAL_DATA();
        const Json card = readJson(sourceFolder() / "models/liver/model.json").at("results");
        const Json again = resultsOfTraining(realData("liver-biopsy/manifest.csv"));
        COMPARE_NEAR(mildAuc(again), mildAuc(card), 0.01);
        COMPARE_NEAR(again.at("spearman_with_fat").get<double>(),
                     card.at("spearman_with_fat").get<double>(), 0.02);
    }

    void shuffledLabelsLeaveNothingToLearn()
    {
        NEEDS_REAL_DATA();
        const Table cohort = readTable(realData("liver-biopsy/manifest.csv"), "file");
        std::map<std::string, std::size_t> rowOfPatient;
        for (std::size_t row = 0; row < cohort.size(); ++row)
            rowOfPatient[cohort.text(row, "patient")] = row;

        double mean = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            std::vector<std::size_t> donors;
            donors.reserve(rowOfPatient.size());
            for (const auto &[patient, row] : rowOfPatient)
                donors.push_back(row);
            Random({seed}).shuffle(donors);
            Table shuffled({"file", "patient", "acquisition", "view", "grade"});
            for (std::size_t row = 0; row < cohort.size(); ++row) {
                const std::string patient = cohort.text(row, "patient");
                const std::size_t donor =
                    donors[std::distance(rowOfPatient.begin(), rowOfPatient.find(patient))];
                shuffled.addRow({{realData("liver-biopsy") / cohort.text(row, "file"), patient,
                                  "loop", "LKC", cohort.text(donor, "grade")}});
            }
            const Scratch scratch;
            writeTable(scratch / "shuffled.csv", shuffled);
            const double auc = mildAuc(resultsOfTraining(scratch / "shuffled.csv"));
            qInfo("shuffle %d: AUC %.3f", seed, auc);
            mean += auc / 5;
        }
        COMPARE_NEAR(mean, 0.5, 0.15);
    }
};

QTEST_GUILESS_MAIN(RetrainingTest)
#include "RetrainingTest.moc"
