#include "core/stats/Gaussian.h"
#include "core/stats/Roc.h"
#include "core/stats/Summary.h"
#include "tests/support/Support.h"

#include <random>

using namespace sonograde;
using namespace sonograde::test;

class StatsTest : public QObject
{
    Q_OBJECT

private slots:
    void aucWithTiesIsScikitLearns()
    {
        // The interval is from DeLong's definition over the full matrix of pairs, in NumPy.
        const Estimate area =
            auc({{0.9, 0.8, 0.8, 0.6, 0.55, 0.4}, {0.8, 0.55, 0.5, 0.4, 0.3, 0.2, 0.1}});
        COMPARE_NEAR(area.value, 0.8333333333333334, 1e-12);
        COMPARE_NEAR(area.interval.value().low, 0.6047978855415709, 1e-12);
        QCOMPARE(area.interval.value().high, 1.0);
    }

    void theDirectionIsNeverGuessed() { QCOMPARE(auc({{1, 2}, {3, 4}}).value, 0.0); }

    void tooFewCasesAreExplained()
    {
        const Estimate single = auc({{3}, {1, 2, 4, 5}});
        QCOMPARE(single.value, 0.5);
        QVERIFY(!single.interval);
        QCOMPARE(errorOf([] { auc({{1, 2}, {}}); }), "one-class");
        QCOMPARE(errorOf([] { spearman(std::array{1.0, 2.0}, std::array{3.0, 3.0}); }),
                 "undefined-statistic");
    }

    void countsDoNotOverflow()
    {
        RocSample cases;
        for (int i = 0; i < 300'000; ++i)
            cases.add(i >= 150'000, i);
        QCOMPARE(auc(cases).value, 1.0);
        QCOMPARE(youdenThreshold(cases), 149'999.5);
    }

    void youdenLiesBetweenScoresAndAboveItsBound()
    {
        const RocSample cases{{3, 6, 7, 8}, {1, 2, 4, 5}};
        QCOMPARE(youdenThreshold(cases), 5.5);
        QCOMPARE(youdenThreshold(cases, 5.5), 6.5);
        QCOMPARE(youdenThreshold(cases, 8), std::nullopt);
    }

    void summariesAreSciPys()
    {
        COMPARE_NEAR(spearman(std::array<double, 6>{1, 2, 2, 4, 5, 7},
                              std::array<double, 6>{10, 30, 20, 20, 60, 50}),
                     0.8088235294117647, 1e-12);
        COMPARE_NEAR(quantile({7, 1, 3, 10, 4}, 0.95), 9.4, 1e-12);
        COMPARE_NEAR(normal95(), 1.959964, 1e-6);
    }

    void withinSubjectDeviationPoolsByDegreesOfFreedom()
    {
        // Squares of 2 and 8, over 1 and 2 degrees of freedom.
        QCOMPARE(withinSubjectDeviation({{1, 3}, {10, 12, 14}, {99}}), std::sqrt(10.0 / 3));
        QCOMPARE(withinSubjectDeviation({{1}, {2}}), std::nullopt);
    }

    void fewerPointsThanDimensionsGiveTheSameAxis()
    {
        // Twelve points along one diagonal of 40 dimensions.
        std::vector<std::vector<float>> points;
        for (int i = 0; i < 12; ++i) {
            points.emplace_back(40, static_cast<float>(i));
            points.back()[i] += 0.1F;
        }
        const auto fit = LowRankGaussian::fit({points.begin(), points.end()}, 1);
        COMPARE_NEAR(std::abs(fit.axes.at(30)), 1 / std::sqrt(40.0), 1e-3);
        COMPARE_NEAR(fit.variances.at(0), 13 * 40, 1);
    }

    void distanceCountsInEachDirectionsOwnDeviations()
    {
        // A deviation of 10 along the first axis, and of 1 along the other 15.
        std::mt19937 engine(1);
        std::normal_distribution<float> normal;
        std::vector<std::vector<float>> points(4000, std::vector<float>(16));
        for (auto &point : points) {
            std::ranges::generate(point, [&] { return normal(engine); });
            point[0] *= 10;
        }
        const auto fit = LowRankGaussian::fit({points.begin(), points.end()}, 2);
        std::vector<float> point(16);
        point[0] = 40;
        COMPARE_NEAR(fit.distance(point), 1.0, 0.06);
        std::swap(point[0], point[5]);
        COMPARE_NEAR(fit.distance(point), 10.0, 0.6);
    }
};

QTEST_GUILESS_MAIN(StatsTest)
#include "StatsTest.moc"
