#include "core/stats/Summary.h"

#include "core/base/Error.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/statistics/bivariate_statistics.hpp>

#include <algorithm>
#include <numeric>

namespace sonograde {

double mean(std::span<const double> values)
{
    if (values.empty())
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "A mean"));
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double variance(std::span<const double> values)
{
    if (values.size() < 2)
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "A variance"));
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return squares / static_cast<double>(values.size() - 1);
}

double quantile(std::vector<double> values, double probability)
{
    if (values.empty())
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "A quantile"));
    std::ranges::sort(values);
    const double position = probability * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     position - static_cast<double>(below));
}

std::vector<double> midranks(std::span<const double> values)
{
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });

    std::vector<double> ranks(values.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        for (end = first + 1; end < order.size() && values[order[end]] == values[order[first]];)
            ++end;
        for (std::size_t tied = first; tied < end; ++tied)
            ranks[order[tied]] = static_cast<double>(first + end + 1) / 2;
    }
    return ranks;
}

double spearman(std::span<const double> a, std::span<const double> b)
{
    const std::vector<double> ranksA = midranks(a);
    const std::vector<double> ranksB = midranks(b);
    if (a.size() != b.size() || a.size() < 2 || variance(ranksA) == 0 || variance(ranksB) == 0)
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "Spearman's correlation"));
    return boost::math::statistics::correlation_coefficient(ranksA, ranksB);
}

std::optional<double> withinSubjectDeviation(const std::vector<std::vector<double>> &subjects)
{
    double squares = 0;
    double freedom = 0;
    for (const std::vector<double> &measurements : subjects) {
        if (measurements.size() > 1) {
            const auto own = static_cast<double>(measurements.size() - 1);
            squares += variance(measurements) * own;
            freedom += own;
        }
    }
    return freedom > 0 ? std::optional(std::sqrt(squares / freedom)) : std::nullopt;
}

double normal95()
{
    static const double reach = boost::math::quantile(boost::math::normal(), 0.975);
    return reach;
}

} // namespace sonograde
