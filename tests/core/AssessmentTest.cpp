#include "core/assessment/Assessment.h"
#include "core/assessment/Attention.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

/// A study built from scores, under a card that grades LKC and RLL at 0.2, 0.5 and 0.8.
struct Example
{
    Example()
    {
        card.cutoffs = {0.2, 0.5, 0.8};
        card.domain = {
            .minimumAge = 18, .groups = {ViewGroup::Rll, ViewGroup::Lkc}, .acquisitions = 1};
        study.identity.ageDays = 50 * 365;
    }

    Example &add(View view, std::initializer_list<double> scores, bool inDomain = true)
    {
        for (const double score : scores) {
            scored.panels.push_back({.image = study.images.size(),
                                     .prediction = Prediction{score, 1, inDomain},
                                     .view = view});
            study.images.emplace_back();
        }
        return *this;
    }

    Assessment result() const { return assess(study, scored, card); }

    /// "status: reasons, candidates", checking on the way that only a graded study shows a grade.
    std::string verdict() const
    {
        const Assessment assessment = result();
        std::vector<std::string_view> reasons;
        std::ranges::transform(assessment.reasons, std::back_inserter(reasons), &Reason::id);
        const bool graded = assessment.status == Status::Graded;
        if (assessment.grade.has_value() != graded
            || assessment.candidates.empty()
                   == (graded || assessment.status == Status::Indeterminate))
            return "inconsistent";
        std::ranges::transform(assessment.candidates, std::back_inserter(reasons), nameOf<Grade>);
        return std::string(nameOf(assessment.status)) + ": " + joined(reasons);
    }

    Study study;
    ScoredStudy scored;
    Card card;
};

} // namespace

class AssessmentTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsWeighTheSameAndOnlyThoseOnTheCardCount()
    {
        const Assessment result = Example()
                                      .add(View::D, {0.3, 0.3, 0.3})
                                      .add(View::C, {0.4})
                                      .add(View::A, {0.95})
                                      .result();
        QCOMPARE(result.score.value(), 0.35);
        QCOMPARE(result.allViewGroups.value(), 0.55);
        QCOMPARE(result.grade, Grade::Mild);
    }

    void viewpointECountsInTwoGroups()
    {
        const auto groups =
            Example().add(View::D, {0.2}).add(View::E, {0.4}).add(View::F, {0.8}).result().groups;
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].score, 0.3);
        QCOMPARE(groups[1].score, 0.6);
    }

    void theFramesOfALoopAreOneAcquisition()
    {
        Example example;
        example.add(View::D, {0.2, 0.2, 0.2, 0.4}).card.domain.acquisitions = 3;
        example.scored.panels[1].image = example.scored.panels[2].image = 0;
        QCOMPARE(example.result().score.value(), 0.3);
        QCOMPARE(example.verdict(), "provisional: too-few-acquisitions");

        Example unsteady;
        unsteady.add(View::D, {0.1, 0.6}).scored.panels[1].image = 0;
        QCOMPARE(unsteady.result().status, Status::Indeterminate);
    }

    void eachStatusHasItsCause()
    {
        QCOMPARE(Example().add(View::D, {0.1}).verdict(), "graded: none");
        QCOMPARE(Example().add(View::D, {0.8}).verdict(), "graded: severe");
        QCOMPARE(Example().add(View::D, {0.45, 0.65}).verdict(), "graded: moderate");
        QCOMPARE(Example().add(View::D, {0.1, 0.6}).verdict(),
                 "indeterminate: grades-disagree, none, mild, moderate");
        QCOMPARE(Example().add(View::A, {0.3}).verdict(), "provisional: no-group-on-card");
        QCOMPARE(Example().add(View::D, {0.3}).add(View::Unassigned, {0.3}).verdict(),
                 "provisional: views-unassigned");
        QCOMPARE(Example().add(View::D, {0.3}, false).verdict(), "withheld: outside-domain");
        QCOMPARE(Example().verdict(), "withheld: no-image-scored");
    }

    void aProposedViewIsNotAView()
    {
        Example example;
        ScoredPanel &panel =
            example.add(View::D, {0.3}).add(View::Unassigned, {0.3}).scored.panels[1];
        panel.proposed = View::C;
        QCOMPARE(example.verdict(), "provisional: views-proposed");
        panel.view = panel.proposed;
        QCOMPARE(example.verdict(), "graded: mild");
    }

    void aWithheldScoreIsUncalibrated()
    {
        const Assessment result = Example().add(View::D, {0.3}, false).result();
        QCOMPARE(result.score, 0.3);
        QVERIFY(!result.calibrated);
    }

    void aChildIsRefusedButAnUnknownAgeIsOnlyNoted()
    {
        Example example;
        example.add(View::D, {0.3});
        example.study.identity.ageDays = QDate(2001, 3, 1).daysTo(QDate(2019, 3, 1));
        QCOMPARE(example.verdict(), "graded: mild");
        example.study.identity.ageDays = 17 * 365;
        QCOMPARE(example.verdict(), "withheld: age-outside-card");
        example.study.identity.ageDays.reset();
        QCOMPARE(example.verdict(), "graded: mild");
        QCOMPARE(example.result().notes, std::vector{because(Code::AgeNotChecked)});
    }

    void aBandIsDrawnOnlyFromMeasuredRepeatability()
    {
        Example example;
        example.add(View::D, {0.46, 0.46, 0.46, 0.46});
        QVERIFY(!example.result().band);
        example.card.repeatability = 0.05;
        COMPARE_NEAR(example.result().band.value().high, 0.46 + 1.96 * 0.05 / 2, 1e-5);
        QCOMPARE(example.verdict(), "graded: mild, moderate");
        QCOMPARE(example.result().grade, Grade::Mild);
    }

    void aStrayImageIsLeftOutUnlessTheReaderOverrules()
    {
        Example example;
        example.add(View::D, {0.3, 0.3}).add(View::D, {0.6}, false);
        QCOMPARE(example.result().score.value(), 0.3);
        QCOMPARE(example.result().panels[2].excluded.value().code, Code::UnlikeTheRest);
        example.scored.panels[2].choice = Choice::Include;
        QCOMPARE(example.result().score.value(), 0.4);
        QVERIFY(example.result().panels[2].overruled);
        example.scored.panels[0].choice = Choice::Exclude;
        QCOMPARE(example.verdict(), "withheld: outside-domain");
    }

    void attentionLandsWhereTheNetworkSawIt()
    {
        // A spot on the right-hand fan, followed into the network's input and back out again.
        cv::Mat screen = dualScreen(500, 1);
        const cv::Point spot(760, 300);
        cv::circle(screen, spot, 12, 255, cv::FILLED);
        const Analysis analysis = analyse(screen, {}, {});
        const Panel panel = cutPanel(
            screen, beamOutline(analysis.components, {500, 0, 500, 560}, Method::Refined), 256);
        cv::Mat grid;
        cv::Mat(panel.input > 240).convertTo(grid, CV_32F, 0.3 / 255);
        cv::resize(grid, grid, {32, 32}, 0, 0, cv::INTER_AREA);

        const cv::Mat map = attentionOnFrame(panel, grid, screen.size());
        const cv::Moments moments = cv::moments(map);
        QCOMPARE_LT(
            cv::norm(cv::Point2d(moments.m10, moments.m01) / moments.m00 - cv::Point2d(spot)), 2);
        QCOMPARE_LT(cv::norm(map, cv::NORM_INF), 0.36); // A weak map stays weak.
        QVERIFY(hasAttention(panel, grid) && !hasAttention(panel, grid * 0));
        QCOMPARE(
            cv::countNonZero(attentionOnFrame(panel, grid + 1, screen.size()).colRange(0, 500)), 0);
    }

    void aModelThatWasChangedOrIsTooNewIsRefused()
    {
        const Scratch scratch;
        fs::copy(findModel("liver"), scratch.path());
        QCOMPARE(Model(scratch.path()).checksum(), Model(findModel("liver")).checksum());
        scratch.write("domain.safetensors", readFile(scratch / "domain.safetensors") + ' ');
        QCOMPARE(errorOf([&] { Model{scratch.path()}; }), "checksum-mismatch");
        scratch.write("model.json", R"({"format_version": 3, "unheard_of": 1})");
        QCOMPARE(errorOf([&] { Model{scratch.path()}; }), "newer-format");
        QCOMPARE(errorOf([] { findModel("kidney"); }), "unknown-model");
    }
};

QTEST_GUILESS_MAIN(AssessmentTest)
#include "AssessmentTest.moc"
