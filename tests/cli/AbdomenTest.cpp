// The bundled anatomy, viewpoint and liver models, through the runner.
#include "core/tables/TableFile.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>
#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

cv::Mat maskOf(const Json &polygons, cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    for (const Json &polygon : polygons) {
        std::vector<cv::Point> corners;
        for (const Json &corner : polygon)
            corners.emplace_back(corner.at(0), corner.at(1));
        cv::fillPoly(mask, std::vector{corners}, 255);
    }
    return mask;
}

cv::Mat withCurve(const cv::Mat &frame, const std::function<double(double)> &curve)
{
    cv::Mat_<uchar> table(1, 256, uchar{0});
    for (int level = 1; level < table.cols; ++level)
        table(level) = cv::saturate_cast<uchar>(curve(level));
    cv::Mat result;
    cv::LUT(frame, table, result);
    return result;
}

using Change = std::function<cv::Mat(const cv::Mat &)>;

Change gain(double factor)
{
    return [=](const cv::Mat &frame) { return cv::Mat(frame * factor); };
}

Change contrast(double factor)
{
    return [=](const cv::Mat &frame) {
        const double middle = cv::mean(frame, frame > 10)[0];
        return withCurve(frame, [=](double level) {
            return level < 4 ? level : middle + factor * (level - middle);
        });
    };
}

Change greyCurve(double gamma)
{
    return [=](const cv::Mat &frame) {
        return withCurve(frame, [=](double level) { return 255 * std::pow(level / 255, gamma); });
    };
}

cv::Mat mirrored(const cv::Mat &frame)
{
    cv::Mat result;
    cv::flip(frame, result, 1);
    return result;
}

// The biopsy cohort's fan hangs from this point, and is this long.
const cv::Point2f apex(318, 8);
constexpr int fanLength = 358;

cv::Mat shallower(const cv::Mat &frame)
{
    cv::Mat result = frame.clone();
    cv::Mat zoomed;
    cv::warpAffine(frame, zoomed, cv::getRotationMatrix2D(apex, 0, 1 / 0.8), frame.size());
    cv::Mat fan = cv::Mat::zeros(frame.size(), CV_8U);
    cv::circle(fan, apex, fanLength + 2, 255, cv::FILLED);
    zoomed.copyTo(result, fan);
    return result;
}

Change depthGain(double top, double bottom)
{
    return [=](const cv::Mat &frame) {
        cv::Mat result = frame.clone();
        for (int y = 0; y < frame.rows; ++y)
            result.row(y) *= std::lerp(top, bottom, std::min(1.0, 1.0 * y / fanLength));
        return result;
    };
}

cv::Mat withCalipersAndALabel(const cv::Mat &frame)
{
    cv::Mat result = frame.clone();
    for (const cv::Point end : {cv::Point(270, 130), {380, 210}})
        cv::drawMarker(result, end, 255, cv::MARKER_CROSS, 13);
    for (int step = 1; step < 16; ++step)
        cv::circle(result, cv::Point(270, 130) + cv::Point(110, 80) * step / 16, 1, 255,
                   cv::FILLED);
    cv::rectangle(result, {330, 250, 84, 18}, 0, cv::FILLED);
    cv::putText(result, "D 6.12 cm", {333, 264}, cv::FONT_HERSHEY_SIMPLEX, 0.45, 255);
    return result;
}

/// The result for one frame of each of the 55 patients, in order. The anatomy model saw other
/// frames of theirs.
Json biopsyResults(const Change &change)
{
    const Scratch scratch;
    std::vector<std::string> command{"score", "--json", "--each", "--view", "LKC"};
    for (int patient = 1; patient <= 55; ++patient) {
        const cv::Mat frame = cv::imread(
            realData(std::format("liver-biopsy/p{:02}/06.png", patient)), cv::IMREAD_GRAYSCALE);
        command.push_back(
            scratch.write(std::format("{:02}.png", patient), encoded(".png", change(frame))));
    }
    return run(command).json().at("studies");
}

const Json &plainResults()
{
    static const Json results = biopsyResults(gain(1));
    return results;
}

int unchanged(const Json &results)
{
    int count = 0;
    for (std::size_t i = 0; i < results.size(); ++i)
        count += results[i].at("status") == plainResults().at(i).at("status")
                         && results[i].at("grade") == plainResults().at(i).at("grade")
                     ? 1
                     : 0;
    return count;
}

} // namespace

class AbdomenTest : public QObject
{
    Q_OBJECT

private slots:
    void aMixedFolderNeedsNoOptions()
    {
        NEEDS_REAL_DATA();
        // The anatomy model was trained on these, so this shows that the parts work together.
        const Scratch scratch;
        const std::map<std::string, std::string> sources{{"1-liver.jpg", "normal-004.jpg"},
                                                         {"2-both.jpg", "normal-139.jpg"},
                                                         {"3-kidney.jpg", "normal-003.jpg"}};
        for (const auto &[name, source] : sources)
            scratch.write("exam/" + name, readFile(realData("kidney") / source));
        const Json study =
            run({"score", scratch / "exam", "--json", "--outlines", scratch / "pictures"})
                .json()
                .at("studies")
                .at(0);
        const Json &images = study.at("images");
        QVERIFY(images.at(0).contains("proposed_view")
                && images.at(0).at("proposed_view") != "LKC");
        QVERIFY(images.at(0).at("regions").is_null());
        QCOMPARE(images.at(1).at("proposed_view"), "LKC");
        QCOMPARE(images.at(2).at("excluded").at("code"), "not-liver");
        QCOMPARE(images.at(2).at("anatomy").at("kidney").size(), 1U);
        QCOMPARE(study.at("hepatorenal_index").at("count"), 1);
        QVERIFY(study.at("signs").at("combined").is_number());
        QCOMPARE(study.at("status"), "withheld");
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "pictures"), {}), 2);

        const cv::Mat frame = cv::imread(scratch / "exam/2-both.jpg", cv::IMREAD_GRAYSCALE);
        std::vector<double> means;
        for (const char *organ : {"liver", "kidney"}) {
            const Json &circle = images.at(1).at("regions").at(organ);
            cv::Mat region = cv::Mat::zeros(frame.size(), CV_8U);
            cv::circle(region, cv::Point2d(circle.at(0), circle.at(1)),
                       cvRound(circle.at(2).get<double>()), 255, cv::FILLED);
            QVERIFY(!cv::hasNonZero(region
                                    & ~maskOf(images.at(1).at("anatomy").at(organ), frame.size())));
            means.push_back(cv::mean(frame, region)[0]);
        }
        COMPARE_NEAR(study.at("hepatorenal_index").at("median").get<double>(), means[0] / means[1],
                     0.04);

        const std::string text = run({"score", scratch / "exam"}).out;
        for (const char *words : {"LKC, proposed", "2-both.jpg", "Hepatorenal index",
                                  "Beam fades with depth", "Left out"})
            QVERIFY2(text.find(words) != std::string::npos, words);
    }

    void oneFlagConfirmsTheViewsAndTheResultIsItsCandidates()
    {
        NEEDS_REAL_DATA();
        const std::string patient = realData("liver-biopsy/p26");
        QCOMPARE(run({"score", patient, "--json"})
                     .json()
                     .at("studies")
                     .at(0)
                     .at("reasons")
                     .at(0)
                     .at("code"),
                 "views-proposed");
        const Json study =
            run({"score", patient, "--json", "--confirm-views"}).json().at("studies").at(0);
        QCOMPARE(study.at("status"), "graded");
        QCOMPARE(std::ranges::count(study.at("candidates"), "severe"), 1); // Its biopsy.
        QCOMPARE(std::ranges::count(study.at("candidates"), study.at("grade")), 1);
    }

    void theKnobsLeaveTheGradeAsItWas()
    {
        NEEDS_REAL_DATA();
        const std::vector<std::pair<const char *, Change>> changes{
            {"gain -30%", gain(0.7)},
            {"gain +30%", gain(1.3)},
            {"contrast -25%", contrast(0.75)},
            {"contrast +25%", contrast(1.25)},
            {"gamma 0.7", greyCurve(0.7)},
            {"gamma 1.4", greyCurve(1.4)},
            {"mirrored", mirrored},
            {"calipers and a label", withCalipersAndALabel}};
        int fewest = 55;
        for (const auto &[name, change] : changes) {
            const int count = unchanged(biopsyResults(change));
            qInfo("%s: %d of 55 unchanged", name, count);
            fewest = std::min(fewest, count);
        }
        QCOMPARE_GE(fewest, 52);
    }

    void depthAndDepthGainGiveNoWrongGrade_data()
    {
        QTest::addColumn<int>("change");
        QTest::newRow("80% depth") << 0;
        QTest::newRow("depth gain from 0.7 to 1.3") << 1;
        QTest::newRow("depth gain from 1.3 to 0.7") << 2;
    }

    void depthAndDepthGainGiveNoWrongGrade()
    {
        NEEDS_REAL_DATA();
        QFETCH(int, change);
        const std::array<Change, 3> changes{shallower, depthGain(0.7, 1.3), depthGain(1.3, 0.7)};
        constexpr std::array grades{"none", "mild", "moderate", "severe"};
        const auto number = [&](const Json &grade) {
            return std::ranges::find(grades, grade.get<std::string>()) - grades.begin();
        };
        const Json results = biopsyResults(changes.at(change));
        int kept = 0;
        int ungraded = 0;
        int movedByTwo = 0;
        for (std::size_t i = 0; i < results.size(); ++i) {
            const Json &first = plainResults().at(i).at("grade");
            if (first.is_null() || results[i].at("grade").is_null()) {
                ++ungraded;
                continue;
            }
            kept += static_cast<int>(std::ranges::count(results[i].at("candidates"), first));
            movedByTwo += std::abs(number(first) - number(results[i].at("grade"))) > 1 ? 1 : 0;
        }
        qInfo("%d among the candidates, %d not graded, %d moved by two", kept, ungraded,
              movedByTwo);
        constexpr auto missed = "This aim is missed: see models/liver/README.md";
        QEXPECT_FAIL("depth gain from 1.3 to 0.7", missed, Continue);
        QCOMPARE_GE(kept + ungraded, 50);
        QEXPECT_FAIL("", missed, Continue);
        QCOMPARE(movedByTwo, 0);
    }

    void anAnatomyModelIsTrainedFromCocoOutlines()
    {
        const Scratch scratch;
        QCOMPARE(run({"samples", "cohort", "--patients", "4", "--out", scratch / "cohort"}).status,
                 0);
        std::vector<std::string> command{
            "train", "anatomy",       "--manifest", scratch / "cohort/outlines.coco.json",
            "--out", scratch / "job", "--folds",    "2",
            "--json"};
        for (const char *change :
             {"pretrained=", "network.width=8", "network.input_size=64",
              "training.tuning.epochs=25", "training.tuning.batch_size=6",
              "training.tuning.learning_rate=0.01", "training.augmentation.probability=0.1",
              "training.augmentation.crop=0.95"})
            command.insert(command.end(), {"--set", change});
        const Json figures = run(command).json().at("card").at("results").at("outlines");
        QCOMPARE(figures.at(0).at("organ"), "liver");
        QCOMPARE_GT(figures.at(0).at("dice").get<double>(), 0.85);

        // A grader that is trained with the job's folds has every patient's signs from a network
        // that never saw them.
        command = {"train",      "liver",
                   "--manifest", scratch / "more/manifest.csv",
                   "--out",      scratch / "grader",
                   "--folds",    "2",
                   "--set",      "anatomy=" + (scratch / "job").string()};
        for (const std::string &change : tinyNetwork())
            command.insert(command.end(), {"--set", change});
        QCOMPARE(run({"samples", "cohort", "--patients", "8", "--out", scratch / "more"}).status,
                 0);
        const Run trained = run(command);
        QVERIFY2(trained.status == 0, trained.err.c_str());
        const Table scores = readTable(scratch / "grader/scores.csv", "score");
        QVERIFY(scores.number(0, "signs") && scores.find("hepatorenal_index")
                && scores.find("model_candidates"));
        QCOMPARE(readJson(scratch / "grader/model/recipe.json").at("anatomy"), "job");

        const Json own = run({"score", scratch / "cohort/SIM-1-001/01.dcm", "--anatomy",
                              scratch / "job", "--json"})
                             .json();
        QCOMPARE(own.at("studies").at(0).at("images").at(0).at("anatomy").at("liver").size(), 1U);
    }
};

QTEST_GUILESS_MAIN(AbdomenTest)
#include "AbdomenTest.moc"
