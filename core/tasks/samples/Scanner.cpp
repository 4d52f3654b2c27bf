#include "core/tasks/samples/Scanner.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace sonograde {
namespace {

constexpr int beams = 420;
constexpr int samples = 560;
constexpr double halfAngle = 33 * std::numbers::pi / 180;
constexpr double depthMillimetres = 155;
constexpr double millimetresPerSample = depthMillimetres / samples;
constexpr double radius = Slice::probeRadiusMillimetres;

/// The gain that the scanner adds with depth, in decibels a centimetre: right for a lean liver.
constexpr double compensation = 3.55;
constexpr double noiseDecibels = -30;

struct Preset
{
    double dynamicRange;
    /// Where a lean liver sits on the grey scale, in decibels above black.
    double liverLevel;
    double gamma;
    /// In beams.
    double lateralBlur;
};

constexpr std::array<Preset, 3> presets{
    {{58, 27, 1.45, 2.5}, {62, 28.5, 1.38, 2.7}, {50, 26, 1.3, 4.2}}};

constexpr int screenHeight = 600;
constexpr int titleHeight = 34;
constexpr int scanTop = 62;
constexpr double millimetresPerPixel = 0.325;

double angleOf(int beam)
{
    return halfAngle * (2.0 * beam / (beams - 1) - 1);
}

/// The place in a slice of each depth (row) of each beam (column).
cv::Mat placesAlongBeams()
{
    cv::Mat_<cv::Point2f> where(samples, beams);
    for (int beam = 0; beam < beams; ++beam) {
        const cv::Point2d way(std::sin(angleOf(beam)), std::cos(angleOf(beam)));
        const cv::Point2d centre(Slice::widthMillimetres / 2, Slice::faceMillimetres - radius);
        for (int sample = 0; sample < samples; ++sample)
            where(sample, beam) = (centre + way * (radius + sample * millimetresPerSample))
                                  / Slice::millimetresPerPixel;
    }
    return where;
}

/// The echo's level in decibels at each of those, before speckle.
cv::Mat_<float> levelsAlongBeams(const Slice &slice, const cv::Mat &where)
{
    cv::Mat_<float> echo;
    cv::Mat_<float> loss;
    cv::remap(slice.echo, echo, where, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::remap(slice.loss, loss, where, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    // A smooth surface reflects like a mirror, so it fades where it runs along the beam.
    cv::Mat_<float> acrossOnly;
    cv::morphologyEx(echo, acrossOnly, cv::MORPH_OPEN, cv::Mat::ones(1, 15, CV_8U));
    echo = 0.35 * echo + 0.65 * acrossOnly;
    cv::GaussianBlur(loss, loss, {}, 3); // A beam has width, which softens shadows.

    cv::Mat_<float> lost(1, beams, 0.0F);
    for (int beam = 0; beam < beams; ++beam) // The outer beams have fewer elements behind them.
        lost(beam) = static_cast<float>(7 * std::pow(angleOf(beam) / halfAngle, 6));
    for (int sample = 0; sample < samples; ++sample) {
        lost += (loss.row(sample) - compensation) * (millimetresPerSample / 10);
        echo.row(sample) -= lost;
    }
    return echo;
}

/// Scan conversion into `pane`, which clips the fan if it is narrow.
/// The organs go into a pane of their own.
void drawFan(cv::Mat pane, const cv::Mat &grey, cv::Mat organPane, const cv::Mat &organs)
{
    const double apexAbove = radius * std::cos(halfAngle);
    cv::Mat_<cv::Point2f> where(pane.size());
    for (int y = 0; y < pane.rows; ++y) {
        for (int x = 0; x < pane.cols; ++x) {
            const cv::Point2d at((x - (pane.cols - 1) / 2.0) * millimetresPerPixel,
                                 y * millimetresPerPixel + apexAbove);
            where(y, x) = cv::Point2d((std::atan2(at.x, at.y) / halfAngle + 1) / 2 * (beams - 1),
                                      (cv::norm(at) - radius) / millimetresPerSample);
        }
    }
    cv::remap(grey, pane, where, {}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, 0);
    cv::remap(organs, organPane, where, {}, cv::INTER_NEAREST, cv::BORDER_CONSTANT, 0);
}

std::vector<OrganOutline> outlinesIn(const OrganMap &map)
{
    std::vector<OrganOutline> outlines;
    for (const auto &[organ, mask] : {std::pair(Organ::Liver, map.liver()),
                                      {Organ::Kidney, map.kidney()},
                                      {Organ::Sinus, map.only(PixelClass::Sinus)}}) {
        std::vector<Outline> parts;
        cv::findContours(mask, parts, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        for (const Outline &part : parts) {
            Outline corners;
            cv::approxPolyDP(part, corners, 1.5, true);
            if (corners.size() < 3)
                continue;
            outlines.push_back({organ, {}});
            for (const cv::Point2d corner : corners)
                outlines.back().corners.push_back({corner.x, corner.y});
        }
    }
    return outlines;
}

void write(cv::Mat &screen, const std::string &text, int x, int y, double size)
{
    cv::putText(screen, text, {x, y}, cv::FONT_HERSHEY_SIMPLEX, size, 205, 1, cv::LINE_AA);
}

void drawDepthScale(cv::Mat &screen)
{
    const double face = scanTop + radius * (1 - std::cos(halfAngle)) / millimetresPerPixel;
    for (int depth = 0; depth <= depthMillimetres; depth += 10) {
        const int y = cvRound(face + depth / millimetresPerPixel);
        cv::line(screen, {screen.cols - (depth % 50 == 0 ? 18 : 13), y}, {screen.cols - 9, y}, 180);
        if (depth % 50 == 0)
            write(screen, std::to_string(depth / 10), screen.cols - 38, y + 4, 0.36);
    }
}

} // namespace

cv::Mat speckled(const cv::Mat &levels, SimulatedScanner scanner, cv::RNG &random)
{
    constexpr double nepersPerDecibel = std::numbers::ln10 / 20;
    const auto [dynamicRange, liverLevel, gamma, lateralBlur] =
        presets.at(static_cast<std::size_t>(scanner));
    constexpr double axialBlur = 1.0; // In samples.
    cv::Mat amplitude;
    cv::exp(levels * nepersPerDecibel, amplitude);

    // Two looks are averaged, as a scanner's compounding does; each has two quadrature parts.
    constexpr int parts = 4;
    const double unitPower = 4 * std::numbers::pi * lateralBlur * axialBlur / parts;
    cv::Mat power(amplitude.size(), CV_32F, std::exp(2 * noiseDecibels * nepersPerDecibel));
    for (int part = 0; part < parts; ++part) {
        cv::Mat field(amplitude.size(), CV_32F);
        random.fill(field, cv::RNG::NORMAL, 0, 1);
        cv::GaussianBlur(field.mul(amplitude), field, {}, lateralBlur, axialBlur);
        power += field.mul(field) * unitPower;
    }
    cv::Mat level;
    cv::log(power, level);
    const double gain = liverLevel + random.uniform(-0.5, 0.5);
    level = cv::max((level / (2 * nepersPerDecibel) + gain) / dynamicRange, 0.0);
    cv::pow(level, gamma, level);
    cv::Mat grey;
    level.convertTo(grey, CV_8U, 250, 5);
    return grey;
}

Screen blankScreen(int width, const std::string &caption,
                   std::initializer_list<const char *> settings)
{
    cv::Mat screen = cv::Mat::zeros(screenHeight, width, CV_8U);
    screen.rowRange(0, titleHeight) = 44;
    write(screen, caption, 12, 22, 0.5);
    write(screen, "SIMULATED - NOT A PATIENT", width - 238, 22, 0.5);
    int line = 0;
    for (const char *setting : settings)
        write(screen, setting, 10, scanTop + 18 * line++, 0.4);
    for (int y = 0; y < 128; ++y)
        screen.row(150 + y).colRange(12, 22) = 255 - 2 * y;
    return {screen, {}, {}};
}

Screen scan(const std::vector<Slice> &slices, const std::string &caption, std::uint64_t seed,
            SimulatedScanner scanner)
{
    const bool dual = slices.size() > 1;
    const int paneWidth = dual ? 520 : 700;
    constexpr int margin = 50;
    const cv::Rect area(margin, scanTop, paneWidth * static_cast<int>(slices.size()),
                        screenHeight - scanTop - 20);

    Screen screen = blankScreen(area.width + 2 * margin, caption, {"Abd.", "C5-1"});
    cv::RNG random(seed);
    const cv::Mat where = placesAlongBeams();
    const OrganMap truth{cv::Mat::zeros(screen.pixels.size(), CV_8U)};
    for (int side = 0; side < std::ssize(slices); ++side) {
        const cv::Rect pane(area.x + side * paneWidth, area.y, paneWidth, area.height);
        cv::Mat organs;
        cv::remap(slices[side].organs, organs, where, {}, cv::INTER_NEAREST);
        drawFan(screen.pixels(pane),
                speckled(levelsAlongBeams(slices[side], where), scanner, random),
                truth.classes(pane), organs);
    }
    screen.outlines = outlinesIn(truth);
    drawDepthScale(screen.pixels);
    // Like many scanners, this one declares a dual screen as one region.
    screen.regions = {{Mode::BMode, area.x, area.y - 8, area.width, area.height + 8, true,
                       millimetresPerPixel, millimetresPerPixel}};
    if (dual)
        screen.splitX = margin + paneWidth;
    return screen;
}

} // namespace sonograde
