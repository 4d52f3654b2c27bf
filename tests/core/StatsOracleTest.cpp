// Against R (see tests/oracles/statistics.R), and against the figures that the papers print.
#include "core/stats/BlandAltman.h"
#include "core/stats/Concordance.h"
#include "core/stats/Diagnosis.h"
#include "core/stats/Repeatability.h"
#include "tests/support/Support.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

using Numbers = std::vector<double>;

Json oracle(const char *key)
{
    return readJson(sourceFolder() / "tests/oracles/statistics.json").at(key);
}

/// The largest difference between our figures and R's.
double gap(const Numbers &ours, const Json &theirs)
{
    double largest = ours.size() == theirs.size() ? 0 : 1;
    for (std::size_t i = 0; i < ours.size(); ++i)
        largest = std::max(largest, std::abs(ours[i] - theirs.at(i).get<double>()));
    return largest;
}

Numbers spread(const Estimate &estimate)
{
    return {estimate.interval.value().low, estimate.value, estimate.interval.value().high};
}

Observations observe(const Json &data, const char *score, std::optional<int> firstThird = {})
{
    Observations observations;
    for (int i = 0; i < std::ssize(data.at("truth")); ++i) {
        if (!firstThird || data.at("first_third").at(i) == *firstThird)
            observations.push_back({data.at(score).at(i), data.at("truth").at(i) == 1, i});
    }
    return observations;
}

QString percent(const Proportion &proportion)
{
    const Numbers figures = spread(proportion.estimate().value());
    return QString::asprintf("%.1f (%.1f, %.1f)", 100 * figures[1], 100 * figures[0],
                             100 * figures[2]);
}

} // namespace

class StatsOracleTest : public QObject
{
    Q_OBJECT

private slots:
    void rocAnalysisIsPRocs_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char *name : {"few_ties", "many_ties", "small"})
            QTest::newRow(name) << QByteArray(name);
    }

    void rocAnalysisIsPRocs()
    {
        QFETCH(QByteArray, name);
        const Json data = oracle("roc").at(name.toStdString());
        const IntervalOptions intervals;
        const Observations a = observe(data, "a");
        QCOMPARE_LT(gap(spread(intervals.area(a)), data.at("ci")), 1e-9);

        const Difference paired = intervals.compareAreas(a, observe(data, "b"), true);
        QCOMPARE_LT(gap({paired.z.value(), paired.p.value()}, data.at("paired")), 1e-9);
        QCOMPARE_LT(
            gap({spread(paired.estimate)[0], spread(paired.estimate)[2]}, data.at("paired_ci")),
            1e-9);
        const Difference unpaired =
            intervals.compareAreas(observe(data, "a", 1), observe(data, "a", 0), false);
        QCOMPARE_LT(gap({unpaired.z.value(), unpaired.p.value()}, data.at("unpaired")), 1e-9);

        const Accuracy best = intervals.accuracyAt(a, youdenThreshold(sampleOf(a)).value());
        QCOMPARE_LT(
            gap({best.threshold, best.sensitivity.value().value, best.specificity.value().value},
                data.at("youden")),
            1e-9);
        const Accuracy sensitive =
            intervals.accuracyAt(a, thresholdForSensitivity(sampleOf(a), 0.9));
        const Accuracy specific =
            intervals.accuracyAt(a, thresholdForSpecificity(sampleOf(a), 0.95));
        QCOMPARE_GE(sensitive.sensitivity.value().value, 0.9);
        QCOMPARE_GE(specific.specificity.value().value, 0.95);
        QCOMPARE_LT(gap({sensitive.specificity.value().value, specific.sensitivity.value().value},
                        {data.at("specificity_at_90"), data.at("sensitivity_at_95")}),
                    1e-9);
    }

    void kappaAndMcNemarAreRs()
    {
        const Json data = oracle("grades");
        const std::vector<int> a = data.at("a");
        const std::vector<int> b = data.at("b");
        QCOMPARE_LT(gap(spread(kappa(a, b, KappaWeights::None)), data.at("plain")), 1e-9);
        // The weighted intervals are statsmodels'. Those of psych 2.2 differ in the third decimal.
        QCOMPARE_LT(gap(spread(kappa(a, b, KappaWeights::Linear)),
                        {0.6114561908766435, data.at("linear"), 0.8054534301146105}),
                    1e-9);
        QCOMPARE_LT(gap(spread(kappa(a, b, KappaWeights::Quadratic)),
                        {0.7703068618610208, data.at("quadratic"), 0.9080280482619688}),
                    1e-9);
        COMPARE_NEAR(mcNemar(5, 15), data.at("mcnemar").get<double>(), 1e-12);
        QCOMPARE(mcNemar(0, 0), 1.0);
    }

    void agreementIsRs()
    {
        const Json data = oracle("measurements");
        Numbers a = data.at("a");
        Numbers b = data.at("b");
        QCOMPARE_LT(gap(spread(intraclass(a, b).agreement), data.at("agreement")), 1e-9);
        QCOMPARE_LT(gap(spread(intraclass(a, b).consistency), data.at("consistency")), 1e-9);

        std::vector<Pair> pairs;
        for (int i = 0; i < std::ssize(a); ++i) {
            pairs.push_back({a[i], b[i], i});
            a[i] = std::nearbyint(a[i] / 20);
            b[i] = std::nearbyint(std::fmod(b[i], 37));
        }
        const BlandAltman result = blandAltman(pairs, 1, {});
        QCOMPARE_LT(gap({spread(result.bias)[0], spread(result.bias)[2]}, data.at("bias_ci")),
                    1e-9);
        QCOMPARE_LT(
            gap({result.lowest.value().value, result.highest.value().value}, data.at("extremes")),
            1e-9);
        const Correlation ranks = rankCorrelation(a, b);
        QCOMPARE_LT(gap({ranks.estimate.value, ranks.p.value()}, data.at("spearman")), 1e-9);
    }

    void theCubicsMaximumIsRs()
    {
        const Json data = oracle("repeats");
        const Numbers images = data.at("images");
        std::vector<Spread> patients;
        for (std::size_t first = 0; first < images.size(); first += 4)
            patients.push_back(Spread::of(std::span(images).subspan(first, 4)));
        const Repeatability result = repeatability(patients, {});
        COMPARE_NEAR(result.maximum.value().value, data.at("maximum").get<double>(), 1e-5);
        COMPARE_NEAR(result.pooled.value, data.at("pooled").get<double>(), 1e-12);
    }

    void ordinalCutoffsAreThoseOfRsLogisticModel()
    {
        const Json data = oracle("ordinal");
        QCOMPARE_LT(gap(ordinalCutoffs(data.at("score").get<Numbers>(),
                                       data.at("grade").get<std::vector<int>>(), 3),
                        data.at("cutoffs")),
                    1e-3);
    }

    void zhousTable6IsReproduced()
    {
        const Confusion counts{209, 236 - 209, 567, 605 - 567};
        QCOMPARE(percent(counts.sensitivity()), "88.6 (83.8, 92.3)");
        QCOMPARE(percent(counts.specificity()), "93.7 (91.5, 95.5)");
        QCOMPARE(percent(counts.accuracy()).left(4), "92.3");
        QCOMPARE(percent(counts.positivePredictiveValue()).left(4), "84.6");
        QCOMPARE(percent(counts.negativePredictiveValue()).left(4), "95.5");
        const Interval exact = exactAucInterval(0.942, 841);
        QCOMPARE(QString::asprintf("%.3f, %.3f", exact.low, exact.high), "0.924, 0.957");
    }

    void aReadersAucIsTheMeanOfSensitivityAndSpecificity()
    {
        RocSample calls;
        for (int i = 0; i < 1000; ++i) {
            calls.add(true, i < 939 ? 1 : 0);
            calls.add(false, i < 606 ? 0 : 1);
        }
        COMPARE_NEAR(auc(calls).value, 0.773, 0.00051);
    }

    void lisCoefficientFallsWithTheRootOfTheImages()
    {
        const double deviation = 0.462 / (1.96 * std::sqrt(2));
        QStringList row;
        for (int k = 1; k <= 4; ++k)
            row += QString::number(repeatabilityCoefficient(deviation, k), 'f', 2);
        QCOMPARE(row.join(' '), "0.46 0.33 0.27 0.23");
    }
};

QTEST_GUILESS_MAIN(StatsOracleTest)
#include "StatsOracleTest.moc"
