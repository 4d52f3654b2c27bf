#pragma once

#include "core/preprocess/ScanArea.h"

namespace sonograde {

/// Where a scan's beams come from, as its outline shows. Depth runs along the beams, so at the
/// sides of a fan it is not the same as height.
class FanShape
{
public:
    explicit FanShape(const Outline &outline);

    /// From 0 at the probe to 1 at the far edge.
    double depthOf(cv::Point2d point) const
    {
        return (cv::norm(point - m_apex) - m_near) / (m_far - m_near);
    }
    /// From -1 at the leftmost beam to 1 at the rightmost.
    double beamOf(cv::Point2d point) const { return angleOf(point) / m_halfAngle; }
    /// From the probe to the far edge, in pixels.
    double length() const { return m_far - m_near; }
    /// Across the fan, at the depth of a point.
    std::vector<cv::Point2d> arcThrough(cv::Point2d point) const;

private:
    double angleOf(cv::Point2d point) const
    {
        return std::atan2(point.x - m_apex.x, point.y - m_apex.y);
    }

    /// A linear probe's is very far above it.
    cv::Point2d m_apex;
    double m_near = 0;
    double m_far = 1;
    double m_halfAngle = 1e-9;
};

} // namespace sonograde
