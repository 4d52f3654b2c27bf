#include "core/imaging/Import.h"
#include "core/preprocess/StepPictures.h"
#include "core/tables/TableFile.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <rapidcheck.h>

using namespace sonograde;
using namespace sonograde::test;

namespace {

class Frames : public FrameSource
{
public:
    explicit Frames(std::vector<cv::Mat> frames) : m_frames(std::move(frames)) {}

    cv::Mat frame(const Image & /*image*/, int index) override
    {
        if (m_frames.at(index).empty())
            throw Error(Code::Truncated, "frame");
        return m_frames[index];
    }

private:
    std::vector<cv::Mat> m_frames;
};

std::vector<PreparedFrame> prepare(const std::vector<cv::Mat> &frames,
                                   const PreprocessSettings &settings = {},
                                   const std::vector<Region> &regions = {})
{
    Image image;
    image.frames = static_cast<int>(frames.size());
    image.regions = regions;
    Frames source(frames);
    return prepareStudy(sampleFrames(image), source, settings, 256, {});
}

PreparedFrame prepareOne(const cv::Mat &frame, const std::vector<Region> &regions = {})
{
    return prepare({frame}, {}, regions).front();
}

cv::Mat areaOf(const PreparedFrame &frame, cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    for (const Panel &panel : frame.panels)
        mask |= maskOf(panel.outline, size);
    return mask;
}

cv::Mat onScreen(const cv::Mat &scan)
{
    cv::Mat screen;
    cv::copyMakeBorder(scan, screen, 60, 60, 80, 80, cv::BORDER_CONSTANT, 0);
    return screen;
}

constexpr PreprocessSettings paper{0.01, Method::Paper, Method::Paper};

} // namespace

class PreprocessTest : public QObject
{
    Q_OBJECT

private slots:
    void textBarsAndTracesStayOutsideTheScanArea()
    {
        cv::Mat screen = Fan().screen(1);
        screen.rowRange(0, 46) = 60;
        cv::putText(screen, "DOE, JANE 1970-01-01", {200, 36}, cv::FONT_HERSHEY_SIMPLEX, 0.7, 255,
                    2);
        cv::putText(screen, "Gain 54", {70, 240}, cv::FONT_HERSHEY_SIMPLEX, 0.6, 255, 2);
        cv::line(screen, {20, 460}, {300, 300}, 255, 2);
        screen(cv::Rect(600, 60, 20, 200)) = 200;
        const cv::Mat area = areaOf(prepareOne(screen), screen.size());
        QCOMPARE_GT(overlap(area, Fan().mask()), 0.96);
        QCOMPARE_LT(cv::countNonZero(area & ~Fan().mask()), 60);
    }

    void fluidAndShadowStayInsideIt()
    {
        cv::Mat screen = Fan().screen(1);
        cv::circle(screen, {300, 200}, 60, 0, cv::FILLED);
        screen(cv::Rect(400, 150, 240, 330)) = 0;
        QCOMPARE_GT(overlap(areaOf(prepareOne(screen), screen.size()), Fan().mask()), 0.93);
        QCOMPARE_LT(overlap(areaOf(prepare({screen}, paper).front(), screen.size()), Fan().mask()),
                    0.8);
    }

    void aGreyBackgroundIsRemovedToo()
    {
        cv::Mat screen = Fan().screen(1);
        screen.setTo(24, ~Fan().mask());
        const PreparedFrame frame = prepareOne(screen);
        QCOMPARE_GT(overlap(areaOf(frame, screen.size()), Fan().mask()), 0.96);
        QCOMPARE(frame.panels.at(0).input.at<uchar>(5, 5), 0);
    }

    void aFrameWithNoScanSaysSo()
    {
        for (const cv::Size size : {cv::Size(640, 480), cv::Size(1, 1), cv::Size(900, 2)}) {
            const PreparedFrame frame = prepareOne(cv::Mat::zeros(size, CV_8U));
            QCOMPARE(frame.unfit.value().code, Code::NoScanArea);
            QCOMPARE(frame.panels.at(0).input.size(), cv::Size(256, 256));
        }
    }

    void theHoughLinesMeetWhereTwoFansDo()
    {
        // Each fan's inner edge leaves its apex, 200 pixels away, at 35 degrees.
        const Analysis dual = analyse(dualScreen(520, 1), {}, {});
        QCOMPARE_LE(dual.lines.segments.size(), 8U);
        QCOMPARE_LT(cv::norm(dual.lines.intersection.value() - cv::Point2d(520, 285.6)), 6);
        COMPARE_NEAR(dual.split.x.value(), 520, 2);
        QVERIFY(!analyse(Fan().screen(1), {}, {}).lines.intersection);
    }

    void linearPanesAreSplitAtTheirSeamButNotAtADrawnLine()
    {
        cv::Mat panes;
        cv::hconcat(speckle({300, 360}, 1), speckle({320, 360}, 2), panes);
        QCOMPARE(prepareOne(onScreen(panes)).splitX, 380);
        cv::Mat single = speckle({620, 360}, 1);
        single.col(310) = 255;
        QCOMPARE(prepareOne(onScreen(single)).splitX, std::nullopt);
    }

    void trustedRegionsSettleTheSplit()
    {
        const cv::Mat screen = onScreen(speckle({600, 360}, 1));
        QCOMPARE(
            prepareOne(screen, {{Mode::BMode, 80, 60, 280, 360}, {Mode::BMode, 360, 60, 320, 360}})
                .splitX,
            360);
        QCOMPARE(prepareOne(screen, {{Mode::BMode, 80, 60, 280, 360, false},
                                     {Mode::BMode, 360, 60, 320, 360, false}})
                     .splitX,
                 std::nullopt);
    }

    void aMixedStudyLosesNoImageUnlessThePapersVoteIsAskedFor()
    {
        const std::vector frames{dualScreen(490, 1), Fan{{500, 0}}.screen(3, 110, {1000, 560}),
                                 cv::Mat(), dualScreen(510, 5)};
        const auto ours = prepare(frames);
        QCOMPARE(ours[0].panels.size(), 2U);
        QCOMPARE(ours[1].panels.size(), 1U);
        QCOMPARE(ours[2].error.value().code, Code::Truncated);
        COMPARE_NEAR(ours[3].splitX.value(), 510, 2);
        COMPARE_NEAR(prepare(frames, paper)[1].splitX.value(), 500, 4);
    }

    void onlyFramesOfTheSameLayoutVoteOnADoubtfulOne()
    {
        const SplitEvidence sure{{800, 600}, 400};
        QCOMPARE(voteOnSplits({sure, {{800, 600}, 395, true}}, Method::Refined)[1], 395);
        QCOMPARE(voteOnSplits({sure, {{640, 480}, 320, true}}, Method::Refined)[1], std::nullopt);
    }

    void aTintIsNotDoppler()
    {
        cv::Mat sepia;
        const cv::Mat grey = Fan().screen(1);
        cv::merge(std::vector<cv::Mat>{grey * 0.6, grey * 0.9, grey * 1.2}, sepia);
        cv::line(sepia, {250, 200}, {400, 300}, {0, 255, 0}, 2);
        QVERIFY(!prepareOne(sepia).unfit);
        cv::circle(sepia, {320, 250}, 18, {220, 40, 0}, cv::FILLED);
        QCOMPARE(prepareOne(sepia).unfit.value().code, Code::NotBMode);
        QCOMPARE(prepareOne(grey, {{Mode::MMode, 0, 0, 9, 9}}).unfit.value().code, Code::NotBMode);
    }

    void anyFanIsFoundWholeAndCentredInItsSquare()
    {
        QVERIFY(rc::check([] {
            const auto between = [](int from, int to) {
                return *rc::gen::resize(100, rc::gen::inRange(from, to));
            };
            const Fan fan{{between(280, 360), between(0, 40)},
                          between(30, 90),
                          between(280, 380),
                          between(25, 42)};
            const PreparedFrame frame = prepareOne(fan.screen(between(0, 999), between(50, 170)));
            RC_ASSERT(frame.panels.size() == 1U);
            const Panel &panel = frame.panels[0];
            const cv::Rect box = cv::boundingRect(panel.outline);
            RC_ASSERT(overlap(areaOf(frame, {640, 480}), fan.mask()) > 0.93);
            RC_ASSERT((panel.square & box) == box && panel.square.width == panel.square.height);
            RC_ASSERT(panel.square.width == std::max(box.width, box.height));
            RC_ASSERT(cv::norm(panel.square.tl() + panel.square.br() - box.tl() - box.br()) <= 1);
        }));
    }

    void everyStepHasAPicture()
    {
        const cv::Mat screen = dualScreen(500, 1);
        const PreparedFrame frame = prepareOne(screen);
        const auto picture = [&](Step step) {
            return pictureOf(step, analyse(screen, {}, {}), frame.splitX, frame.panels);
        };
        for (int step = 0; step < preprocessingSteps; ++step)
            QCOMPARE(picture(static_cast<Step>(step)).flattened().size(),
                     step == preprocessingSteps - 1 ? cv::Size(512, 256) : screen.size());
        QCOMPARE(std::ranges::count(picture(Step::Lines).marks, Mark::Kind::Split, &Mark::kind), 1);
    }

    void realScanAreasMatchTheirAuthorsOutlines()
    {
        NEEDS_REAL_DATA();
        std::vector<double> overlaps;
        int split = 0;
        for (const auto &entry : fs::directory_iterator(realData("liver-outlines"))) {
            if (entry.path().extension() != ".json")
                continue;
            Outline truth;
            for (const Json &point : readJson(entry.path()))
                truth.emplace_back(cv::Point2d(point.at(0), point.at(1)));
            const cv::Mat screen = cv::imread(fs::path(entry.path()).replace_extension(".jpg"));
            const PreparedFrame frame = prepareOne(screen);
            QVERIFY2(!frame.unfit, entry.path().c_str());
            split += frame.splitX ? 1 : 0;
            overlaps.push_back(overlap(areaOf(frame, screen.size()), maskOf(truth, screen.size())));
        }
        QCOMPARE(overlaps.size(), 180U);
        QCOMPARE_GE(cv::mean(overlaps)[0], 0.92);
        QCOMPARE_GE(std::ranges::count_if(overlaps, [](double each) { return each >= 0.8; }), 173);
        QCOMPARE_LE(split, 1);
    }

    void realDualScreensAreSplit()
    {
        NEEDS_REAL_DATA();
        const Table truth = readTable(realData("dual-beam/truth.csv"), "file");
        int close = 0;
        for (std::size_t row = 0; row < truth.size(); ++row) {
            const auto x =
                prepareOne(cv::imread(realData("dual-beam") / truth.text(row, "file"))).splitX;
            close += x && std::abs(*x - truth.number(row, "split_x").value()) <= 15 ? 1 : 0;
        }
        QCOMPARE_GE(close, 23);
    }

    void amongRealDicomFilesOnlyTheDualScreensAreSplit()
    {
        NEEDS_REAL_DATA();
        Decoder decoder;
        for (const Description &file : describeFiles({realData("dicom/ultrasound")}, decoder, {})) {
            const std::string name = fs::path(file.image.location.name).filename();
            const PreparedFrame frame =
                prepareOne(decoder.frame(file.image, 0), file.image.regions);
            QVERIFY2(frame.splitX.has_value()
                         == (name.starts_with("aloka") || name.starts_with("ge-logiq700-us1")),
                     name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(PreprocessTest)
#include "PreprocessTest.moc"
