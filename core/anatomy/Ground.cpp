#include "core/anatomy/Ground.h"

#include "core/anatomy/FanShape.h"
#include "core/stats/Summary.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

cv::Mat disc(int radius)
{
    return cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1});
}

cv::Mat shrunk(const cv::Mat &mask, int pixels)
{
    cv::Mat result;
    cv::erode(mask, result, disc(pixels), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return result;
}

/// The beams that are dark all the way down, as behind a rib or where the probe was not in contact.
cv::Mat shadows(const cv::Mat_<uchar> &ranks, const cv::Mat_<float> &depth,
                const cv::Mat_<float> &beam)
{
    constexpr int sectors = 32;
    constexpr double darkest = 0.4;
    cv::Mat_<uchar> sectorOf;
    cv::Mat(cv::min(cv::max((beam + 1) * sectors / 2 - 0.5, 0), sectors - 1))
        .convertTo(sectorOf, CV_8U);
    std::vector<double> levels(sectors);
    std::vector<int> counts(sectors, 1);
    for (int i = 0; i < static_cast<int>(ranks.total()); ++i) {
        if (ranks(i) > 0 && depth(i) > 0.15 && depth(i) < 0.65) {
            levels[sectorOf(i)] += ranks(i);
            ++counts[sectorOf(i)];
        }
    }
    std::ranges::transform(levels, counts, levels.begin(), std::divides());
    const double usual = quantile(levels, 0.75);
    cv::Mat_<uchar> shaded(1, 256, uchar{0});
    for (int sector = 0; sector < sectors; ++sector)
        shaded(sector) = levels[sector] < darkest * usual ? 255 : 0;
    cv::Mat mask;
    cv::LUT(sectorOf, shaded, mask);
    return mask;
}

/// Whatever is much darker or brighter than the liver round it.
cv::Mat vessels(const cv::Mat &ranks, const cv::Mat &liver)
{
    constexpr double medianDeviations = 3.5;
    if (!cv::hasNonZero(liver))
        return liver;
    const cv::Mat departure =
        cv::abs(blurredWithin(ranks, liver, 1.2) - blurredWithin(ranks, liver, 8));
    cv::Mat mask = departure > medianDeviations * quantileWithin(departure, liver, 0.5);
    cv::dilate(mask & liver, mask, disc(1));
    return mask;
}

} // namespace

Ground::Ground(const Panel &panel, const OrganMap &organs)
    : depth(panel.ranks.size()), beam(panel.ranks.size())
{
    // Both change slowly, so they are worked out on a coarser grid.
    constexpr int step = 4;
    const FanShape fan(panel.outline);
    cv::Mat_<float> depths(depth.size() / step);
    cv::Mat_<float> beams(depths.size());
    for (int y = 0; y < depths.rows; ++y) {
        for (int x = 0; x < depths.cols; ++x) {
            const cv::Point2d at = panel.toFrame({(x + 0.5) * step - 0.5, (y + 0.5) * step - 0.5});
            depths(y, x) = static_cast<float>(fan.depthOf(at));
            beams(y, x) = static_cast<float>(fan.beamOf(at));
        }
    }
    cv::resize(depths, depth, depth.size());
    cv::resize(beams, beam, beam.size());

    clear = shrunk(panel.ranks > 0, 2) & (cv::abs(beam) < 0.9) & ~shadows(panel.ranks, depth, beam);
    if (!panel.marked.empty())
        clear.setTo(0, panel.marked);
    liver = shrunk(organs.only(PixelClass::Liver), 3) & clear;
    parenchyma = liver & ~vessels(panel.ranks, liver);
    cortex = shrunk(organs.only(PixelClass::Cortex), 1) & clear;
}

cv::Mat blurredWithin(const cv::Mat &values, const cv::Mat &mask, double deviation)
{
    cv::Mat weights;
    cv::Mat sums;
    mask.convertTo(weights, CV_32F, 1.0 / 255);
    cv::multiply(values, weights, sums, 1, CV_32F);
    const int side = 2 * cvCeil(2.5 * deviation) + 1;
    for (cv::Mat *each : {&weights, &sums})
        cv::GaussianBlur(*each, *each, {side, side}, deviation);
    return sums / cv::max(weights, 1e-6);
}

double quantileWithin(const cv::Mat_<float> &values, const cv::Mat &mask, double probability)
{
    std::vector<float> covered;
    for (int i = 0; i < static_cast<int>(values.total()); ++i) {
        if (mask.at<uchar>(i) != 0)
            covered.push_back(values(i));
    }
    const auto wanted =
        covered.begin() + std::lround(probability * static_cast<double>(covered.size() - 1));
    std::ranges::nth_element(covered, wanted);
    return *wanted;
}

} // namespace sonograde
