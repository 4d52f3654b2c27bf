// What must never get a liver score, or a grade, under default settings.
#include "core/preprocess/Pipeline.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>
#include <numeric>
#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

Json studiesOf(const std::vector<std::string> &paths)
{
    std::vector<std::string> command{"score", "--json", "--each", "--view", "LKC"};
    command.insert(command.end(), paths.begin(), paths.end());
    return run(command).json().at("studies");
}

std::ptrdiff_t countWith(const Json &studies, const char *key, const Json &value)
{
    return std::ranges::count_if(studies,
                                 [&](const Json &study) { return study.at(key) == value; });
}

Outline scanAreaOf(const cv::Mat &grey)
{
    const Analysis analysis = analyse(grey, {}, {});
    return beamOutline(analysis.components, analysis.kept, Method::Refined);
}

/// Another picture's scan, stretched to fill the biopsy cohort's own fan on its own screen.
cv::Mat disguised(const fs::path &file)
{
    static const cv::Mat model =
        cv::imread(realData("liver-biopsy/p01/00.png"), cv::IMREAD_GRAYSCALE);
    static const Outline fan = scanAreaOf(model);
    const cv::Mat grey = cv::imread(file, cv::IMREAD_GRAYSCALE);
    cv::Mat scan;
    cv::resize(grey(cv::boundingRect(scanAreaOf(grey))), scan, cv::boundingRect(fan).size(), 0, 0,
               cv::INTER_AREA);
    cv::Mat screen = model.clone();
    scan.copyTo(screen(cv::boundingRect(fan)), maskOf(fan, model.size())(cv::boundingRect(fan)));
    return screen;
}

/// One picture in every `step` of a folder of the real data.
std::vector<std::string> picturesIn(const fs::path &folder, std::size_t step)
{
    std::set<std::string> all;
    for (const auto &entry : fs::recursive_directory_iterator(realData(folder))) {
        if (entry.path().extension() == ".png" || entry.path().extension() == ".jpg")
            all.insert(entry.path());
    }
    std::vector<std::string> some;
    for (std::size_t i = 0; const std::string &file : all) {
        if (i++ % step == 0)
            some.push_back(file);
    }
    return some;
}

fs::path disguiseAll(const Scratch &scratch, const std::vector<std::string> &files)
{
    for (std::size_t i = 0; i < files.size(); ++i)
        scratch.write(std::format("{}.png", i), encoded(".png", disguised(files[i])));
    return scratch.path();
}

/// An image that the gate was trained on, and its score while its source was left out.
struct TrainingImage
{
    fs::path file;
    std::string patient;
    std::string fold;
    double score = 0;

    /// The truth is the collection that the image comes from.
    bool liver() const { return file.string().starts_with("liver-"); }
};

std::vector<TrainingImage> trainingImages()
{
    const std::string text = readFile(sourceFolder() / "models/qualifying/scores.csv");
    QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split(',');
    std::vector<TrainingImage> images;
    for (const QString &line : lines) {
        const auto cell = [&](const char *column) {
            return line.split(',').at(header.indexOf(column));
        };
        images.push_back({cell("file").toStdString(), cell("patient").toStdString(),
                          cell("fold").toStdString(), cell("score").toDouble()});
    }
    return images;
}

/// By file name, because liver-outlines/ and liver-masks/ are parts of one collection.
std::ptrdiff_t countTrainedOn(const std::vector<std::string> &files)
{
    std::set<fs::path> names;
    for (const TrainingImage &image : trainingImages())
        names.insert(image.file.filename());
    return std::ranges::count_if(
        files, [&](const fs::path &file) { return names.contains(file.filename()); });
}

/// The frames of a clip count as one case, with their mean score.
std::vector<TrainingImage> casesOf(const std::vector<TrainingImage> &images)
{
    std::map<std::string, std::vector<TrainingImage>> byPatient;
    for (const TrainingImage &image : images)
        byPatient[image.patient].push_back(image);
    std::vector<TrainingImage> cases;
    for (const auto &[patient, frames] : byPatient) {
        TrainingImage &mean = cases.emplace_back(frames.front());
        mean.score = 0;
        for (const TrainingImage &frame : frames)
            mean.score += frame.score / static_cast<double>(frames.size());
    }
    return cases;
}

/// The threshold that passes the most livers while it refuses 98% of the other images, as the
/// recipe asks. It lies halfway between the lowest liver that passes and the score below that.
double thresholdOf(std::vector<TrainingImage> images)
{
    std::ranges::sort(images, {}, &TrainingImage::score);
    const auto others = std::ranges::count(images, false, &TrainingImage::liver);
    std::size_t first = 0;
    for (std::ptrdiff_t refused = 0; 100 * refused < 98 * others || !images.at(first).liver();
         ++first)
        refused += images.at(first).liver() ? 0 : 1;
    return std::midpoint(images.at(first - 1).score, images.at(first).score);
}

/// The share of pairs of a liver and another case in which the liver scores higher.
double areaUnderCurve(const std::vector<TrainingImage> &cases)
{
    double wins = 0;
    double pairs = 0;
    for (const TrainingImage &one : cases) {
        for (const TrainingImage &other : cases) {
            if (one.liver() && !other.liver()) {
                wins += one.score == other.score ? 0.5 : one.score > other.score ? 1 : 0;
                ++pairs;
            }
        }
    }
    return wins / pairs;
}

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

private slots:
    void theRulesNameWhatIsPlainlyNotALiver()
    {
        const Scratch scratch;
        const Fan fan;
        cv::Mat page(480, 640, CV_8U, 255);
        for (int line = 40; line < 460; line += 30)
            cv::putText(page, "Report: the liver is of normal size.", {20, line},
                        cv::FONT_HERSHEY_SIMPLEX, 0.9, 0, 2);
        const std::vector<std::pair<cv::Mat, const char *>> pictures{
            {page, "no-scan-area"},
            {page & fan.mask(), "no-scan-area"},
            {(fan.screen(1) / 8 + 235) & fan.mask(), "not-ultrasound"},
            {fan.mask() / 2, "no-scan-area"},
            {Fan{{320, -200}, 300, 350}.screen(1), "probe-in-air"},
            {Fan{{40, -3}, 10, 60}.screen(1, 110, {80, 60}), "too-little-tissue"},
            {fan.screen(1), "not-liver"}};
        for (const auto &[picture, reason] : pictures) {
            const Json study = studiesOf({scratch.write("a.png", encoded(".png", picture))}).at(0);
            QCOMPARE(study.at("images").at(0).at("excluded").at("code").get<std::string>(), reason);
            QVERIFY(study.at("score").is_null());
        }
        const Json overruled = studiesOf({scratch / "a.png", "--overrule"}).at(0);
        QCOMPARE(overruled.at("images").at(0).at("overruled"), true);
        QCOMPARE(overruled.at("notes").back().at("code"), "overruled");
        QCOMPARE(overruled.at("status"), "withheld");
    }

    void liversThatTheGateWasNotTrainedOnPass()
    {
        NEEDS_REAL_DATA();
        // Other images of the same collection trained it, and some may be of the same patients.
        const std::vector<std::string> livers = picturesIn("liver-masks", 5);
        QCOMPARE(livers.size(), 87U);
        QCOMPARE(countTrainedOn(livers), 0);
        const Json studies = studiesOf(livers);
        QCOMPARE(studies.size(), livers.size());
        const auto passed = std::ssize(livers) - countWith(studies, "score", nullptr);
        qInfo("%td of %zu passed", passed, livers.size());
        QCOMPARE_GE(passed, 0.85 * 87);
    }

    void otherOrgansThatTheGateWasTrainedOnAreRefused()
    {
        NEEDS_REAL_DATA();
        // The gate was trained on all of not-liver/, so this shows that the bundled weights work,
        // and says nothing of new organs. For those, see the figures with a source left out.
        const std::vector<std::string> others = picturesIn("not-liver", 1);
        QCOMPARE(countTrainedOn(others), 52);
        const auto refused = std::ranges::count_if(studiesOf(others), [](const Json &study) {
            const Json &excluded = study.at("images").at(0).at("excluded");
            return study.at("score").is_null() && excluded.at("code") == "not-liver";
        });
        qInfo("%td of %zu refused by the model, not by the rules", refused, others.size());
        QCOMPARE_GE(refused, 0.95 * 52);
    }

    void realScansOfAirAndOfOtherOrgansGetNoScore()
    {
        NEEDS_REAL_DATA();
        QCOMPARE(studiesOf({realData("dicom/ultrasound/philips-cx50-palette.dcm")})
                     .at(0)
                     .at("images")
                     .at(0)
                     .at("excluded")
                     .at("code"),
                 "probe-in-air");
        // The gate was trained on these images, but never saw them in a liver's fan.
        const Scratch scratch;
        const Json studies = studiesOf({disguiseAll(scratch, picturesIn("not-liver", 1))});
        const auto refused = countWith(studies, "score", nullptr);
        qInfo("%td of %zu refused", refused, studies.size());
        QCOMPARE_GE(refused, 0.95 * 52);
    }

    void otherScannersLiversGetAScoreButNoGradeEvenInDisguise()
    {
        NEEDS_REAL_DATA();
        // The gate was trained on these images, undisguised. The liver model was not.
        const Scratch scratch;
        const Json studies = studiesOf({disguiseAll(scratch, picturesIn("liver-outlines", 3))});
        QCOMPARE(countWith(studies, "status", "withheld"), 60);
        QCOMPARE(countWith(studies, "calibrated", false), 60);
        QCOMPARE_LE(countWith(studies, "score", nullptr), 0.15 * 60);
    }

    void theCohortsOwnScannerStaysInsideWhenResaved()
    {
        NEEDS_REAL_DATA();
        // The liver model was trained on these frames, and the gate on another frame of each loop.
        // The copies have other sizes and qualities than those that the domain was fitted with.
        const Scratch scratch;
        std::vector<std::string> originals;
        for (int patient = 1; patient <= 55; patient += 2) {
            originals.push_back(realData(std::format("liver-biopsy/p{:02}/04.png", patient)));
            cv::Mat picture = cv::imread(originals.back());
            const double scale = patient % 4 == 1 ? 0.8 : 2;
            cv::resize(picture, picture, {}, scale, scale, cv::INTER_CUBIC);
            scratch.write(std::format("{}.jpg", patient),
                          encoded(".jpg", picture, {cv::IMWRITE_JPEG_QUALITY, 75}));
        }
        QCOMPARE_GE(countWith(studiesOf(originals), "status", "graded"), 0.9 * 28);
        QCOMPARE_GE(countWith(studiesOf({scratch.path()}), "status", "graded"), 0.9 * 28);
    }

    void theGateIsSmall()
    {
        std::uintmax_t bytes = 0;
        for (const auto &file : fs::directory_iterator(sourceFolder() / "models/qualifying"))
            bytes += file.file_size();
        QCOMPARE_LE(bytes, 3'000'000U);
    }

    void theCardsFiguresFollowFromTheScoresWithEachSourceLeftOut()
    {
        const std::vector<TrainingImage> images = trainingImages();
        const std::vector<TrainingImage> cases = casesOf(images);
        double liversPassed = 0;
        double othersRefused = 0;
        for (const TrainingImage &each : cases) {
            std::vector<TrainingImage> otherSources = images;
            std::erase_if(otherSources, [&](const auto &image) { return image.fold == each.fold; });
            const bool passed = each.score >= thresholdOf(otherSources);
            liversPassed += each.liver() && passed ? 1 : 0;
            othersRefused += !each.liver() && !passed ? 1 : 0;
        }
        // The livers are 55 biopsy patients and 180 outlined images. The others are the 52 images
        // of not-liver/ and 9 DICOM files.
        QCOMPARE(std::ranges::count(cases, true, &TrainingImage::liver), 235);
        QCOMPARE(std::ranges::count(cases, false, &TrainingImage::liver), 61);
        const double sensitivity = liversPassed / 235;
        const double specificity = othersRefused / 61;
        QCOMPARE_GE(sensitivity, 0.85);
        QCOMPARE_GE(specificity, 0.95);

        const Json card = readJson(sourceFolder() / "models/qualifying/model.json");
        const Json &claimed = card.at("results").at("binary").at(0);
        QCOMPARE(claimed.at("sensitivity").get<double>(), sensitivity);
        QCOMPARE(claimed.at("specificity").get<double>(), specificity);
        QCOMPARE(claimed.at("auc").get<double>(), areaUnderCurve(cases));
        // The table's scores have six decimals.
        COMPARE_NEAR(card.at("cutoffs").at(0).get<double>(), thresholdOf(images), 1e-6);
    }
};

QTEST_GUILESS_MAIN(GateTest)
#include "GateTest.moc"
