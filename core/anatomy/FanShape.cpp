#include "core/anatomy/FanShape.h"

#include "core/stats/Summary.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// The leftmost and the rightmost x at which an outline crosses a row.
std::pair<double, double> crossings(const Outline &outline, double y)
{
    std::vector<double> all;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const cv::Point2d from = outline[i];
        const cv::Point2d to = outline[(i + 1) % outline.size()];
        if ((from.y <= y) != (to.y <= y))
            all.push_back(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
    }
    return all.empty() ? std::pair(0.0, 0.0)
                       : std::pair(std::ranges::min(all), std::ranges::max(all));
}

/// Where the fan's sides meet. Only their upper parts are used, since a screen may cut off the
/// rest, and medians, since a shadow or a label may dent them.
cv::Point2d apexOf(const Outline &outline)
{
    constexpr int rows = 12;
    constexpr double flattest = 0.01;
    const cv::Rect box = cv::boundingRect(outline);
    const auto heightOf = [&](int row) { return box.y + box.height * (0.06 + 0.34 * row / rows); };
    std::vector<double> middles;
    std::vector<double> halves;
    std::vector<double> slopes;
    for (int row = 0; row < rows; ++row) {
        const auto [left, right] = crossings(outline, heightOf(row));
        middles.push_back((left + right) / 2);
        halves.push_back((right - left) / 2);
        for (int earlier = 0; earlier < row; ++earlier)
            slopes.push_back((halves[row] - halves[earlier]) / (heightOf(row) - heightOf(earlier)));
    }
    const double slope = std::max(flattest, quantile(slopes, 0.5));
    std::vector<double> tops;
    tops.reserve(rows);
    for (int row = 0; row < rows; ++row)
        tops.push_back(heightOf(row) - halves[row] / slope);
    return {quantile(middles, 0.5), std::min(box.y - 1.0, quantile(tops, 0.5))};
}

} // namespace

FanShape::FanShape(const Outline &outline) : m_apex(apexOf(outline))
{
    m_near = std::abs(cv::pointPolygonTest(outline, m_apex, true));
    m_far = m_near + 1;
    for (const cv::Point2d corner : outline) {
        m_far = std::max(m_far, cv::norm(corner - m_apex));
        // The corners beside a sector's apex could be at any angle.
        if (cv::norm(corner - m_apex) > 0.25 * cv::boundingRect(outline).height)
            m_halfAngle = std::max(m_halfAngle, std::abs(angleOf(corner)));
    }
}

std::vector<cv::Point2d> FanShape::arcThrough(cv::Point2d point) const
{
    constexpr int steps = 24;
    std::vector<cv::Point2d> arc;
    for (int step = -steps; step <= steps; ++step) {
        const double angle = m_halfAngle * step / steps;
        arc.push_back(m_apex
                      + cv::norm(point - m_apex) * cv::Point2d(std::sin(angle), std::cos(angle)));
    }
    return arc;
}

} // namespace sonograde
