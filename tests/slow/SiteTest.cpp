// What a new site does: from no grade, by way of its own labels, to one.
#include "core/tables/TableFile.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

Json studiesOf(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"score", "--json"});
    return run(arguments).json().at("studies");
}

std::ptrdiff_t countWith(const Json &studies, const char *status)
{
    return std::ranges::count_if(studies,
                                 [&](const Json &study) { return study.at("status") == status; });
}

void report(const Json &card)
{
    const Json &results = card.at("results");
    qInfo("AUC %.3f, exact grade %.2f, %d graded",
          results.at("thresholds").at(0).at("auc").get<double>(),
          results.at("exact_grade").get<double>(), results.at("graded").at("patients").get<int>());
}

} // namespace

class SiteTest : public QObject
{
    Q_OBJECT

private slots:
    void theBundledModelGradesFiftyOfItsOwnPatients()
    {
        NEEDS_REAL_DATA();
        const auto graded =
            countWith(studiesOf({realData("liver-biopsy"), "--view", "LKC"}), "graded");
        qInfo("%td of 55", graded);
        QCOMPARE_GE(graded, 50);
    }

    void aSimulatedSecondScannerIsCalibratedFor()
    {
        const Scratch scratch;
        run({"samples", "cohort", "--scanners", "c", "--patients", "24", "--seed", "2", "--out",
             scratch / "labelled"});
        run({"samples", "cohort", "--scanners", "c", "--patients", "8", "--seed", "3", "--out",
             scratch / "new"});
        QCOMPARE(countWith(studiesOf({scratch / "new"}), "withheld"), 8);
        report(run({"calibrate", "--model", "demo", "--manifest", scratch / "labelled/manifest.csv",
                    "--out", scratch / "site", "--json"})
                   .json()
                   .at("card"));

        const Json studies = studiesOf({scratch / "new", "--model", scratch / "site"});
        const std::array grades{"none", "mild", "moderate", "severe"};
        int right = 0;
        for (std::size_t i = 0; i < studies.size(); ++i)
            right += studies.at(i).at("grade") == grades.at(i % 4) ? 1 : 0;
        qInfo("%d of 8 new patients graded rightly", right);
        QCOMPARE_GE(right, 6);
    }

    void theBiopsyCohortUnderAnotherGreyCurveIsCalibratedFor()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        const Table cohort = readTable(realData("liver-biopsy/manifest.csv"), "file");
        cv::Mat_<uchar> curve(1, 256);
        for (int level = 0; level < 256; ++level)
            curve(level) = cv::saturate_cast<uchar>(255 * std::pow(level / 255.0, 0.55));
        for (std::size_t row = 0; row < cohort.size(); ++row) {
            cv::Mat picture = cv::imread(realData("liver-biopsy") / cohort.text(row, "file"),
                                         cv::IMREAD_GRAYSCALE);
            cv::LUT(picture, curve, picture);
            scratch.write("data/" + cohort.text(row, "file"), encoded(".png", picture));
        }
        writeTable(scratch / "data/manifest.csv", cohort);
        const std::vector<std::string> patients{scratch / "data/p04", scratch / "data/p26",
                                                "--view", "LKC"};
        // Their biopsies showed 1% and 85% of fat.
        const Json before = studiesOf(patients);
        QVERIFY(before.at(0).at("grade").is_null() || before.at(0).at("grade") == "none");
        QVERIFY(before.at(1).at("grade").is_null() || before.at(1).at("grade") == "severe");

        const Json card = run({"calibrate", "--manifest", scratch / "data/manifest.csv", "--out",
                               scratch / "site", "--json"})
                              .json()
                              .at("card");
        report(card);
        QCOMPARE_GT(card.at("results").at("thresholds").at(0).at("auc").get<double>(), 0.85);
        std::vector<std::string> calibrated = patients;
        calibrated.insert(calibrated.end(), {"--model", scratch / "site"});
        QCOMPARE(countWith(studiesOf(calibrated), "graded"), 2);
    }

    void proposedViewsCountOnlyOnceTheyAreConfirmed()
    {
        const Scratch scratch;
        run({"samples", "cohort", "--patients", "12", "--seed", "2", "--out",
             scratch / "labelled"});
        const Json card =
            run({"train", "viewpoints", "--manifest", scratch / "labelled/manifest.csv", "--out",
                 scratch / "views", "--json"})
                .json()
                .at("card");
        qInfo("%.2f right out of fold", card.at("results").at("exact_grade").get<double>());

        // A plain picture has no view, and is not marked as simulated; so this copy keeps the
        // header but for its view.
        run({"samples", "cohort", "--patients", "1", "--seed", "3", "--out", scratch / "new"});
        const Table truth = readTable(scratch / "new/manifest.csv", "file");
        for (std::size_t row = 0; row < truth.size(); ++row) {
            std::string bytes = readFile(scratch / "new" / truth.text(row, "file"));
            scratch.write(std::format("blind/{:02}", row),
                          bytes.replace(bytes.find("LI VIEW"), 2, "NO"));
        }
        const Json proposed =
            studiesOf({scratch / "blind", "--view-model", scratch / "views"}).at(0);
        QCOMPARE(proposed.at("reasons").at(0).at("code"), "views-proposed");
        std::size_t right = 0;
        for (std::size_t row = 0; row < truth.size(); ++row)
            right +=
                proposed.at("images").at(row).value("proposed_view", "") == truth.text(row, "view")
                    ? 1
                    : 0;
        QCOMPARE_GE(right, truth.size() - 2);
        QCOMPARE(
            studiesOf({scratch / "blind", "--view-model", scratch / "views", "--confirm-views"})
                .at(0)
                .at("grade"),
            "none");
    }
};

QTEST_GUILESS_MAIN(SiteTest)
#include "SiteTest.moc"
