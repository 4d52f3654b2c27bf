#pragma once

#include <span>
#include <vector>

namespace sonograde {

/// A multivariate normal with a few principal axes and one variance for every other direction
/// (probabilistic PCA, Tipping and Bishop 1999), which can be fitted to fewer points than
/// dimensions.
struct LowRankGaussian
{
    std::vector<float> centre;
    /// What each coordinate is divided by first. Empty leaves them as they are.
    std::vector<float> scale;
    /// Unit vectors, one after another.
    std::vector<float> axes;
    /// Along each axis, and last of all across the remaining directions.
    std::vector<float> variances;

    /// Keeps at most `rank` axes. With `standardise`, every coordinate weighs the same.
    static LowRankGaussian fit(const std::vector<std::span<const float>> &points, int rank,
                               bool standardise = false);

    /// Mahalanobis distance over the root of the dimension, so about 1 for a typical point.
    double distance(std::span<const float> point) const;
};

} // namespace sonograde
