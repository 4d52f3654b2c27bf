#include "core/stats/Roc.h"

#include "core/base/Error.h"
#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>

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

} // namespace

Auc auc(const Cases &cases)
{
    if (!cases.hasBoth())
        throw Error(Code::UndefinedStatistic, "The AUC");
    const std::vector<double> positive = placements(cases.positive, cases.negative);
    const std::vector<double> negative = placements(cases.negative, cases.positive);
    const double area = mean(positive);
    if (positive.size() < 2 || negative.size() < 2)
        return {area, std::nullopt};

    const double reach = normal95()
                         * std::sqrt(variance(positive) / static_cast<double>(positive.size())
                                     + variance(negative) / static_cast<double>(negative.size()));
    return {area, Interval{std::max(0.0, area - reach), std::min(1.0, area + reach)}};
}

std::optional<double> youdenThreshold(Cases cases, double above)
{
    if (!cases.hasBoth())
        return std::nullopt;
    std::ranges::sort(cases.positive);
    std::ranges::sort(cases.negative);
    std::vector<double> scores;
    std::ranges::merge(cases.positive, cases.negative, std::back_inserter(scores));

    std::optional<double> best;
    std::int64_t bestIndex = 0;
    for (std::size_t i = 1; i < scores.size(); ++i) {
        const double threshold = (scores[i - 1] + scores[i]) / 2;
        if (scores[i - 1] == scores[i] || threshold <= above)
            continue;
        // Scaled by both class sizes, the index is a whole number and compares exactly.
        const std::int64_t found =
            cases.positive.end() - std::ranges::lower_bound(cases.positive, threshold);
        const std::int64_t cleared =
            std::ranges::lower_bound(cases.negative, threshold) - cases.negative.begin();
        const std::int64_t index =
            found * std::ssize(cases.negative) + cleared * std::ssize(cases.positive);
        if (!best || index > bestIndex) {
            best = threshold;
            bestIndex = index;
        }
    }
    return best;
}

} // namespace sonograde
