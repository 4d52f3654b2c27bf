#include "core/anatomy/Organs.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Shares of the beam's area.
constexpr double smallestLiver = 0.01;
constexpr double smallestKidney = 0.012;

/// Without its holes, and without the parts that are small beside the largest or in themselves.
cv::Mat tidied(const cv::Mat &mask, double leastArea, double leastOfLargest)
{
    std::vector<Outline> parts;
    cv::findContours(mask, parts, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    for (const Outline &part : parts)
        leastArea = std::max(leastArea, leastOfLargest * cv::contourArea(part));
    std::erase_if(parts, [&](const Outline &part) { return cv::contourArea(part) < leastArea; });
    cv::Mat result = cv::Mat::zeros(mask.size(), CV_8U);
    cv::drawContours(result, parts, -1, 255, cv::FILLED);
    return result;
}

} // namespace

OrganMap OrganMap::drawn(const std::vector<OrganOutline> &outlines, const Panel &panel, int side)
{
    constexpr int fractionBits = 4;
    const double scale = 1.0 * side / Panel::standardSide;
    const auto maskOfOrgan = [&](Organ organ) {
        cv::Mat mask = cv::Mat::zeros(side, side, CV_8U);
        for (const OrganOutline &outline : outlines) {
            Outline corners;
            for (const Point &corner : outline.corners) {
                const cv::Point2d half(0.5, 0.5);
                corners.emplace_back(((panel.fromFrame({corner.x, corner.y}) + half) * scale - half)
                                     * (1 << fractionBits));
            }
            if (outline.organ == organ)
                cv::fillPoly(mask, std::vector{corners}, 255, cv::LINE_8, fractionBits);
        }
        return mask;
    };
    OrganMap map{cv::Mat::zeros(side, side, CV_8U)};
    const auto paint = [&](PixelClass as, const cv::Mat &mask) {
        map.classes.setTo(static_cast<int>(as), mask);
    };
    paint(PixelClass::Spleen, maskOfOrgan(Organ::Spleen));
    paint(PixelClass::Liver, maskOfOrgan(Organ::Liver));
    paint(PixelClass::Mass, maskOfOrgan(Organ::Mass) & map.liver());
    paint(PixelClass::Other, maskOfOrgan(Organ::Gallbladder));
    paint(PixelClass::Cortex, maskOfOrgan(Organ::Kidney));
    paint(PixelClass::Sinus, maskOfOrgan(Organ::Sinus) & map.kidney());
    paint(PixelClass::Other, inputFor(panel, {.ranks = true}, side) == 0);
    return map;
}

OrganMap OrganMap::found(const std::vector<float> &probabilities, const Panel &panel)
{
    const int cells = cvRound(std::sqrt(probabilities.size() / pixelClassCount));
    std::vector<cv::Mat> each;
    cv::split(cv::Mat(probabilities).reshape(pixelClassCount, cells), each);
    const auto chance = [&](PixelClass of) { return each.at(static_cast<std::size_t>(of)); };
    const auto above = [&](const cv::Mat &grid, double level) {
        cv::Mat fine;
        cv::resize(grid, fine, panel.ranks.size(), 0, 0, cv::INTER_CUBIC);
        return cv::Mat((fine > level) & (panel.ranks > 0));
    };
    const double beam = cv::countNonZero(panel.ranks);
    const cv::Mat kidney =
        tidied(above(chance(PixelClass::Cortex) + chance(PixelClass::Sinus), 0.5),
               smallestKidney * beam, 1);
    const cv::Mat liver =
        tidied(above(chance(PixelClass::Liver) + chance(PixelClass::Mass), 0.5) & ~kidney,
               smallestLiver * beam, 0.2);

    // What is only measured in errs towards leaving out.
    OrganMap map{cv::Mat::zeros(panel.ranks.size(), CV_8U)};
    const auto paint = [&](PixelClass as, const cv::Mat &mask) {
        map.classes.setTo(static_cast<int>(as), mask);
    };
    paint(PixelClass::Liver, liver);
    paint(PixelClass::Mass, liver & above(chance(PixelClass::Mass), 0.35));
    paint(PixelClass::Cortex, kidney);
    paint(PixelClass::Sinus, kidney & above(chance(PixelClass::Sinus), 0.35));
    return map;
}

std::vector<Outline> outlinesOf(const cv::Mat &mask, const Panel &panel)
{
    constexpr double smallestArea = 4;
    std::vector<Outline> outlines;
    cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_NONE);
    std::erase_if(outlines,
                  [](const Outline &outline) { return cv::contourArea(outline) < smallestArea; });
    for (Outline &outline : outlines) {
        cv::approxPolyDP(Outline(outline), outline, 0.8, true);
        for (cv::Point &corner : outline)
            corner = panel.toFrame(corner);
    }
    return outlines;
}

} // namespace sonograde
