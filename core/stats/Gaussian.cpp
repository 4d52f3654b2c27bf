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

LowRankGaussian LowRankGaussian::fit(const std::vector<std::span<const float>> &points, int rank,
                                     bool standardise)
{
    if (points.size() < 2)
        throw Error(Code::UndefinedStatistic, TEXT("Cause", "The model's domain"));
    const Eigen::Index count = std::ssize(points);
    const Eigen::Index dimensions = std::ssize(points.front());
    Eigen::MatrixXf data(dimensions, count);
    for (Eigen::Index i = 0; i < count; ++i)
        data.col(i) = vectorOf(points[i]);
    const Eigen::VectorXf centre = data.rowwise().mean();
    data.colwise() -= centre;
    Eigen::ArrayXf scale;
    if (standardise) {
        // A channel that hardly ever fires must not be magnified into noise.
        scale = data.rowwise().norm() / std::sqrt(static_cast<float>(count));
        scale += 0.05F * scale.mean() + smallestVariance;
        data.array().colwise() /= scale;
    }

    // The smaller of the two products has the same eigenvalues, but for zeros.
    data /= std::sqrt(static_cast<float>(count - 1));
    const bool wide = dimensions > count;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(
        wide ? Eigen::MatrixXf(data.transpose() * data) : Eigen::MatrixXf(data * data.transpose()));
    const Eigen::Index kept = std::min({Eigen::Index{rank}, dimensions / 2, count / 4});
    Eigen::MatrixXf basis = solver.eigenvectors().rightCols(kept); // Smallest first.
    if (wide) {
        basis = data * basis;
        for (auto axis : basis.colwise())
            axis.normalize();
    }
    Eigen::VectorXf variances(kept + 1);
    variances.head(kept) = solver.eigenvalues().tail(kept);
    variances[kept] = solver.eigenvalues().head(solver.eigenvalues().size() - kept).sum()
                      / static_cast<float>(dimensions - kept);
    variances = variances.cwiseMax(smallestVariance);
    return {valuesOf(centre), valuesOf(scale), valuesOf(basis), valuesOf(variances)};
}

double LowRankGaussian::distance(std::span<const float> point) const
{
    const Eigen::Index kept = std::ssize(variances) - 1;
    const Eigen::Map<const Eigen::MatrixXf> basis(axes.data(), std::ssize(centre), kept);
    Eigen::VectorXf offset = vectorOf(point) - vectorOf(centre);
    if (!scale.empty())
        offset.array() /= vectorOf(scale).array();
    const Eigen::VectorXf along = basis.transpose() * offset;
    const double squared = along.cwiseAbs2().cwiseQuotient(vectorOf(variances).head(kept)).sum()
                           + (offset - basis * along).squaredNorm() / variances.back();
    return std::sqrt(squared / static_cast<double>(centre.size()));
}

} // namespace sonograde
