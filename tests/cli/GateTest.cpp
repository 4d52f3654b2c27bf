// What must never get a liver score, or a grade, under default settings.
#include "core/preprocess/Pipeline.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>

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

/// One picture in every `step` of a folder, disguised, in a folder of `scratch`.
fs::path disguiseAll(const Scratch &scratch, const fs::path &folder, int step)
{
    std::vector<fs::path> files;
    for (const auto &entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".png" || entry.path().extension() == ".jpg")
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (std::size_t i = 0; i < files.size(); i += step)
        scratch.write(std::format("{}.png", i), encoded(".png", disguised(files[i])));
    return scratch.path();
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
        // The filter learnt from these organs, but never saw them in a liver's fan.
        const Scratch scratch;
        const Json studies = studiesOf({disguiseAll(scratch, realData("not-liver"), 1)});
        const auto refused = countWith(studies, "score", nullptr);
        qInfo("%td of %zu refused", refused, studies.size());
        QCOMPARE_GE(refused, 0.95 * 52);
    }

    void otherScannersLiversGetAScoreButNoGradeEvenInDisguise()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        const Json studies = studiesOf({disguiseAll(scratch, realData("liver-outlines"), 3)});
        QCOMPARE(countWith(studies, "status", "withheld"), 60);
        QCOMPARE(countWith(studies, "calibrated", false), 60);
        QCOMPARE_LE(countWith(studies, "score", nullptr), 0.15 * 60);
    }

    void theCohortsOwnScannerStaysInsideWhenResaved()
    {
        NEEDS_REAL_DATA();
        const Json card = readJson(sourceFolder() / "models/liver/model.json");
        for (const Json &row : card.at("results").at("steadiness")) {
            if (const std::string change = row.at("change");
                change == "none" || change.starts_with("size") || change.starts_with("JPEG"))
                QCOMPARE_GE(row.at("in_domain").get<double>(), 0.9);
        }
        QCOMPARE_GE(card.at("results").at("graded").at("patients").get<int>(), 55 * 2 / 3);

        // Other sizes and qualities than those that the domain was fitted with.
        const Scratch scratch;
        for (int patient = 1; patient <= 55; patient += 2) {
            cv::Mat picture =
                cv::imread(realData(std::format("liver-biopsy/p{:02}/04.png", patient)));
            const double scale = patient % 4 == 1 ? 0.8 : 2;
            cv::resize(picture, picture, {}, scale, scale, cv::INTER_CUBIC);
            scratch.write(std::format("{}.jpg", patient),
                          encoded(".jpg", picture, {cv::IMWRITE_JPEG_QUALITY, 75}));
        }
        QCOMPARE_GE(countWith(studiesOf({scratch.path()}), "status", "graded"), 0.9 * 28);
    }

    void theFilterIsSmallAndWasTestedOnWholeSources()
    {
        std::uintmax_t bytes = 0;
        for (const auto &file : fs::directory_iterator(sourceFolder() / "models/qualifying"))
            bytes += file.file_size();
        QCOMPARE_LE(bytes, 3'000'000U);
        const Json unseen = readJson(sourceFolder() / "models/qualifying/model.json")
                                .at("results")
                                .at("binary")
                                .at(0);
        QCOMPARE_GE(unseen.at("specificity").get<double>(), 0.95);
        QCOMPARE_GE(unseen.at("sensitivity").get<double>(), 0.85);
    }
};

QTEST_GUILESS_MAIN(GateTest)
#include "GateTest.moc"
