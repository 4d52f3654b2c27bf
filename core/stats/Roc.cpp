#include "core/stats/Roc.h"

#include "core/base/Error.h"
#include "core/stats/Proportions.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sonograde {
namespace {

/// For each score, the share of `others` below it, with ties counting half (DeLong et al. 1988).
std::vector<double> placements(std::vector<double> scores, std::vector<double> others)
{
    std::ranges::sort(others);
    for (double &score : scores) {
        const auto [first, end] = std::ranges::equal_range(others, score);
        score = static_cast<double>((first - others.begin()) + (end - others.begin()))
                / static_cast<double>(2 * others.size());
    }
    return scores;
}

constexpr double infinity = std::numeric_limits<double>::infinity();
/// Shares that are equal on paper can differ by this much in floating point.
constexpr double slack = 1e-12;

struct Placements
{
    explicit Placements(const RocSample &cases)
    {
        if (!cases.hasBoth())
            throw Error(Code::OneClass, TEXT("Cause", "The AUC"), cases.positive.size(),
                        cases.negative.size());
        positive = placements(cases.positive, cases.negative);
        negative = placements(cases.negative, cases.positive);
    }

    double area() const { return mean(positive); }
    double cases() const { return static_cast<double>(positive.size() + negative.size()); }

    /// Of the area. Zero where a class has one case, which gives neither an interval nor a test.
    double areaVariance() const
    {
        if (positive.size() < 2 || negative.size() < 2)
            return 0;
        return variance(positive) / static_cast<double>(positive.size())
               + variance(negative) / static_cast<double>(negative.size());
    }

    std::vector<double> positive;
    std::vector<double> negative;
};

} // namespace

Estimate auc(const RocSample &cases)
{
    const Placements placed(cases);
    const double area = placed.area();
    if (cases.positive.size() < 2 || cases.negative.size() < 2)
        return {area, std::nullopt};
    const double reach = normal95() * std::sqrt(placed.areaVariance());
    return {area, Interval{std::max(0.0, area - reach), std::min(1.0, area + reach)}};
}

Interval exactAucInterval(double area, std::size_t cases)
{
    return exactInterval(area * static_cast<double>(cases), static_cast<double>(cases));
}

Difference pairedDeLong(const RocSample &a, const RocSample &b)
{
    Placements apart(a);
    const Placements second(b);
    std::ranges::transform(apart.positive, second.positive, apart.positive.begin(), std::minus());
    std::ranges::transform(apart.negative, second.negative, apart.negative.begin(), std::minus());
    return testDifference(apart.area(), std::sqrt(apart.areaVariance()));
}

Difference unpairedDeLong(const RocSample &a, const RocSample &b)
{
    const Placements first(a);
    const Placements second(b);
    const double one = first.areaVariance();
    const double other = second.areaVariance();
    const bool testable =
        std::min({a.positive.size(), a.negative.size(), b.positive.size(), b.negative.size()}) > 1;
    const double freedom =
        std::pow(one + other, 2)
        / (one * one / (first.cases() - 1) + other * other / (second.cases() - 1));
    return testDifference(first.area() - second.area(), testable ? std::sqrt(one + other) : 0,
                          freedom);
}

std::vector<RocPoint> rocPoints(RocSample cases)
{
    if (!cases.hasBoth())
        throw Error(Code::OneClass, TEXT("Cause", "The ROC curve"), cases.positive.size(),
                    cases.negative.size());
    std::ranges::sort(cases.positive);
    std::ranges::sort(cases.negative);
    std::vector<double> scores;
    std::ranges::merge(cases.positive, cases.negative, std::back_inserter(scores));
    scores.erase(std::ranges::unique(scores).begin(), scores.end());

    const auto shareUpTo = [](const std::vector<double> &sorted, double score) {
        return static_cast<double>(std::ranges::upper_bound(sorted, score) - sorted.begin())
               / static_cast<double>(sorted.size());
    };
    std::vector<RocPoint> points{{-infinity, 1, 0}};
    for (std::size_t i = 0; i < scores.size(); ++i) {
        // Between neighbouring doubles there is nothing, and the lower must stay negative.
        const double threshold = i + 1 < scores.size()
                                     ? std::max(std::midpoint(scores[i], scores[i + 1]),
                                                std::nextafter(scores[i], infinity))
                                     : infinity;
        points.push_back({threshold, 1 - shareUpTo(cases.positive, scores[i]),
                          shareUpTo(cases.negative, scores[i])});
    }
    return points;
}

double thresholdForSensitivity(const RocSample &cases, double sensitivity)
{
    const std::vector<RocPoint> points = rocPoints(cases);
    auto last =
        std::ranges::partition_point(
            points, [&](const RocPoint &point) { return point.sensitivity >= sensitivity - slack; })
        - 1;
    while (last != points.begin() && (last - 1)->specificity == last->specificity)
        --last;
    return last->threshold;
}

double thresholdForSpecificity(const RocSample &cases, double specificity)
{
    const std::vector<RocPoint> points = rocPoints(cases);
    auto first = std::ranges::partition_point(
        points, [&](const RocPoint &point) { return point.specificity < specificity - slack; });
    while (first + 1 != points.end() && (first + 1)->sensitivity == first->sensitivity)
        ++first;
    return first->threshold;
}

std::optional<double> youdenThreshold(const RocSample &cases, double above)
{
    if (!cases.hasBoth())
        return std::nullopt;
    std::optional<double> best;
    double bestIndex = -infinity;
    for (const RocPoint &point : rocPoints(cases)) {
        const double index = point.sensitivity + point.specificity;
        if (std::isfinite(point.threshold) && point.threshold > above
            && index > bestIndex + slack) {
            best = point.threshold;
            bestIndex = index;
        }
    }
    return best;
}

} // namespace sonograde
