// Measuring in organs whose places and brightness are known from how they are drawn.
#include "core/anatomy/Anatomy.h"
#include "core/anatomy/FanShape.h"
#include "core/assessment/StudyMeasures.h"
#include "core/labels/Manifest.h"
#include "core/preprocess/Pixels.h"
#include "tests/support/Errors.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

const cv::Size screen(640, 480);
const Fan fan;

Outline outlineOf(const cv::Mat &mask)
{
    std::vector<Outline> all;
    cv::findContours(mask, all, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    return all.at(0);
}

OrganOutline oval(Organ organ, cv::Point centre, cv::Size radii)
{
    Outline corners;
    cv::ellipse2Poly(centre, radii, -30, 0, 360, 10, corners);
    OrganOutline outline{organ, {}};
    for (const cv::Point2d corner : corners)
        outline.corners.push_back({corner.x, corner.y});
    return outline;
}

double depthOf(Point point)
{
    return cv::norm(cv::Point2d(point.x, point.y) - cv::Point2d(fan.apex));
}

/// A liver with a kidney below and to its right, and a bright diaphragm.
struct Phantom
{
    double liver = 120;
    double cortex = 80;
    /// The share of the echoes that is lost from the top of the fan to its bottom.
    double fading = 0;
    bool diaphragm = true;
    bool vessels = true;
    std::vector<OrganOutline> organs{
        {Organ::Liver, {{150, 100}, {480, 100}, {480, 170}, {300, 340}, {150, 340}}},
        oval(Organ::Kidney, {410, 270}, {95, 55}),
        oval(Organ::Sinus, {410, 270}, {55, 20})};

    cv::Mat picture() const
    {
        cv::Mat_<float> levels(screen, 100);
        for (const auto &[organ, corners] : organs) {
            Outline polygon;
            for (const Point &corner : corners)
                polygon.emplace_back(cvRound(corner.x), cvRound(corner.y));
            cv::fillPoly(levels, std::vector{polygon},
                         organ == Organ::Liver    ? liver
                         : organ == Organ::Kidney ? cortex
                                                  : 190);
        }
        if (diaphragm)
            cv::line(levels, {160, 350}, {310, 350}, 220, 16);
        for (int i = 0; vessels && i < 6; ++i) {
            cv::circle(levels, {230 + 25 * i, 150 + 25 * (i % 3)}, 9, 210, cv::FILLED);
            cv::circle(levels, {230 + 25 * i, 150 + 25 * (i % 3)}, 6, 20, cv::FILLED);
        }
        const cv::Mat_<uchar> grain = speckle(screen, 1, 110);
        cv::Mat_<uchar> frame(screen);
        frame.forEach([&](uchar &pixel, const int *at) {
            const double down =
                (depthOf({1.0 * at[1], 1.0 * at[0]}) - fan.inner) / (fan.outer - fan.inner);
            pixel = cv::saturate_cast<uchar>(levels(at[0], at[1]) * (1 - fading * down)
                                             * (0.7 + 0.3 * grain(at[0], at[1]) / 110));
        });
        return frame & fan.mask();
    }

    Anatomy measured(const cv::Mat &frame, const cv::Mat &marks = {}) const
    {
        const Panel panel = cutBeam(frame, marks, outlineOf(fan.mask()), Panel::standardSide);
        return {panel, OrganMap::drawn(organs, panel, Panel::standardSide)};
    }
    double sign(Sign which) const { return measured(picture()).measures.signs[which].value(); }
};

Json cocoWith(const Json &segmentation)
{
    return {{"categories", {{{"id", 7}, {"name", "Liver"}}, {{"id", 8}, {"name", "scan area"}}}},
            {"images", {{{"id", 3}, {"file_name", "images\\a.png"}, {"patient", 12}}}},
            {"annotations",
             {{{"image_id", 3}, {"category_id", 7}, {"segmentation", segmentation}},
              {{"image_id", 3}, {"category_id", 8}}}}};
}

} // namespace

class AnatomyTest : public QObject
{
    Q_OBJECT

private slots:
    void depthRunsAlongTheBeams()
    {
        const FanShape shape(outlineOf(fan.mask()));
        for (const double degrees : {-30, 0, 17}) {
            const cv::Point2d way(std::sin(degrees * CV_PI / 180), std::cos(degrees * CV_PI / 180));
            const cv::Point2d halfway = cv::Point2d(fan.apex) + way * (fan.inner + fan.outer) / 2;
            COMPARE_NEAR(shape.depthOf(halfway), 0.5, 0.02);
            COMPARE_NEAR(shape.beamOf(halfway), degrees / fan.halfAngle, 0.05);
        }
        for (const cv::Point2d &point : shape.arcThrough({320, 280}))
            COMPARE_NEAR(depthOf({point.x, point.y}), 300, 3);

        const FanShape linear({{100, 50}, {500, 50}, {500, 350}, {100, 350}});
        COMPARE_NEAR(linear.depthOf({110, 125}), 0.25, 0.01);
        COMPARE_NEAR(linear.depthOf({300, 125}), 0.25, 0.01);
    }

    void noGreyCurveMovesTheRanksOrTheSigns()
    {
        const Phantom phantom{.fading = 0.3};
        const cv::Mat dim = phantom.picture() / 2;
        cv::Mat_<uchar> curve(
            1, 256); // It rises by at least a level at each step, so it loses nothing.
        for (int level = 0; level < curve.cols; ++level)
            curve(level) = cv::saturate_cast<uchar>(level + level * level / 130);
        cv::Mat harsh;
        cv::LUT(dim, curve, harsh);
        const Outline beam = outlineOf(fan.mask());
        QCOMPARE(difference(cutBeam(dim, {}, beam, 256).ranks, cutBeam(harsh, {}, beam, 256).ranks),
                 0.0);
        QCOMPARE(phantom.measured(dim).measures.signs.values,
                 phantom.measured(harsh).measures.signs.values);
    }

    void theRegionsLieAtOneDepthSoFadingDoesNotMoveTheIndex()
    {
        for (const double fading : {0.0, 0.5}) {
            const Phantom phantom{.fading = fading};
            const RegionPair pair = phantom.measured(phantom.picture()).regions.value();
            COMPARE_NEAR(pair.index.value(), 1.5, 0.08);
            COMPARE_NEAR(depthOf(pair.liver), depthOf(pair.kidney.value()), pair.radius + 1);
            COMPARE_NEAR(hepatorenalIndex(phantom.picture(), {outlineOf(fan.mask())}, pair),
                         pair.index.value(), 0.02);
        }
    }

    void theRegionsKeepClearOfVesselsMarksAndShadows()
    {
        const Phantom phantom;
        const RegionPair first = phantom.measured(phantom.picture()).regions.value();
        const cv::Point was(cvRound(first.liver.x), cvRound(first.liver.y));
        const auto away = [&](const RegionPair &pair) {
            return cv::norm(cv::Point2d(pair.liver.x, pair.liver.y) - cv::Point2d(was));
        };

        cv::Mat withVessel = phantom.picture();
        cv::circle(withVessel, was, 7, 15, cv::FILLED);
        const RegionPair besideVessel = phantom.measured(withVessel).regions.value();
        QCOMPARE_GT(away(besideVessel), 7 + besideVessel.radius - 2);

        cv::Mat marks = cv::Mat::zeros(screen, CV_8U);
        cv::circle(marks, was, 12, 255, cv::FILLED);
        const RegionPair besideMark = phantom.measured(phantom.picture(), marks).regions.value();
        QCOMPARE_GT(away(besideMark), 12 + besideMark.radius - 2);

        cv::Mat shadow = cv::Mat::zeros(screen, CV_8U);
        const cv::Point far = fan.apex + 2 * (was - fan.apex);
        cv::fillPoly(
            shadow,
            std::vector<Outline>{{fan.apex, far - cv::Point(45, 0), far + cv::Point(45, 0)}}, 255);
        cv::Mat shaded = phantom.picture();
        cv::Mat(shaded / 3).copyTo(shaded, shadow);
        COMPARE_NEAR(phantom.measured(shaded).regions.value().index.value(), 1.5, 0.1);
    }

    void withoutAKidneyThereIsNoIndexAndWithoutALiverNoSign()
    {
        Phantom phantom;
        phantom.organs.resize(1);
        const Measures alone = phantom.measured(phantom.picture()).measures;
        QVERIFY(!alone.index && !alone.signs[Sign::LiverAgainstKidney] && alone.signs.combined());
        phantom.organs = {oval(Organ::Kidney, {410, 270}, {95, 55})};
        QVERIFY(!phantom.measured(phantom.picture()).measures.signs.combined());
    }

    void eachSignRisesWithWhatItNames()
    {
        QCOMPARE_GT(Phantom{.liver = 120}.sign(Sign::Echogenicity),
                    Phantom{.liver = 90}.sign(Sign::Echogenicity) + 1);
        QCOMPARE_GT(Phantom{.fading = 0.5}.sign(Sign::Attenuation),
                    Phantom().sign(Sign::Attenuation) + 1);
        QCOMPARE_GT((Phantom{.fading = 0.3, .diaphragm = false}.sign(Sign::DeepEchoesLost)),
                    Phantom{.fading = 0.3}.sign(Sign::DeepEchoesLost) + 1);
        QCOMPARE_GT(Phantom{.vessels = false}.sign(Sign::VesselWallsBlurred),
                    Phantom().sign(Sign::VesselWallsBlurred) + 1);
        QCOMPARE_GT(Phantom{.cortex = 80}.sign(Sign::LiverAgainstKidney),
                    Phantom{.cortex = 120}.sign(Sign::LiverAgainstKidney) + 1);
    }

    void aMassIsPartOfTheLiverButOfNoSign()
    {
        Phantom phantom{.vessels = false};
        phantom.organs.push_back(oval(Organ::Mass, {300, 150}, {45, 30}));
        const Anatomy anatomy = phantom.measured(phantom.picture());
        QCOMPARE_GT(cv::pointPolygonTest(anatomy.liver.at(0), {300, 150}, false), 0);
        const Panel panel = cutBeam(phantom.picture(), {}, outlineOf(fan.mask()), 256);
        const Ground ground(panel, anatomy.organs);
        for (int sign = 0; sign < signCount; ++sign)
            QCOMPARE(areasOf(static_cast<Sign>(sign), anatomy.organs, ground)[0].at<uchar>(
                         panel.fromFrame({300, 150})),
                     0);
    }

    void aStudyHasTheMedianAndTheReadersRegionsReplaceIt()
    {
        ScoredStudy scored;
        for (const double index : {1.0, 1.2, 1.3, 1.5, 3.0}) {
            ScoredPanel &panel = scored.panels.emplace_back();
            panel.image = scored.panels.size() - 1;
            panel.geometry.outline = outlineOf(fan.mask());
            panel.anatomy.measures.index = index;
        }
        const std::vector<std::size_t> all{0, 1, 2, 3, 4};
        StudyIndex index = indexOf(scored, all).value();
        QVERIFY(index.median == 1.3 && index.count == 5 && !index.byReader);
        COMPARE_NEAR(index.iqr, 0.3, 1e-12);
        scored.panels.back().regionsRejected = true;
        QCOMPARE(indexOf(scored, all).value().median, 1.25);

        // The second pair is level on the screen, and 46 pixels apart along the beams.
        GradingChoices choices;
        choices.regions[{0, 0}] = {{270, 250}, Point{370, 250}, 8, 1.7};
        choices.regions[{1, 0}] = {{320, 250}, Point{485, 250}, 8, 2.5};
        scored.readersIndices = readersIndices(choices, scored);
        index = indexOf(scored, all).value();
        QVERIFY(index.median == 1.7 && index.count == 1 && index.byReader);
        QCOMPARE(errorOf([&] {
                     hepatorenalIndex(fan.screen(1), {outlineOf(fan.mask())},
                                      choices.regions.at({1, 0}));
                 }),
                 "regions-at-two-depths");
    }

    void aCocoFileIsAManifest()
    {
        const Scratch scratch;
        scratch.write("theirs/outlines.json",
                      cocoWith({{10.5, 20.5, 40.5, 20.5, 25.5, 60.5}}).dump());
        const Json ours{
            {"includes", {"theirs/outlines.json", "ours.json"}},
            {"categories", {{{"id", 1}, {"name", "kidney"}}}},
            {"images", {{{"id", 1}, {"file_name", "theirs/images/a.png"}, {"view", "d"}}}},
            {"annotations",
             {{{"image_id", 1},
               {"category_id", 1},
               {"segmentation", {{1.5, 2.5, 3.5, 4.5, 5.5, 9.5}}}}}}};
        const Manifest manifest = readManifest(scratch.write("ours.json", ours.dump()));
        QCOMPARE(manifest.rows.size(), 1U);
        QCOMPARE(manifest.rows[0].file, scratch / "theirs/images/a.png");
        QCOMPARE(manifest.rows[0].view, View::D);
        QCOMPARE(manifest.table.text(0, "patient"), "12");
        QCOMPARE(manifest.table.text(0, "organ_outlines"),
                 "kidney 1 2 3 4 5 9; liver 10 20 40 20 25 60");
        QVERIFY(manifest.table.notes().at(0).text().find("scan area") != std::string::npos);
    }

    void aCocoFileThatCannotBeUsedSaysWhy()
    {
        const Scratch scratch;
        Json stray = cocoWith({{1, 2, 3, 4, 5, 6}});
        stray["annotations"][0]["image_id"] = 4;
        for (const Json &coco :
             {cocoWith({{"counts", "abc"}, {"size", {4, 4}}}), cocoWith(Json::array()),
              cocoWith({{1, 2, 3, 4}}), cocoWith({{1, 2, 3, 4, 5, "x"}}), stray, Json::array()})
            QCOMPARE(errorOf([&] { readManifest(scratch.write("a.json", coco.dump())); }),
                     "not-coco");
    }
};

QTEST_GUILESS_MAIN(AnatomyTest)
#include "AnatomyTest.moc"
