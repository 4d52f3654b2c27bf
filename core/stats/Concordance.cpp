#include "core/stats/Concordance.h"

#include "core/base/Error.h"
#include "core/stats/Summary.h"

#include <Eigen/Core>
#include <boost/math/distributions/fisher_f.hpp>

namespace sonograde {
namespace {

constexpr double negligible = 1e-12;

double fisher95(double above, double below)
{
    return quantile(boost::math::fisher_f(above, below), 0.975);
}

} // namespace

Estimate kappa(std::span<const int> a, std::span<const int> b, KappaWeights weights)
{
    if (a.size() < 2)
        throw Error(Code::UndefinedStatistic, "Kappa");
    const auto count = static_cast<double>(a.size());
    const int size = 1 + std::max({1, std::ranges::max(a), std::ranges::max(b)});
    Eigen::MatrixXd seen = Eigen::MatrixXd::Zero(size, size);
    for (std::size_t i = 0; i < a.size(); ++i)
        seen(a[i], b[i]) += 1 / count;
    const Eigen::MatrixXd credit =
        Eigen::MatrixXd::NullaryExpr(size, size, [&](auto row, auto column) {
            const double apart = static_cast<double>(std::abs(row - column)) / (size - 1);
            if (weights == KappaWeights::None)
                return row == column ? 1.0 : 0.0;
            return 1 - (weights == KappaWeights::Linear ? apart : apart * apart);
        });

    const Eigen::VectorXd first = seen.rowwise().sum();
    const Eigen::VectorXd second = seen.colwise().sum();
    const double byChance = first.dot(credit * second);
    if (1 - byChance < negligible)
        throw Error(Code::UndefinedStatistic, "Kappa");
    const double value = (seen.cwiseProduct(credit).sum() - byChance) / (1 - byChance);

    const Eigen::MatrixXd margins =
        (credit * second).replicate(1, size) + (first.transpose() * credit).replicate(size, 1);
    const double squares = seen.cwiseProduct((credit - margins * (1 - value)).cwiseAbs2()).sum()
                           - std::pow(value - byChance * (1 - value), 2);
    if (squares < negligible)
        return {value, std::nullopt};
    const double reach = normal95() * std::sqrt(squares / count) / (1 - byChance);
    return {value, Interval{std::max(-1.0, value - reach), std::min(1.0, value + reach)}};
}

Intraclass intraclass(std::span<const double> a, std::span<const double> b)
{
    std::vector<double> sums(a.size());
    std::vector<double> differences(a.size());
    std::ranges::transform(a, b, sums.begin(), std::plus());
    std::ranges::transform(a, b, differences.begin(), std::minus());
    if (a.size() < 3 || variance(sums) == 0)
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "The intraclass correlation"));

    // The mean squares of a two-way analysis of variance with two columns.
    const auto n = static_cast<double>(a.size());
    const double rows = variance(sums) / 2;
    const double error = variance(differences) / 2;
    const double columns = n * std::pow(mean(differences), 2) / 2;
    Intraclass result{{(rows - error) / (rows + error + 2 * (columns - error) / n), {}},
                      {(rows - error) / (rows + error), {}}};
    if (error < negligible * rows)
        return result;

    const double ratio = rows / error;
    const double bound = fisher95(n - 1, n - 1);
    result.consistency.interval = {(ratio / bound - 1) / (ratio / bound + 1),
                                   (ratio * bound - 1) / (ratio * bound + 1)};
    const double value = result.agreement.value;
    const double fromColumns = 2 * value * columns / error;
    const double fromError = n * (1 + value) - 2 * value;
    const double freedom = (n - 1) * std::pow(fromColumns + fromError, 2)
                           / ((n - 1) * fromColumns * fromColumns + fromError * fromError);
    if (!(freedom > 0.1)) // Satterthwaite's approximation fails for an agreement far below zero.
        return result;
    const double lower = fisher95(n - 1, freedom);
    const double upper = fisher95(freedom, n - 1);
    const double rest = 2 * columns + (n - 2) * error;
    result.agreement.interval = {n * (rows - lower * error) / (lower * rest + n * rows),
                                 n * (upper * rows - error) / (rest + n * upper * rows)};
    return result;
}

Correlation rankCorrelation(std::span<const double> a, std::span<const double> b)
{
    const double value = spearman(a, b);
    const auto n = static_cast<double>(a.size());
    if (n < 4 || 1 - std::abs(value) < negligible)
        return {{value, {}}, {}};
    const double reach = normal95() * std::sqrt((1 + value * value / 2) / (n - 3));
    return {{value,
             Interval{std::tanh(std::atanh(value) - reach), std::tanh(std::atanh(value) + reach)}},
            testDifference(value, std::sqrt((1 - value * value) / (n - 2)), n - 2).p};
}

} // namespace sonograde
