#include "core/tasks/samples/Anatomy.h"

#include "core/anatomy/Organs.h"
#include "core/base/Random.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace sonograde {
namespace {

// Positions are in millimetres: x across from the probe's axis, y down from its face.
using Curve = std::vector<cv::Point2d>;

struct Tissue
{
    double echo;
    double loss;
    PixelClass organ = PixelClass::Other;
};

// At 3.5 MHz. The echoes are chosen by eye, to look like a clinical abdominal preset.
constexpr Tissue leanLiver{0, 3.5};
constexpr Tissue blood{-26, 0.9};
constexpr Tissue muscle{-4, 4.2};
constexpr Tissue subcutaneousFat{-6, 3.6};
constexpr Tissue visceralFat{5, 4.2};
constexpr Tissue fascia{12, 4};
constexpr Tissue cortex{-2, 3.3, PixelClass::Cortex};
constexpr Tissue pyramid{-8, 2.9, PixelClass::Sinus};
constexpr Tissue sinus{11, 4, PixelClass::Sinus};
constexpr Tissue lung{-3, 6};

Curve smoothed(Curve points, bool closed)
{
    for (int pass = 0; pass < 4; ++pass) { // Chaikin's corner cutting.
        Curve finer;
        if (!closed)
            finer.push_back(points.front());
        for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
            const cv::Point2d &next = points[(i + 1) % points.size()];
            finer.push_back(0.75 * points[i] + 0.25 * next);
            finer.push_back(0.25 * points[i] + 0.75 * next);
        }
        if (!closed)
            finer.push_back(points.back());
        points = finer;
    }
    return points;
}

cv::Point2d turned(cv::Point2d point, double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

Curve oval(cv::Point2d centre, cv::Size2d radii, double degrees)
{
    Curve points;
    for (int around = 0; around < 360; around += 30) {
        const cv::Point2d unit = turned({1, 0}, around);
        points.push_back(centre + turned({unit.x * radii.width, unit.y * radii.height}, degrees));
    }
    return points;
}

class Painter
{
public:
    Painter(const SimulatedPatient &patient, View viewpoint, int acquisition)
        : m_random{patient.cohort, patient.number, static_cast<int>(viewpoint), acquisition}
    {
        Random person{patient.cohort, patient.number};
        // Backscatter rises steeply with the first fat, and attenuation steadily.
        const double fat = patient.fatPercent / 100;
        m_liver = {11 * std::pow(fat, 0.6) + person.uniform(-0.4, 0.4), leanLiver.loss + 2.0 * fat,
                   PixelClass::Liver};
        m_wallContrast = 12 * (1 - 0.85 * fat);
        m_lumen = {blood.echo + 20 * fat, blood.loss};
        m_wall = person.uniform(14, 21) + 6 * fat;
        m_scale = person.uniform(0.94, 1.06);
        m_shift = {m_random.uniform(-7, 7), m_wall - 18 + m_random.uniform(-3, 3)};
        m_tilt = m_random.uniform(-6, 6);

        const cv::Size size(
            static_cast<int>(Slice::widthMillimetres / Slice::millimetresPerPixel),
            static_cast<int>(Slice::heightMillimetres / Slice::millimetresPerPixel));
        m_slice.echo =
            visceralFat.echo - 3 + texture(size, {22, 9}, 4) + texture(size, {7, 2}, 2.6);
        m_slice.loss = cv::Mat_<float>(size, visceralFat.loss);
        m_slice.organs = cv::Mat::zeros(size, CV_8U);
        m_blood = cv::Mat::zeros(size, CV_32F);
    }

    void liver(const Curve &outline)
    {
        fill(outline, m_liver, 0.55);
        stroke(outline, true, 1, 1, {m_liver.echo + 0.7 * m_wallContrast, fascia.loss});
        // Small portal branches, cut across or at a slant.
        std::vector<cv::Point2f> polygon(outline.begin(), outline.end());
        for (int attempt = 0; attempt < 30; ++attempt) {
            const cv::Point2d at(m_random.uniform(-75, 75), m_random.uniform(35, 125));
            const cv::Point2d reach =
                turned({m_random.uniform(0.5, 4), 0}, m_random.uniform(-50, 50));
            const double width = m_random.uniform(0.8, 2.6);
            if (cv::pointPolygonTest(polygon, at, true) > 12)
                vessel({at - reach, at + reach}, width, 0.8 * width, 0.8);
        }
    }

    /// Portal veins have bright walls; hepatic veins hardly any.
    void vessel(const Curve &path, double from, double to, double wall)
    {
        stroke(path, false, from + 2 + 2.6 * wall, to + 1.4 + 1.8 * wall,
               {m_liver.echo + wall * m_wallContrast, m_liver.loss});
        // A vessel thinner than the beam only partly darkens it.
        trace(path, false, from, to, [&](cv::Point a, cv::Point b, int thickness) {
            cv::line(m_blood, a, b, std::min(1.0, 0.3 + thickness * Slice::millimetresPerPixel / 9),
                     thickness);
        });
    }

    void diaphragm(const Curve &dome)
    {
        Curve beyond = dome;
        beyond.insert(beyond.end(), {{dome.back().x, 260}, {-260, 260}, {-260, dome.front().y}});
        fill(beyond, lung, 1.5);
        stroke(dome, false, 2.6, 3.4, {19, fascia.loss});
    }

    void kidney(cv::Point2d centre, double degrees)
    {
        fill(oval(centre, {55, 27}, degrees), {10, visceralFat.loss}, 2);
        fill(oval(centre, {52, 24.5}, degrees), cortex, 0.6);
        for (int around = 15; around < 360; around += 42) {
            const cv::Point2d unit = turned({1, 0}, around + m_random.uniform(-9, 9));
            fill(oval(centre + turned({unit.x * 35, unit.y * 13}, degrees),
                      {m_random.uniform(4, 6), 4}, around),
                 pyramid, 1);
        }
        Curve hilum = oval(centre, {29, 9}, degrees);
        for (cv::Point2d &point : hilum)
            point += cv::Point2d(m_random.uniform(-3, 3), m_random.uniform(-3, 3));
        fill(oval(centre, {33, 11}, degrees), {3, cortex.loss, PixelClass::Sinus}, 3);
        fill(hilum, sinus, 4.5);
    }

    void organ(const Curve &outline, Tissue tissue, double unevenness)
    {
        fill(outline, tissue, unevenness);
    }

    /// The abdominal wall follows the probe that presses on it.
    Slice finished()
    {
        m_shift = {};
        m_tilt = 0;
        m_scale = 1;
        const auto layer = [&](double depth, double waviness) {
            Curve arc;
            for (int degrees = -56; degrees <= 56; degrees += 8) {
                const double radius = Slice::probeRadiusMillimetres
                                      + depth * (1 + degrees * degrees / 5000.0)
                                      + m_random.uniform(-waviness, waviness);
                arc.push_back(turned({0, radius}, degrees)
                              - cv::Point2d(0, Slice::probeRadiusMillimetres));
            }
            return arc;
        };
        const auto above = [&](double depth, Tissue tissue) {
            Curve area = layer(depth, 0.5);
            const Curve border = area;
            area.insert(area.end(), {{-120, -60}, {120, -60}});
            fill(area, tissue, 2.5, {9, 1});
            stroke(border, false, 1.1, 1.1, fascia);
        };
        above(m_wall, muscle);
        stroke(layer(0.78 * m_wall, 1.3), false, 0.7, 0.7, {6, fascia.loss});
        above(0.52 * m_wall, subcutaneousFat);
        stroke(layer(0.3 * m_wall, 1.3), false, 0.6, 0.6, {4, fascia.loss});
        above(1.8, {10, fascia.loss});
        makeOrganic();
        cv::GaussianBlur(m_slice.echo, m_slice.echo, {}, 1.2);
        return m_slice;
    }

private:
    /// Smooth noise of this deviation, with features of about this size in millimetres.
    cv::Mat texture(cv::Size size, cv::Size2d grain, double deviation)
    {
        cv::Mat noise(2 + static_cast<int>(size.height * Slice::millimetresPerPixel / grain.height),
                      2 + static_cast<int>(size.width * Slice::millimetresPerPixel / grain.width),
                      CV_32F);
        cv::RNG(m_random.next()).fill(noise, cv::RNG::NORMAL, 0, deviation);
        cv::resize(noise, noise, size, 0, 0, cv::INTER_CUBIC);
        return noise;
    }

    std::vector<cv::Point> pixels(const Curve &curve, bool closed) const
    {
        const cv::Point2d face(Slice::widthMillimetres / 2, Slice::faceMillimetres);
        const cv::Point2d pivot(0, 70);
        std::vector<cv::Point> points;
        for (const cv::Point2d &point : smoothed(curve, closed))
            points.emplace_back((turned(point - pivot, m_tilt) * m_scale + pivot + m_shift + face)
                                / Slice::millimetresPerPixel);
        return points;
    }

    void fill(const Curve &outline, Tissue tissue, double unevenness, cv::Size2d grain = {3.5, 2.5})
    {
        const std::vector<cv::Point> points = pixels(outline, true);
        const cv::Rect box = cv::boundingRect(points) & cv::Rect({}, m_slice.echo.size());
        if (box.empty())
            return;
        cv::Mat mask = cv::Mat::zeros(box.size(), CV_8U);
        cv::fillPoly(mask, std::vector<std::vector<cv::Point>>{points}, 255, cv::LINE_8, 0,
                     -box.tl());
        cv::Mat(texture(box.size(), grain, unevenness) + tissue.echo)
            .copyTo(m_slice.echo(box), mask);
        m_slice.loss(box).setTo(tissue.loss, mask);
        m_slice.organs(box).setTo(static_cast<int>(tissue.organ), mask);
        m_blood(box).setTo(0, mask);
    }

    void stroke(const Curve &path, bool closed, double fromWidth, double toWidth, Tissue tissue)
    {
        trace(path, closed, fromWidth, toWidth, [&](cv::Point a, cv::Point b, int thickness) {
            cv::line(m_slice.echo, a, b, tissue.echo, thickness);
            cv::line(m_slice.loss, a, b, tissue.loss, thickness);
        });
    }

    /// Blood goes in last, so that branches open into each other. Then everything is bent a
    /// little and made uneven, since no body is drawn with a compass.
    void makeOrganic()
    {
        const cv::Size size = m_slice.echo.size();
        cv::GaussianBlur(m_blood, m_blood, {}, 1.8);
        m_slice.echo += m_blood.mul(m_lumen.echo - m_slice.echo);
        m_slice.loss += m_blood.mul(m_lumen.loss - m_slice.loss);

        cv::Mat bright;
        cv::Mat(m_slice.echo > std::max(4.0, m_liver.echo + 2.5))
            .convertTo(bright, CV_32F, 1.0 / 255);
        m_slice.echo += bright.mul(texture(size, {5, 3}, 2.8)) + texture(size, {30, 30}, 0.5);

        cv::Mat_<float> x = texture(size, {16, 16}, 2.6) + texture(size, {4, 4}, 0.7);
        cv::Mat_<float> y = texture(size, {18, 18}, 2.2) + texture(size, {4, 4}, 0.6);
        for (int row = 0; row < size.height; ++row) {
            for (int column = 0; column < size.width; ++column) {
                x(row, column) += static_cast<float>(column);
                y(row, column) += static_cast<float>(row);
            }
        }
        for (cv::Mat_<float> *map : {&m_slice.echo, &m_slice.loss})
            cv::remap(map->clone(), *map, x, y, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        cv::remap(m_slice.organs.clone(), m_slice.organs, x, y, cv::INTER_NEAREST,
                  cv::BORDER_REPLICATE);
    }

    template <typename Draw>
    void trace(const Curve &path, bool closed, double fromWidth, double toWidth, Draw draw)
    {
        const std::vector<cv::Point> points = pixels(path, closed);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double width = std::lerp(
                fromWidth, toWidth, static_cast<double>(i) / static_cast<double>(points.size()));
            draw(points[i - 1], points[i],
                 std::max(1, cvRound(width / Slice::millimetresPerPixel)));
        }
    }

    Random m_random;
    Slice m_slice;
    /// The share of each pixel that is blood.
    cv::Mat m_blood;
    Tissue m_liver{};
    Tissue m_lumen{};
    double m_wallContrast;
    double m_wall;
    double m_scale;
    double m_tilt;
    cv::Point2d m_shift;
};

void leftLobeLongitudinal(Painter &paint)
{
    paint.liver({{-130, -20},
                 {60, -20},
                 {78, 22},
                 {70, 36},
                 {38, 62},
                 {5, 88},
                 {-40, 104},
                 {-85, 98},
                 {-125, 60}});
    paint.vessel({{-42, 74}, {-22, 62}, {2, 50}}, 6, 2.5, 0.25);
    paint.vessel({{8, 56}, {16, 50}, {26, 47}}, 5, 3, 1);
    paint.organ(oval({48, 78}, {20, 9}, -25), {3, muscle.loss}, 1.2);            // Pancreas.
    paint.vessel({{-130, 136}, {-30, 122}, {40, 108}, {120, 100}}, 17, 15, 1.1); // Aorta.
    paint.diaphragm({{-112, 20}, {-100, 70}, {-80, 100}, {-48, 109}});
}

void leftLobeTransverse(Painter &paint)
{
    paint.liver(
        {{-150, -20}, {85, -20}, {96, 25}, {70, 55}, {30, 78}, {-10, 92}, {-50, 125}, {-150, 140}});
    paint.vessel({{-48, 82}, {-24, 72}, {-18, 58}, {-16, 46}}, 8, 6, 1);
    paint.vessel({{-17, 50}, {4, 48}, {28, 42}}, 4.5, 2, 1);
    paint.vessel({{-18, 66}, {6, 66}, {26, 60}}, 4.2, 2, 1);
    paint.vessel({{16, 108}, {17, 108}}, 18, 18, 1.1);       // Aorta.
    paint.vessel({{-26, 111}, {-16, 108}}, 12, 12, 0.7);     // Vena cava.
    paint.organ(oval({4, 146}, {23, 20}, 0), {14, 22}, 1.5); // A vertebra, and its shadow.
}

void rightIntercostal(Painter &paint)
{
    paint.liver({{-150, -20}, {130, -20}, {125, 50}, {85, 95}, {45, 140}, {-20, 165}, {-150, 150}});
    paint.vessel({{92, 112}, {58, 101}, {34, 88}, {10, 78}, {-22, 74}}, 11, 5, 1);
    paint.vessel({{14, 79}, {4, 62}, {-10, 48}}, 6, 2.5, 1);
    paint.vessel({{-24, 112}, {-36, 102}}, 7, 5, 0.2);
    paint.diaphragm({{-112, 35}, {-96, 95}, {-55, 135}, {0, 146}, {35, 142}});
}

void withKidney(Painter &paint, cv::Point2d kidney, double degrees)
{
    paint.liver({{-150, -20},
                 {92, -20},
                 {96, 30},
                 {62, 52},
                 {30, 85},
                 {-10, 128},
                 {-60, 150},
                 {-150, 130}});
    paint.vessel({{-44, 86}, {-30, 72}, {-22, 58}}, 6, 3, 1);
    paint.vessel({{-62, 70}, {-54, 60}}, 5, 3, 0.2);
    paint.organ(oval(kidney + cv::Point2d(22, 40), {70, 13}, degrees), muscle, 2.5); // Psoas.
    paint.kidney(kidney, degrees);
    paint.diaphragm({{-112, 35}, {-98, 90}, {-68, 126}, {-25, 141}});
}

void subcostalVeins(Painter &paint)
{
    paint.liver({{-160, -20}, {160, -20}, {130, 70}, {70, 122}, {0, 160}, {-160, 160}});
    paint.vessel({{6, 118}, {-22, 104}, {-50, 86}, {-68, 66}}, 9, 3, 0.3);
    paint.vessel({{8, 116}, {-2, 92}, {-14, 68}, {-20, 44}}, 8.5, 2.5, 0.25);
    paint.vessel({{12, 114}, {24, 94}, {36, 74}, {44, 54}}, 7.5, 2.5, 0.25);
    paint.vessel({{6, 122}, {13, 120}}, 17, 17, 0.4); // Vena cava.
    paint.diaphragm({{-116, 45}, {-92, 105}, {-45, 138}, {10, 140}, {60, 126}});
}

} // namespace

Slice drawSlice(const SimulatedPatient &patient, View viewpoint, int acquisition)
{
    Painter paint(patient, viewpoint, acquisition);
    switch (viewpoint) {
    case View::A:
        leftLobeLongitudinal(paint);
        break;
    case View::B:
        leftLobeTransverse(paint);
        break;
    case View::D:
        withKidney(paint, {32, 88}, -32);
        break;
    case View::E:
        withKidney(paint, {24, 98}, -16);
        break;
    case View::F:
        subcostalVeins(paint);
        break;
    default:
        rightIntercostal(paint);
    }
    return paint.finished();
}

} // namespace sonograde
