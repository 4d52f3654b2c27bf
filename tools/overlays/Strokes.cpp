#include "tools/overlays/Strokes.h"

#include <opencv2/imgproc.hpp>

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

using Path = std::vector<cv::Point2d>;

std::vector<cv::Ptr<cv::freetype::FreeType2>> fontsUnder(const std::vector<fs::path> &folders)
{
    std::set<fs::path> files;
    for (const fs::path &folder : folders) {
        for (const auto &entry : fs::recursive_directory_iterator(folder)) {
            const fs::path &file = entry.path();
            if (std::set<fs::path>{".ttf", ".ttc", ".otf"}.contains(file.extension()))
                files.insert(file);
        }
    }
    std::vector<cv::Ptr<cv::freetype::FreeType2>> fonts;
    for (const fs::path &file : files)
        fonts.emplace_back(cv::freetype::createFreeType2())->loadFontData(file.string(), 0);
    return fonts;
}

std::string letters(Dice &dice, std::string_view from, int count)
{
    std::string text;
    while (std::ssize(text) < count)
        text += dice.oneOf(from);
    return text;
}

std::string ideographs(Dice &dice, int count)
{
    // Random ideographs are mostly rare and dense. Names and labels use plainer ones.
    constexpr std::string_view common = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁小大中文明华国"
                                        "建平玉兰英秀芳伟丽军志一二三丁子山川天日月肝胆肾脾左右叶门"
                                        "静脉男女岁姓名医院超声科陳張劉黃楊吳鄭醫膽腎";
    std::string text;
    for (int i = 0; i < count; ++i) {
        const int code = dice.between(0x4E00, 0x9FA5);
        text += dice.chance(0.6)
                    ? std::string(common.substr(3 * std::size_t{dice(common.size() / 3)}, 3))
                    : std::string{static_cast<char>(0xE0 | code >> 12),
                                  static_cast<char>(0x80 | (code >> 6 & 63)),
                                  static_cast<char>(0x80 | (code & 63))};
    }
    return text;
}

/// Draws with one width, and with or without smoothing.
struct Pen
{
    cv::Mat ink;
    int width = 1;
    int type = cv::LINE_8;

    void line(cv::Point2d from, cv::Point2d to) const { cv::line(ink, from, to, 255, width, type); }

    /// `on` pixels of every `period`.
    void path(const Path &points, double on = 1, double period = 1) const
    {
        double travelled = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const cv::Point2d step = points[i] - points[i - 1];
            const double length = cv::norm(step);
            if (on >= period) {
                line(points[i - 1], points[i]);
                continue;
            }
            for (int along = 0; along < length; ++along, ++travelled) {
                const cv::Point2d at = points[i - 1] + step * (along / length);
                if (std::fmod(travelled, period) < on)
                    line(at, at);
            }
        }
    }

    void caliper(cv::Point2d at, double arm, int style) const
    {
        const double gap = style == 3 ? arm / 3 : 0;
        const std::array<cv::Point2d, 2> upright{{{1, 0}, {0, 1}}};
        const std::array<cv::Point2d, 2> slanted{{{0.8, 0.8}, {0.8, -0.8}}};
        for (const cv::Point2d &way : style == 1 ? slanted : upright) {
            line(at + way * gap, at + way * arm);
            line(at - way * gap, at - way * arm);
        }
        if (style == 2) {
            for (const cv::Point2d &way : slanted)
                line(at - way * arm, at + way * arm);
        }
    }
};

Path ovalAt(cv::Point2d centre, double radius, Dice &dice)
{
    Path oval;
    cv::ellipse2Poly(centre, cv::Size2d(radius, radius * dice.factor(0.5, 2)), dice.between(0, 180),
                     0, 360, 10, oval);
    return oval;
}

Path traceThrough(cv::Point2d at, int width, Dice &dice)
{
    const double height = dice.uniform(5.0, 40.0);
    const int beat = dice.between(30, 150);
    Path trace;
    for (int x = 0; x < width + 3; x += 3) {
        const double phase = std::fmod(x + at.x + beat, beat);
        const double wave = phase < 3 ? 1 : phase < 6 ? -0.4 : 0.12 * std::sin(phase / 8);
        trace.emplace_back(x, at.y - height * wave + dice.gaussian(0.5));
    }
    return trace;
}

/// From one point to another, bowed to one side or into an S.
Path curve(cv::Point2d from, cv::Point2d to, Dice &dice)
{
    const cv::Point2d span = to - from;
    const std::array bows{dice.gaussian(0.12), dice.gaussian(0.07)};
    Path points;
    for (int step = 0; step <= 10; ++step) {
        const double along = step / 10.0;
        const double aside =
            bows[0] * std::sin(CV_PI * along) + bows[1] * std::sin(2 * CV_PI * along);
        points.push_back(from + span * along + cv::Point2d(-span.y, span.x) * aside);
    }
    return points;
}

/// Some of the flanks, ribs, collarbones, hips and navel, and a bar for the probe.
void drawBodyMarker(Pen pen, cv::Point2d at, Dice &dice)
{
    const double size = dice.uniform(14.0, 50.0);
    using Stroke = std::pair<cv::Point2d, cv::Point2d>;
    for (const auto &[from, to] : {Stroke{{0.9, -1}, {0.8, 1}},
                                   {{0, -0.7}, {0.6, 0.1}},
                                   {{0.15, -1.1}, {0.6, -1.25}},
                                   {{0.7, 0.7}, {0.15, 1.1}}}) {
        if (dice.chance(from.y == -1 || from.x == 0 ? 0.1 : 0.7))
            continue;
        Path half = curve(at + from * size, at + to * size, dice);
        pen.path(half);
        for (cv::Point2d &point : half)
            point.x = 2 * at.x - point.x;
        if (dice.chance(0.85))
            pen.path(half);
    }
    if (dice.chance(0.4))
        pen.path(ovalAt(at + cv::Point2d(0, size / 2), 2.5, dice));
    pen.width += dice.between(1, 3);
    const cv::Point2d probe =
        at + cv::Point2d{dice.gaussian(size / 3), dice.gaussian(size / 3) - size / 3};
    const cv::Point2d bar{dice.gaussian(size / 3), dice.gaussian(size / 3)};
    pen.line(probe, probe + bar);
    pen.line(probe - bar * 0.4, probe - bar * 0.4);
}

} // namespace

Fonts::Fonts(const std::vector<fs::path> &latin, const std::vector<fs::path> &chinese)
    : m_latin(fontsUnder(latin)), m_chinese(fontsUnder(chinese))
{}

cv::Mat Fonts::line(const std::string &text, int size, Dice &dice) const
{
    const bool chinese = std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; });
    cv::Mat ink = cv::Mat::zeros(3 * size, size * static_cast<int>(text.size() + 2), CV_8U);
    const cv::Point start(size / 2, 2 * size);
    const int type = dice.chance(0.75) ? cv::LINE_AA : cv::LINE_8;
    if (!chinese && dice.chance(0.1))
        cv::putText(ink, text, start, dice.between(0, 4), size / 30.0, 255,
                    dice.between(1, 1 + size / 14), type);
    else
        dice.oneOf(chinese ? m_chinese : m_latin)
            ->putText(ink, text, start, size, 255, -1, type, true);
    return ink(cv::boundingRect(ink));
}

std::string randomText(Dice &dice, bool chinese)
{
    constexpr std::string_view capitals = "AAABCDEEEFGHIIJKLLMNNOOPQRRSSTTUVWXYZ";
    constexpr std::string_view small = "aaabcdeeefghiijkllmnnoopqrrssttuvwxyz";
    const auto word = [&](std::string_view from) {
        return letters(dice, from, dice.between(2, 7));
    };
    const auto digits = [&](int count) { return letters(dice, "0123456789", count); };
    if (chinese)
        return ideographs(dice, dice.between(2, 4)) + (dice.chance(0.2) ? ' ' + digits(4) : "");
    std::string text;
    switch (dice.between(0, 7)) {
    case 0:
        text = word(capitals) + dice.oneOf(std::string_view("  ,^"));
        return text + word(capitals);
    case 1:
        text = letters(dice, capitals, 1);
        return text + word(small);
    case 2:
        text = letters(dice, capitals, dice.between(0, 3));
        return text + digits(dice.between(4, 8));
    case 3:
        text = digits(8);
        return text.insert(4, 1, dice.oneOf(std::string_view("/-."))).insert(7, 1, text[4]);
    case 4:
        text = digits(3).insert(1, ".");
        return text + (dice.chance(0.5) ? " cm" : "mm");
    case 5:
        text = letters(dice, capitals, 1);
        return text + letters(dice, dice.chance(0.5) ? "0123456789" : capitals, 1);
    case 6:
        text = word(small) + ' ';
        return text + word(small);
    default:
        return word(capitals);
    }
}

cv::Mat randomMark(cv::Size canvas, Dice &dice)
{
    const Pen pen{cv::Mat::zeros(canvas, CV_8U), dice.oneOf(std::array{1, 1, 1, 2, 2, 3}),
                  dice.chance(0.5) ? cv::LINE_AA : cv::LINE_8};
    const cv::Point2d at{1.0 * dice(canvas.width), 1.0 * dice(canvas.height)};
    const double angle =
        dice.chance(0.2) ? dice.between(0, 3) * CV_PI / 2 : dice.uniform(0.0, 2 * CV_PI);
    const cv::Point2d way(std::cos(angle), std::sin(angle));
    const cv::Point2d across(-way.y, way.x);
    const cv::Point2d end = at + way * dice.factor(10, 250);
    const double on = dice.oneOf(std::array{1, 1, 2, 2, 3, 5, 8});
    const double period = dice.chance(0.3) ? on : on + pen.width + dice.between(1, 10);
    const double arm = dice.factor(3, 14) + pen.width;
    switch (dice.between(0, 13)) {
    case 0:
        pen.path(ovalAt(at, dice.factor(8, 90), dice), on, period);
        break;
    case 1:
        pen.path({at, {end.x, at.y}, end, {at.x, end.y}, at}, on, period);
        break;
    case 2:
        pen.path({end, at, at + (way + across / 2) * arm, at + (way - across / 2) * arm, at});
        break;
    case 3:
        pen.path(traceThrough(at, canvas.width, dice));
        break;
    case 4:
    case 6:
        drawBodyMarker(pen, at, dice);
        break;
    case 7:
        pen.path(curve(at, end, dice), on, period);
        break;
    case 5:
        for (int y = dice.between(0, 20), step = dice.between(10, 45); y < canvas.height; y += step)
            pen.line({at.x, 1.0 * y}, {at.x + arm / 2, 1.0 * y});
        break;
    default:
        const int style = dice.oneOf(std::array{0, 0, 0, 0, 1, 1, 2, 3});
        pen.caliper(at, arm, style);
        pen.caliper(end, arm, style);
        if (dice.chance(0.7))
            Pen{pen.ink, dice.between(1, pen.width), pen.type}.path({at, end}, on, period);
    }
    return pen.ink;
}

} // namespace sonograde
