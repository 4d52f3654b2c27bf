#include "core/assessment/Assessment.h"
#include "core/preprocess/Crop.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <future>

using namespace sonograde;
using namespace sonograde::test;

namespace {

/// An infant's images, each given as its members' probabilities.
struct Infant
{
    Infant(std::initializer_list<std::vector<double>> images)
    {
        card.purpose = gallbladderTask;
        card.cutoffs = {0.5};
        card.ruleOutBelow = 0.5;
        card.domain.maximumAgeDays = 152;
        card.domain.distanceLimit = 2;
        study.identity.ageDays = 50;
        for (const std::vector<double> &members : images) {
            const double mean = std::accumulate(members.begin(), members.end(), 0.0)
                                / static_cast<double>(members.size());
            scored.panels.push_back({.image = study.images.size(),
                                     .prediction = Prediction{mean, 1, true, {}, members}});
            study.images.emplace_back();
        }
    }

    /// The grade or the status, then the reasons and the notes.
    std::string verdict() const
    {
        const Assessment result = assess(study, scored, card);
        std::vector words{result.grade ? nameOf(*result.grade) : nameOf(result.status)};
        for (const std::vector<Reason> &reasons : {result.reasons, result.notes})
            std::ranges::transform(reasons, std::back_inserter(words), &Reason::id);
        return joined(words, " ");
    }

    Study study;
    ScoredStudy scored;
    Card card;
};

std::string refusal(const cv::Mat &frame, Box box)
{
    const auto unfit = prepareBox(frame, {}, box, {}, 64).unfit;
    return std::string(unfit ? unfit->id() : "none");
}

} // namespace

class GallbladderTest : public QObject
{
    Q_OBJECT

private slots:
    void theMajorityDecidesAndATieIsDisease()
    {
        QCOMPARE(Infant({{0.7}, {0.05}, {0.05}}).verdict(), "negative does-not-exclude");
        QCOMPARE(Infant({{0.01}, {0.6}, {0.5}}).verdict(), "positive");
        QCOMPARE(Infant({{0.01}, {0.6}}).verdict(), "positive tie-is-disease");
    }

    void aNegativeVoteIsNoNegativeUnlessTheMeanRulesOut()
    {
        Infant doubtful{{0.99}, {0.4}, {0.4}};
        QCOMPARE(doubtful.verdict(), "indeterminate not-ruled-out");
        QCOMPARE(assess(doubtful.study, doubtful.scored, doubtful.card).vote.value().positive, 1);
        Infant clear{{0.3}};
        clear.card.ruleOutBelow = 0.3;
        QCOMPARE(clear.verdict(), "indeterminate not-ruled-out");
        clear.card.ruleOutBelow = 0.31;
        QCOMPARE(clear.verdict(), "negative does-not-exclude");
        clear.card.ruleOutBelow.reset();
        QCOMPARE(clear.verdict(), "indeterminate no-rule-out-threshold");
    }

    void theFramesOfAClipVoteAsOneImage()
    {
        Infant infant{{0.1}, {0.1}, {0.1}, {0.7}};
        infant.scored.panels[1].image = infant.scored.panels[2].image = 0;
        QCOMPARE(infant.verdict(), "positive tie-is-disease");
        COMPARE_NEAR(assess(infant.study, infant.scored, infant.card).score.value(), 0.4, 1e-12);
        infant.scored.framesSampled = true;
        QCOMPARE(infant.verdict(), "provisional frames-not-chosen");
    }

    void aPossibleAtresiaIsNeverRoundedDown()
    {
        for (const double probability : {0.1, 0.9}) {
            const auto expected = [&](const std::string &reason) {
                return probability > 0.5 ? "positive" : "indeterminate " + reason;
            };
            Infant infant{{probability}, {probability}, {probability}};
            infant.scored.circumstances = {.recentlyFed = true};
            QCOMPARE(infant.verdict(), probability > 0.5 ? "positive positive-after-feed"
                                                         : "indeterminate recent-feed");
            infant.scored.circumstances = {.organNotSeen = true};
            QCOMPARE(infant.verdict(), probability > 0.5 ? "positive gallbladder-not-seen"
                                                         : "indeterminate gallbladder-not-seen");
            infant.scored.circumstances = {};
            infant.scored.panels[0].unfit = because(Code::BoxTooSmall);
            QCOMPARE(infant.verdict(), expected("box-refused"));
            infant.scored.panels[0].choice = Choice::Include;
            QCOMPARE(infant.verdict(), expected("box-refused") + " overruled");
            infant.scored.panels[0].unfit.reset();
            infant.study.unreadFiles = 1;
            QCOMPARE(infant.verdict(), expected("box-refused") + " files-unread");
            infant.study.unreadFiles = 0;
            infant.card.domain.distanceLimit = 1.05;
            QCOMPARE(infant.verdict(), expected("unlike-a-gallbladder"));
        }
        Infant stray{{0.1}, {0.1}, {0.1}, {0.1}};
        stray.scored.panels[0].prediction.value().inDomain = false;
        QCOMPARE(stray.verdict(), "negative does-not-exclude");
        stray.scored.panels[1].prediction = {0.9, 1, true, {}, {0.9}};
        QCOMPARE(stray.verdict(), "indeterminate box-refused");
        Infant nothingBoxed({});
        QCOMPARE(nothingBoxed.verdict(), "withheld no-box-scored");
        nothingBoxed.scored.circumstances.organNotSeen = true;
        QCOMPARE(nothingBoxed.verdict(), "withheld gallbladder-not-seen");
    }

    void membersFarApartGiveNoGradeAndAnAdultIsRefused()
    {
        QCOMPARE(Infant({{0.4, 0.6, 0.7}}).verdict(), "positive");
        QCOMPARE(Infant({{0.05, 0.1, 0.9}}).verdict(), "indeterminate members-disagree");
        Infant adult{{0.1}};
        adult.study.identity.ageDays = 40 * 365;
        QCOMPARE(adult.verdict(), "withheld too-old-for-card");
        adult.study.identity.ageDays = 0;
        QCOMPARE(adult.verdict(), "negative does-not-exclude age-not-checked");
    }

    void aModelThatNeverBeatChanceGivesNoGrade()
    {
        Infant infant{{0.9}};
        infant.card.results.binary = {{.auc = 0.7, .interval = Interval{0.45, 0.95}}};
        QCOMPARE(infant.verdict(), "withheld no-better-than-chance");
    }

    void theMapIsOfTheStrongestMemberThatAgrees()
    {
        const auto member = [](double score, std::vector<float> evidence) {
            return NetworkOutput{.score = score, .evidence = std::move(evidence)};
        };
        using Map = std::pair<int, std::vector<float>>;
        QCOMPARE(chooseAttention(gallbladderTask, 0.5,
                                 {member(0.4, {9, -9}), member(0.9, {1, 0}), member(0.8, {-5, 2})}),
                 Map(2, {0, 2}));
        QCOMPARE(
            chooseAttention(gallbladderTask, 0.5, {member(0.6, {-9, 9}), member(0.1, {1, -3})}),
            Map(1, {0, 3}));
    }

    void aBoxThatCannotBeJudgedIsRefused()
    {
        cv::Mat frame = Fan().screen(1);
        QCOMPARE(refusal(frame, {280, 200, 90, 60}), "none");
        QCOMPARE(refusal(frame, {280, 200, 90, 12}), "box-too-small");
        QCOMPARE(refusal(frame, {600, 200, 90, 60}), "box-outside");
        QCOMPARE(refusal(frame, {280, 200, -90, 60}), "box-outside");
        QCOMPARE(refusal(frame, {0, 0, 60, 40}), "box-blank");
        cv::cvtColor(frame, frame, cv::COLOR_GRAY2BGR);
        cv::circle(frame, {320, 230}, 12, {0, 0, 255}, cv::FILLED);
        QCOMPARE(refusal(frame, {280, 200, 90, 60}), "not-b-mode");
        QCOMPARE(refusal(frame, {280, 300, 90, 60}), "none");
    }

    void anInputDoesNotDependOnWhatItsThreadDidBefore()
    {
        const cv::Mat crop = speckle({60, 60}, 3);
        const auto input = [&](bool afterAWholeFrame) {
            return std::async(std::launch::async,
                              [&] {
                                  if (afterAWholeFrame)
                                      analyse(Fan().screen(1), {}, {});
                                  return prepareBox(crop, {}, {}, {}, 64).panels.at(0).input;
                              })
                .get();
        };
        QCOMPARE(difference(input(false), input(true)), 0.0);
    }

    void aCropIsReducedAsTheThumbnailsWere()
    {
        // Stripes far finer than a thumbnail's pixels must be averaged away, not sampled.
        cv::Mat smooth;
        cv::resize(speckle({20, 20}, 1), smooth, {600, 300}, 0, 0, cv::INTER_CUBIC);
        cv::Mat striped = smooth.clone();
        for (int x = 0; x < striped.cols; ++x)
            striped.col(x) += x % 2 ? 12 : -12; // Stronger ones would be filled in as ink.
        const PreprocessSettings settings{.thumbnail = 60};
        const auto input = [&](const cv::Mat &picture) {
            return prepareBox(picture, {}, {}, settings, 60).panels.at(0).input;
        };
        QCOMPARE_LT(difference(input(striped), input(smooth)), 0.5);
        const cv::Mat thumbnail = speckle({60, 60}, 2);
        QCOMPARE(difference(input(thumbnail), thumbnail), 0.0);
        QCOMPARE(prepareBox(smooth, {}, Box{100, 100, 200, 50}, {.boxMargin = 0.1}, 60)
                     .panels.at(0)
                     .square,
                 cv::Rect(80, 95, 240, 60));
    }
};

QTEST_GUILESS_MAIN(GallbladderTest)
#include "GallbladderTest.moc"
