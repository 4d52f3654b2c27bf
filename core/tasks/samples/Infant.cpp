#include "core/tasks/samples/Infant.h"

#include "core/base/Random.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace sonograde {
namespace {

constexpr double millimetresPerPixel = 0.09;
const cv::Rect scanArea(110, 62, 580, 500);

cv::Mat unevenness(cv::Size2d grainMillimetres, double decibels, cv::RNG &random)
{
    cv::Mat noise(2 + cvRound(scanArea.height * millimetresPerPixel / grainMillimetres.height),
                  2 + cvRound(scanArea.width * millimetresPerPixel / grainMillimetres.width),
                  CV_32F);
    random.fill(noise, cv::RNG::NORMAL, 0, decibels);
    cv::resize(noise, noise, scanArea.size(), 0, 0, cv::INTER_CUBIC);
    return noise;
}

/// A bent pear, from the neck at lower left to the fundus at upper right.
std::vector<cv::Point> lumenOf(const SimulatedInfant &infant, Random &probe)
{
    Random body{infant.cohort, infant.number};
    const bool atresia = infant.biliaryAtresia;
    const double length = atresia ? body.uniform(11, 19) : body.uniform(23, 33);
    const double radius = atresia ? body.uniform(1.1, 2.0) : body.uniform(2.8, 4.6);
    const double ripple = atresia ? body.uniform(0.22, 0.38) : 0.025;
    const double bend = body.uniform(0.04, 0.16) * length;
    const std::array phases{body.uniform(0, 6), body.uniform(0, 6)};
    const double tilt = body.uniform(-0.75, -0.4) + probe.uniform(-0.1, 0.1);
    const cv::Point2d centre(26 + probe.uniform(-3, 3), 23 + probe.uniform(-2, 2));

    constexpr int points = 120;
    std::vector<cv::Point> outline;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        const double along = std::cos(angle);
        const double lobes = 1
                             + ripple
                                   * (std::sin(7 * along + phases.at(i < points / 2 ? 0 : 1))
                                      + 0.5 * std::sin(13 * angle));
        const cv::Point2d own(along * length / 2,
                              radius * std::sin(angle) * (1 + 0.4 * along) * lobes
                                  + bend * along * along);
        const cv::Point2d turned(own.x * std::cos(tilt) - own.y * std::sin(tilt),
                                 own.x * std::sin(tilt) + own.y * std::cos(tilt));
        outline.emplace_back((centre + turned) / millimetresPerPixel);
    }
    return outline;
}

} // namespace

BoxedScreen scanGallbladder(const SimulatedInfant &infant, int acquisition,
                            const std::string &caption)
{
    Random probe{infant.cohort, infant.number, acquisition};
    cv::RNG random(probe.next());
    const std::vector<cv::Point> outline = lumenOf(infant, probe);
    const cv::Rect bounds = cv::boundingRect(outline);

    // In decibels above liver. Below the gallbladder lies bowel, which is bright and uneven.
    cv::Mat_<float> echo = unevenness({4, 3}, 0.7, random) + 4;
    const auto [neck, fundus] = std::ranges::minmax(outline, {}, &cv::Point::x);
    cv::Mat bowel = cv::Mat::zeros(echo.size(), CV_32F);
    cv::fillConvexPoly(bowel,
                       std::vector<cv::Point>{neck,
                                              fundus,
                                              {echo.cols, fundus.y - 20},
                                              {echo.cols, echo.rows},
                                              {neck.x - 60, echo.rows}},
                       1);
    cv::GaussianBlur(bowel, bowel, {}, 7);
    echo += bowel.mul(unevenness({5, 2.2}, 4.2, random) + 2);
    const cv::Mat wall = unevenness({14, 0.6}, 5, random) + 2;
    wall.rowRange(0, 70).copyTo(echo.rowRange(0, 70));
    echo.rowRange(70, 75) = 15;

    cv::Mat lumen = cv::Mat::zeros(echo.size(), CV_8U);
    cv::fillPoly(lumen, outline, 255);
    cv::polylines(echo, outline, true, infant.biliaryAtresia ? 7 : 15,
                  infant.biliaryAtresia ? 22 : 11);
    echo.setTo(infant.biliaryAtresia ? -13 : -24, lumen);
    // Bile absorbs little, so whatever lies behind it is brighter.
    cv::Mat_<float> spared(1, echo.cols, 0.0F);
    for (int row = 0; row < echo.rows; ++row) {
        cv::add(spared, 0.05, spared, lumen.row(row));
        echo.row(row) += spared - 0.008 * row;
    }
    cv::GaussianBlur(echo, echo, {}, 2.2, 1.4);

    Screen screen = blankScreen(800, caption, {"Neonatal", "L12-5", "12 MHz"});
    speckled(echo, SimulatedScanner::A, random).copyTo(screen.pixels(scanArea));
    screen.regions = {{Mode::BMode, scanArea.x, scanArea.y, scanArea.width, scanArea.height, true,
                       millimetresPerPixel, millimetresPerPixel}};
    const int margin = 16 + bounds.width / 12;
    return {screen,
            {scanArea.x + bounds.x - margin, scanArea.y + bounds.y - margin,
             bounds.width + 2 * margin, bounds.height + 2 * margin}};
}

} // namespace sonograde
