#include "tools/overlays/Measuring.h"

#include "core/base/Parallel.h"
#include "core/preprocess/Alteration.h"
#include "core/preprocess/Pipeline.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <format>
#include <iostream>
#include <map>

namespace sonograde {
namespace {

constexpr int longClip = 1000;
/// In grey levels, between ink and the tissue under it. Below this, text can hardly be read.
constexpr double legible = 20;

struct Trial
{
    /// The rows of the table that it counts in.
    std::vector<std::string> kinds;
    double evidence = 0;
    /// Blanking what was found would hide all of its ink.
    bool hidden = false;
};

cv::Point inTissue(const cv::Mat &scan, Dice &dice)
{
    constexpr int faintestTissue = 15;
    cv::Point at;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        at = {dice.uniform(scan.cols / 4, scan.cols * 3 / 4),
              dice.uniform(scan.rows / 4, scan.rows * 3 / 4)};
        if (scan.at<uchar>(at) >= faintestTissue)
            break;
    }
    return at;
}

/// Draws a line of text on a copy of a scan, and gives its ink.
cv::Mat drawTrial(const cv::Mat &scan, const Fonts &fonts, Dice &dice, cv::Mat &picture,
                  Trial &trial)
{
    const std::array<cv::Scalar, 6> colours{
        {{0, 255, 255}, {0, 255, 0}, {255, 255, 0}, {0, 0, 255}, {0, 160, 255}, {255, 120, 40}}};
    const std::array<std::pair<const char *, cv::Scalar>, 4> inks{
        {{"white", cv::Scalar::all(dice.between(220, 255))},
         {"grey", cv::Scalar::all(dice.between(100, 170))},
         {"dark", cv::Scalar::all(dice.between(0, 30))},
         {"coloured", dice.oneOf(colours)}}};
    const auto &[inkName, colour] = dice.oneOf(inks);
    const bool chinese = dice.chance(0.3);
    const bool label = dice.chance(0.25);
    const bool jpeg = dice.chance(0.5);
    const int size = cvRound(dice.factor(9, 48));
    const cv::Mat line = fonts.line(randomText(dice, chinese), size, dice);
    const cv::Rect box(inTissue(scan, dice) - cv::Point(line.size() / 2), line.size());
    const cv::Mat ink = placed(line, box.tl(), scan.size());

    cv::cvtColor(scan, picture, cv::COLOR_GRAY2BGR);
    if (label)
        cv::rectangle(picture, grown(box, 2 + size / 5),
                      cv::Scalar::all(cv::sum(colour)[0] < 100 ? 230 : 0), cv::FILLED);
    const bool faint = contrastOf(picture, ink, colour) < legible;
    paint(picture, ink, colour);
    if (jpeg)
        picture = throughJpeg(picture, dice.between(60, 90));
    trial.kinds = {"all",
                   faint ? "contrast: under 20 levels" : "contrast: 20 levels or more",
                   std::string("ink: ") + inkName,
                   chinese ? "script: Chinese" : "script: Latin",
                   label ? "label: yes" : "label: no",
                   jpeg ? "JPEG: yes" : "JPEG: no",
                   size < 13   ? "size:  9 to 12"
                   : size < 25 ? "size: 13 to 24"
                               : "size: 25 to 48"};
    return ink;
}

double strongest(const std::vector<Lettering> &found)
{
    return found.empty() ? 0 : std::ranges::max(found, {}, &Lettering::evidence).evidence;
}

} // namespace

void measureLettering(const std::vector<cv::Mat> &scans, const Fonts &fonts, int trials)
{
    constexpr int context = 96;
    std::vector<Trial> done(trials);
    std::vector<cv::Mat> pictures(trials);
    std::vector<cv::Mat> inks(trials);
    inParallel(
        trials,
        [&](std::size_t i) {
            Dice dice(i);
            inks[i] = drawTrial(dice.oneOf(scans), fonts, dice, pictures[i], done[i]);
        },
        [&](std::size_t i) {
            const cv::Mat ink = std::exchange(inks[i], {}) > 127;
            const cv::Rect box = cv::boundingRect(ink);
            std::vector<Lettering> found =
                findOverlays(std::exchange(pictures[i], {}), grown(box, context)).lettering;
            std::erase_if(found, [&](const Lettering &line) { return (line.box & box).empty(); });
            done[i].evidence = strongest(found);
            std::vector<cv::Rect> areas;
            std::ranges::transform(found, std::back_inserter(areas), &Lettering::box);
            done[i].hidden = !cv::hasNonZero(covered(ink, areas));
        });

    std::map<std::string, std::array<int, 4>> counts;
    for (const Trial &trial : done) {
        const std::array holds{true, trial.evidence >= leastEvidence(1),
                               trial.evidence >= leastEvidence(longClip), trial.hidden};
        for (const std::string &kind : trial.kinds)
            std::ranges::transform(counts[kind], holds, counts[kind].begin(), std::plus());
    }
    std::cout << std::format("{:28} {:>6} {:>8} {:>12} {:>8}\n", "Lettering", "Lines", "Still",
                             "Long clip", "Hidden");
    for (const auto &[kind, count] : counts)
        std::cout << std::format("{:28} {:6} {:7.1f}% {:11.1f}% {:7.1f}%\n", kind, count[0],
                                 100.0 * count[1] / count[0], 100.0 * count[2] / count[0],
                                 100.0 * count[3] / count[0]);
}

void measureFalseAlarms(const std::vector<cv::Mat> &scans)
{
    std::cout << std::format("{:28} {:>6} {:>8} {:>12} {:>8} {:>10}\n", "Clean frames", "Frames",
                             "Still", "Long clip", "Marked", "Strongest");
    for (std::size_t kind = 0; kind < namesOf(Alteration()).size(); ++kind) {
        std::vector<double> evidence(scans.size());
        std::vector<int> marked(scans.size());
        inParallel(
            scans.size(), [](std::size_t) {},
            [&](std::size_t i) {
                const Overlays found =
                    analyseFilled(altered(scans[i], static_cast<Alteration>(kind)), {}, {})
                        .overlays;
                evidence[i] = strongest(found.lettering);
                marked[i] = found.mask.empty() ? 0 : 1;
            });
        const auto held = [&](int frames) {
            return std::ranges::count_if(
                evidence, [&](double each) { return each >= leastEvidence(frames); });
        };
        std::cout << std::format(
            "{:28} {:6} {:8} {:12} {:8} {:10.1f}\n", namesOf(Alteration()).at(kind), scans.size(),
            held(1), held(longClip), std::ranges::count(marked, 1), std::ranges::max(evidence))
                  << std::flush;
    }
}

} // namespace sonograde
