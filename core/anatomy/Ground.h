#pragma once

#include "core/anatomy/Organs.h"

namespace sonograde {

/// Where in a panel it is sound to measure, at its standard size. It is worked out from ranks
/// alone, so no gain or grey curve moves it.
struct Ground
{
    Ground(const Panel &panel, const OrganMap &organs);

    /// As FanShape gives them.
    cv::Mat_<float> depth;
    cv::Mat_<float> beam;

    // Masks. None has a shadow, a mark or the fan's rim.
    cv::Mat clear;
    /// Away from its border, and without masses.
    cv::Mat liver;
    /// That, without vessels, ducts and their walls.
    cv::Mat parenchyma;
    cv::Mat cortex;
};

/// A Gaussian blur that reads only what the mask covers.
cv::Mat blurredWithin(const cv::Mat &values, const cv::Mat &mask, double deviation);
/// Of the values that the mask covers, of which there must be some.
double quantileWithin(const cv::Mat_<float> &values, const cv::Mat &mask, double probability);

} // namespace sonograde
