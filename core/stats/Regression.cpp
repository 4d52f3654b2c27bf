#include "core/stats/Regression.h"

#include "core/stats/Summary.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include <ranges>

namespace sonograde {

std::optional<Polynomial> Polynomial::fit(std::span<const double> x, std::span<const double> y,
                                          int degree)
{
    if (std::ssize(x) <= degree)
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(x);
    Polynomial result;
    result.m_centre = (least + most) / 2;
    result.m_scale = most > least ? (most - least) / 2 : 1;

    using Values = Eigen::Map<const Eigen::VectorXd>;
    const Eigen::ArrayXd scaled =
        (Values(x.data(), std::ssize(x)).array() - result.m_centre) / result.m_scale;
    Eigen::MatrixXd powers = Eigen::MatrixXd::Ones(scaled.size(), degree + 1);
    for (int power = 1; power <= degree; ++power)
        powers.col(power) = powers.col(power - 1).array() * scaled;
    Eigen::ColPivHouseholderQR<Eigen::MatrixXd> factors(powers);
    if (factors.setThreshold(1e-9).rank() <= degree)
        return std::nullopt;
    const Eigen::VectorXd solution = factors.solve(Values(y.data(), std::ssize(y)));
    result.m_coefficients.assign(solution.begin(), solution.end());
    return result;
}

double Polynomial::operator()(double x) const
{
    double value = 0;
    for (const double coefficient : m_coefficients | std::views::reverse)
        value = value * (x - m_centre) / m_scale + coefficient;
    return value;
}

std::vector<double> gridOver(Interval range)
{
    constexpr int steps = 200;
    std::vector<double> grid;
    for (int step = 0; step <= steps; ++step)
        grid.push_back(std::lerp(range.low, range.high, 1.0 * step / steps));
    return grid;
}

std::vector<double> ordinalCutoffs(std::span<const double> scores, std::span<const int> classes,
                                   int boundaries)
{
    for (int each = 0; each <= boundaries; ++each) {
        if (std::ranges::count(classes, each) == 0)
            return {};
    }
    const double centre = mean(scores);
    const double spread = std::sqrt(variance(scores));
    if (spread == 0)
        return {};

    // Newton's method on every case's answer at every boundary. The last unknown is the slope, and
    // a slight penalty on it keeps perfectly separated classes from sending it to infinity.
    constexpr double penalty = 0.01;
    Eigen::VectorXd unknowns = Eigen::VectorXd::Zero(boundaries + 1);
    for (int iteration = 0; iteration < 100; ++iteration) {
        Eigen::VectorXd gradient = Eigen::VectorXd::Zero(boundaries + 1);
        Eigen::MatrixXd curvature =
            1e-9 * Eigen::MatrixXd::Identity(boundaries + 1, boundaries + 1);
        gradient[boundaries] = -penalty * unknowns[boundaries];
        curvature(boundaries, boundaries) += penalty;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            for (int boundary = 0; boundary < boundaries; ++boundary) {
                Eigen::VectorXd row = Eigen::VectorXd::Unit(boundaries + 1, boundary);
                row[boundaries] = (scores[i] - centre) / spread;
                const double chance = 1 / (1 + std::exp(-row.dot(unknowns)));
                gradient += ((classes[i] > boundary ? 1 : 0) - chance) * row;
                curvature += chance * (1 - chance) * row * row.transpose();
            }
        }
        const Eigen::VectorXd step = curvature.ldlt().solve(gradient);
        unknowns += step / std::max(1.0, step.norm() / 2);
        if (step.norm() < 1e-10)
            break;
    }
    if (unknowns[boundaries] <= 0)
        return {};
    std::vector<double> cutoffs;
    cutoffs.reserve(boundaries);
    for (int boundary = 0; boundary < boundaries; ++boundary)
        cutoffs.push_back(centre - spread * unknowns[boundary] / unknowns[boundaries]);
    return cutoffs;
}

} // namespace sonograde
