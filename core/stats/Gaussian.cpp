#include "core/stats/Gaussian.h"

#include "core/base/Error.h"

#include <Eigen/Eigenvalues>

namespace sonograde {
namespace {

constexpr float smallestVariance = 1e-8F;

Eigen::Map<const Eigen::VectorXf> vectorOf(std::span<const float> values)
{
    return {values.data(), std::ssize(values)};
}

template <typename Dense>
std::vector<float> valuesOf(const Dense &dense)
{
    return {dense.data(), dense.data() + dense.size()};
}

} // namespace

LowRankGaussian LowRankGaussian::fit(const std::vector<std::span<const float>> &points, int rank)
{
    if (points.size() < 2)
        throw Error(Code::UndefinedStatistic, "The model's domain");
    const Eigen::Index count = std::ssize(points);
    const Eigen::Index dimensions = std::ssize(points.front());
    Eigen::MatrixXf data(dimensions, count);
    for (Eigen::Index i = 0; i < count; ++i)
        data.col(i) = vectorOf(points[i]);
    const Eigen::VectorXf centre = data.rowwise().mean();
    data.colwise() -= centre;

    const Eigen::MatrixXf covariance = data * data.transpose() / static_cast<float>(count - 1);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(covariance); // Smallest first.
    const Eigen::Index kept = std::min({Eigen::Index{rank}, dimensions / 2, count / 4});
    Eigen::VectorXf variances(kept + 1);
    variances.head(kept) = solver.eigenvalues().tail(kept);
    variances[kept] = solver.eigenvalues().head(dimensions - kept).mean();
    variances = variances.cwiseMax(smallestVariance);
    return {valuesOf(centre), valuesOf(Eigen::MatrixXf(solver.eigenvectors().rightCols(kept))),
            valuesOf(variances)};
}

double LowRankGaussian::distance(std::span<const float> point) const
{
    const Eigen::Index kept = std::ssize(variances) - 1;
    const Eigen::Map<const Eigen::MatrixXf> basis(axes.data(), std::ssize(centre), kept);
    const Eigen::VectorXf offset = vectorOf(point) - vectorOf(centre);
    const Eigen::VectorXf along = basis.transpose() * offset;
    const double squared = along.cwiseAbs2().cwiseQuotient(vectorOf(variances).head(kept)).sum()
                           + (offset - basis * along).squaredNorm() / variances.back();
    return std::sqrt(squared / static_cast<double>(centre.size()));
}

} // namespace sonograde
