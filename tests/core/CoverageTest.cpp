// On simulated cohorts whose truth is known, how often a 95% interval holds it. docs/evaluating.md
// quotes what this prints.
#include "core/base/Random.h"
#include "core/stats/BlandAltman.h"
#include "core/stats/Concordance.h"
#include "core/stats/Diagnosis.h"
#include "core/stats/Repeatability.h"
#include "tests/support/Support.h"

#include <numbers>

using namespace sonograde;

namespace {

constexpr int cohorts = 600;
constexpr Bootstrap brief{.replicates = 300};

double normal(Random &random)
{
    return std::sqrt(-2 * std::log(1 - random.uniform()))
           * std::cos(2 * std::numbers::pi * random.uniform());
}

double below(double z)
{
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// Unit normals, 1.2 apart for the positive third. A patient's images share 70% of their variance.
Observations binormal(Random &random, int patients, int images)
{
    Observations observations;
    for (int patient = 0; patient < patients; ++patient) {
        const bool positive = patient % 3 == 0;
        const double own = (positive ? 1.2 : 0) + std::sqrt(0.7) * normal(random);
        for (int image = 0; image < images; ++image)
            observations.push_back({own + std::sqrt(0.3) * normal(random), positive, patient});
    }
    return observations;
}

class Tally
{
public:
    void add(const std::string &name, bool held) { m_held[name] += held ? 1 : 0; }
    void add(const std::string &name, const std::optional<Estimate> &estimate, double truth)
    {
        add(name, estimate.value().interval.value().contains(truth));
    }

    double operator[](const std::string &name) const
    {
        const double share = 1.0 * m_held.at(name) / cohorts;
        qInfo("%s: %.1f%%", name.c_str(), 100 * share);
        return share;
    }

private:
    std::map<std::string, int> m_held;
};

} // namespace

// With 600 cohorts, a true 95% is measured to within 2.7 points, three standard errors.
#define VERIFY_ABOUT_95(share) COMPARE_NEAR(share, 0.95, 0.035)
// An extreme's interval allows for the worst shape of curve, so it may hold the truth more often.
#define VERIFY_AT_LEAST_95(share) QCOMPARE_GT(share, 0.95 - 0.027)

class CoverageTest : public QObject
{
    Q_OBJECT

private slots:
    void areasAndProportions()
    {
        const double area = below(1.2 / std::numbers::sqrt2);
        const auto by = [](IntervalMethod method) { return IntervalOptions{method, brief}; };
        Random random{1};
        Tally tally;
        for (int cohort = 0; cohort < cohorts; ++cohort) {
            const Observations single = binormal(random, 150, 1);
            tally.add("DeLong", by(IntervalMethod::Auto).area(single), area);
            tally.add("bootstrap", by(IntervalMethod::Bootstrap).area(single), area);
            tally.add("exact", by(IntervalMethod::Exact).area(single), area);
            tally.add("sensitivity", by(IntervalMethod::Auto).accuracyAt(single, 0.6).sensitivity,
                      below(0.6));
            const Observations images = binormal(random, 120, 4);
            tally.add("images, resampled", by(IntervalMethod::Auto).area(images), area);
            tally.add("images, as independent", by(IntervalMethod::DeLong).area(images), area);
            tally.add("images' sensitivity",
                      by(IntervalMethod::Auto).accuracyAt(images, 0.6).sensitivity, below(0.6));
            tally.add(
                "images, equal areas",
                by(IntervalMethod::Auto).compareAreas(images, binormal(random, 120, 4), true).p
                    >= 0.05);
        }
        for (const char *name : {"DeLong", "bootstrap", "exact", "sensitivity", "images, resampled",
                                 "images' sensitivity", "images, equal areas"})
            VERIFY_ABOUT_95(tally[name]);
        QCOMPARE_LT(tally["images, as independent"], 0.85);
    }

    void agreement()
    {
        Random random{2};
        Tally tally;
        for (int cohort = 0; cohort < cohorts; ++cohort) {
            std::array<std::vector<Pair>, 2> pairs;
            std::array<std::vector<double>, 2> values;
            std::array<std::vector<int>, 2> calls;
            for (int patient = 0; patient < 100; ++patient) {
                const double level = normal(random);
                const double difference = 0.5 + normal(random);
                pairs[0].push_back({level + difference / 2, level - difference / 2, patient});
                for (int repeat = 0; repeat < 3; ++repeat)
                    pairs[1].push_back(
                        {level + 0.5 + 0.8 * (difference - 0.5) + 0.6 * normal(random), level,
                         patient});
                for (const int rater : {0, 1}) {
                    values.at(rater).push_back(level + 0.5 * normal(random));
                    calls.at(rater).push_back((level > 0) != (random.uniform() < 0.1) ? 1 : 0);
                }
            }
            const BlandAltman result = blandAltman(pairs[0], 1, brief);
            tally.add("bias", result.bias, 0.5);
            tally.add("upper limit", result.upper, 0.5 + 1.96);
            tally.add("highest regressed limit", result.highest, 0.5 + 1.96);
            tally.add("lowest regressed limit", result.lowest, 0.5 - 1.96);
            tally.add("a highest limit that is one SD too low", result.highest, 0.5 + 0.96);
            const BlandAltman repeated = blandAltman(pairs[1], 1, {.replicates = 100});
            tally.add("bias, three pairs each", repeated.bias, 0.5);
            tally.add("upper limit, three pairs each", repeated.upper, 0.5 + 1.96);
            tally.add("ICC", intraclass(values[0], values[1]).agreement, 0.8);
            tally.add("Spearman", rankCorrelation(values[0], values[1]).estimate,
                      6 / std::numbers::pi * std::asin(0.4));
            tally.add("kappa", kappa(calls[0], calls[1], KappaWeights::None), 0.64);
        }
        for (const char *name : {"bias", "upper limit", "bias, three pairs each",
                                 "upper limit, three pairs each", "ICC", "Spearman", "kappa"})
            VERIFY_ABOUT_95(tally[name]);
        VERIFY_AT_LEAST_95(tally["highest regressed limit"]);
        VERIFY_AT_LEAST_95(tally["lowest regressed limit"]);
        QCOMPARE_LT(tally["a highest limit that is one SD too low"], 0.1);
    }

    void repeatabilityCoefficients()
    {
        Random random{3};
        Tally tally;
        for (int cohort = 0; cohort < cohorts; ++cohort) {
            std::array<std::vector<Spread>, 2> patients;
            for (int patient = 0; patient < 100; ++patient) {
                const double level = random.uniform();
                // The same everywhere, or as Li found it, greatest in the middle.
                const std::array deviations{0.05, 0.02 + 0.12 * level * (1 - level)};
                for (const int shape : {0, 1}) {
                    std::array<double, 4> images{};
                    std::ranges::generate(
                        images, [&] { return level + deviations.at(shape) * normal(random); });
                    patients.at(shape).push_back(Spread::of(images));
                }
            }
            const Repeatability flat = repeatability(patients[0], brief);
            tally.add("pooled", flat.pooled, 0.05);
            tally.add("maximum of a flat curve", flat.maximum, 0.05);
            tally.add("maximum of a peaked curve", repeatability(patients[1], brief).maximum, 0.05);
            tally.add("a maximum that is a third too low", flat.maximum, 0.05 * 2 / 3);
            for (const int shape : {0, 1}) {
                patients.at(shape).resize(20);
                tally.add(shape == 0 ? "flat, 20 patients" : "peaked, 20 patients",
                          repeatability(patients.at(shape), brief).maximum, 0.05);
            }
        }
        VERIFY_ABOUT_95(tally["pooled"]);
        for (const char *name : {"maximum of a peaked curve", "maximum of a flat curve",
                                 "peaked, 20 patients", "flat, 20 patients"})
            VERIFY_AT_LEAST_95(tally[name]);
        QCOMPARE_LT(tally["a maximum that is a third too low"], 0.1);
    }
};

QTEST_GUILESS_MAIN(CoverageTest)
#include "CoverageTest.moc"
