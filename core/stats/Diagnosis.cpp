#include "core/stats/Diagnosis.h"

#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>

namespace sonograde {
namespace {

/// Patients with a positive case are resampled apart from the others, so both classes always occur.
std::vector<int> strataOf(const Observations &observations, std::vector<int> strata = {},
                          int bit = 1)
{
    for (const Observation &each : observations) {
        strata.resize(std::max<std::size_t>(strata.size(), each.patient + 1), -1);
        int &stratum = strata[each.patient];
        stratum = std::max(stratum, 0) | (each.positive ? 2 * bit : bit);
    }
    return strata;
}

bool hasTwoOfEach(const Observations &observations)
{
    const std::vector<int> strata = strataOf(observations);
    const auto with = [&](int bit) {
        return std::ranges::count_if(strata, [&](int each) { return each > 0 && (each & bit); });
    };
    return with(1) > 1 && with(2) > 1;
}

/// Sorted once, so that each resample's curve takes linear time.
class Ranking
{
public:
    explicit Ranking(Observations observations) : m_falling(std::move(observations))
    {
        std::ranges::sort(m_falling, std::greater(), &Observation::score);
    }

    /// The curve's corners as (false positives, true positives), from (0, 0) to the totals.
    const std::vector<std::array<double, 2>> &corners(Weights weights)
    {
        m_corners.assign(1, {});
        std::array<double, 2> total{};
        for (std::size_t i = 0; i < m_falling.size(); ++i) {
            total[m_falling[i].positive ? 1 : 0] += weights[m_falling[i].patient];
            if (i + 1 == m_falling.size() || m_falling[i + 1].score != m_falling[i].score)
                m_corners.push_back(total);
        }
        return m_corners;
    }

    double area(Weights weights)
    {
        const auto &points = corners(weights);
        double sum = 0;
        for (std::size_t i = 1; i < points.size(); ++i)
            sum += (points[i][0] - points[i - 1][0]) * (points[i][1] + points[i - 1][1]) / 2;
        return sum / (points.back()[0] * points.back()[1]);
    }

private:
    Observations m_falling;
    std::vector<std::array<double, 2>> m_corners;
};

Confusion confusionOf(const Observations &observations, double threshold, Weights weights = {})
{
    Confusion counts;
    for (const Observation &each : observations)
        counts.add(each.positive, each.score >= threshold,
                   weights.empty() ? 1 : weights[each.patient]);
    return counts;
}

} // namespace

RocSample sampleOf(const Observations &observations)
{
    RocSample cases;
    for (const Observation &each : observations)
        cases.add(each.positive, each.score);
    return cases;
}

std::size_t countPatients(const Observations &observations)
{
    return std::ranges::count_if(strataOf(observations), [](int stratum) { return stratum > 0; });
}

IntervalMethod IntervalOptions::methodFor(const Observations &observations) const
{
    if (method != IntervalMethod::Auto)
        return method;
    return countPatients(observations) < observations.size() ? IntervalMethod::Bootstrap
                                                             : IntervalMethod::DeLong;
}

Estimate IntervalOptions::area(const Observations &observations) const
{
    Estimate result = auc(sampleOf(observations));
    const IntervalMethod chosen = methodFor(observations);
    if (chosen == IntervalMethod::Exact && result.interval)
        result.interval = exactAucInterval(result.value, observations.size());
    if (chosen != IntervalMethod::Bootstrap)
        return result;
    if (!hasTwoOfEach(observations))
        return {result.value, std::nullopt};

    Ranking ranking(observations);
    std::vector<double> areas;
    bootstrap.resample(strataOf(observations),
                       [&](Weights weights) { areas.push_back(ranking.area(weights)); });
    return {result.value, percentileInterval(areas)};
}

Difference IntervalOptions::compareAreas(const Observations &a, const Observations &b,
                                         bool paired) const
{
    const RocSample first = sampleOf(a);
    const RocSample second = sampleOf(b);
    const Difference independent =
        paired ? pairedDeLong(first, second) : unpairedDeLong(first, second);
    Observations both = a;
    if (!paired)
        both.insert(both.end(), b.begin(), b.end());
    if (methodFor(both) != IntervalMethod::Bootstrap)
        return independent;

    // One draw of patients serves both curves, which keeps whatever they have in common.
    Ranking one(a);
    Ranking other(b);
    std::vector<double> differences;
    bootstrap.resample(strataOf(b, strataOf(a), 4), [&](Weights weights) {
        differences.push_back(one.area(weights) - other.area(weights));
    });
    const bool testable = hasTwoOfEach(a) && hasTwoOfEach(b);
    return testDifference(independent.estimate.value,
                          testable ? std::sqrt(variance(differences)) : 0);
}

Accuracy IntervalOptions::accuracyAt(const Observations &observations, double threshold) const
{
    Accuracy result{threshold, confusionOf(observations, threshold)};
    const std::array figures{
        std::pair(&Confusion::sensitivity, &Accuracy::sensitivity),
        std::pair(&Confusion::specificity, &Accuracy::specificity),
        std::pair(&Confusion::accuracy, &Accuracy::accuracy),
        std::pair(&Confusion::positivePredictiveValue, &Accuracy::positivePredictiveValue),
        std::pair(&Confusion::negativePredictiveValue, &Accuracy::negativePredictiveValue)};
    for (const auto &[proportion, estimate] : figures)
        result.*estimate = (result.counts.*proportion)().estimate();
    const std::size_t patients = countPatients(observations);
    if (methodFor(observations) != IntervalMethod::Bootstrap || patients == observations.size())
        return result;

    std::array<std::vector<double>, figures.size()> replicates;
    bootstrap.resample(strataOf(observations), [&](Weights weights) {
        const Confusion counts = confusionOf(observations, threshold, weights);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            if (const auto [hits, all] = (counts.*figures[i].first)(); all > 0)
                replicates[i].push_back(static_cast<double>(hits) / static_cast<double>(all));
        }
    });
    for (std::size_t i = 0; i < figures.size(); ++i) {
        std::optional<Estimate> &estimate = result.*figures[i].second;
        if (!estimate)
            continue;
        // Korn and Graubard 1998: the exact interval, at the number of independent cases that would
        // vary as the resamples do. Where none varies, each patient counts as one.
        const auto all = static_cast<double>((result.counts.*figures[i].first)().trials);
        const double share = estimate->value;
        const double spread = replicates[i].size() > 1 ? variance(replicates[i]) : 0;
        const double effective = spread > 1e-12 ? std::min(all, share * (1 - share) / spread)
                                                : all * static_cast<double>(patients)
                                                      / static_cast<double>(observations.size());
        estimate->interval = exactInterval(share * effective, effective);
    }
    return result;
}

std::vector<BandPoint> IntervalOptions::band(const Observations &observations) const
{
    if (!hasTwoOfEach(observations))
        return {};
    constexpr int steps = 200;
    Ranking ranking(observations);
    std::vector<std::vector<double>> sensitivities(steps + 1);
    bootstrap.resample(strataOf(observations), [&](Weights weights) {
        const auto &corners = ranking.corners(weights);
        const auto [negatives, positives] = corners.back();
        std::size_t at = 0;
        for (int step = 0; step <= steps; ++step) {
            const double allowed = negatives * step / steps;
            while (at + 1 < corners.size() && corners[at + 1][0] <= allowed)
                ++at;
            const auto [x, y] = corners[at];
            const auto [nextX, nextY] = corners[std::min(at + 1, corners.size() - 1)];
            const double found = nextX > x ? std::lerp(y, nextY, (allowed - x) / (nextX - x)) : y;
            sensitivities[step].push_back(found / positives);
        }
    });
    std::vector<BandPoint> points;
    for (int step = 0; step <= steps; ++step) {
        if (const auto interval = percentileInterval(sensitivities[step]))
            points.push_back({1 - 1.0 * step / steps, *interval});
    }
    return points;
}

} // namespace sonograde
