#include "core/exchange/Lettering.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace sonograde {
namespace {

constexpr int fewestLetters = 3;
/// In pixels. Nothing smaller can be read.
constexpr int shortestLetter = 6;
/// As shares of the frame's shorter side.
constexpr double tallestLetter = 0.1;
constexpr double boldestStroke = 0.015;
/// How far a stroke stands above what is round it, in grey levels.
constexpr int leastContrast = 70;
/// Smoothed letters touch at a low level, and faint ones vanish at a high one.
constexpr std::array levels{110, 160, 210, 245};

struct Letter
{
    cv::Rect box;
    double peak = 0;
    /// The letters in the longest run that ends with it.
    int run = 1;
};

/// Left to right. Speckle is stretched across the beam, so it is seldom taller than it is wide.
std::vector<Letter> lettersIn(const cv::Mat &strokes, const cv::Mat &brightness)
{
    cv::Mat labels;
    cv::Mat_<int> statistics;
    cv::Mat centroids;
    const int count = cv::connectedComponentsWithStats(strokes, labels, statistics, centroids);
    const double tallest = std::max(24.0, tallestLetter * std::min(strokes.rows, strokes.cols));
    std::vector<Letter> letters;
    for (int label = 1; label < count; ++label) {
        const int *row = statistics[label];
        Letter letter{{row[cv::CC_STAT_LEFT], row[cv::CC_STAT_TOP], row[cv::CC_STAT_WIDTH],
                       row[cv::CC_STAT_HEIGHT]}};
        const int height = letter.box.height;
        if (height < shortestLetter || height > tallest || letter.box.width > 1.6 * height)
            continue;
        cv::minMaxLoc(brightness(letter.box), nullptr, &letter.peak);
        letters.push_back(letter);
    }
    std::ranges::sort(letters, {}, [](const Letter &letter) { return letter.box.x; });
    return letters;
}

bool follows(const Letter &next, const Letter &last)
{
    constexpr int sameInk = 20;
    const int height = std::max(last.box.height, next.box.height);
    const int gap = next.box.x - last.box.br().x;
    return gap >= -1 && gap <= 0.8 * height
           && std::abs(next.box.br().y - last.box.br().y) <= height / 10
           && std::min(last.box.height, next.box.height) >= 0.6 * height
           && std::abs(next.peak - last.peak) <= sameInk;
}

} // namespace

bool showsLettering(const cv::Mat &picture)
{
    // The brightest channel, so that coloured text counts as white text does.
    cv::Mat brightness;
    cv::reduce(picture.clone().reshape(1, static_cast<int>(picture.total())), brightness, 1,
               cv::REDUCE_MAX);
    brightness = brightness.reshape(1, picture.rows);
    const int side = std::max(7, cvRound(boldestStroke * std::min(picture.rows, picture.cols)) | 1);
    cv::Mat raised;
    cv::morphologyEx(brightness, raised, cv::MORPH_TOPHAT, cv::Mat::ones(side, side, CV_8U));

    for (const int level : levels) {
        std::vector<Letter> letters =
            lettersIn((raised >= leastContrast) & (brightness >= level), brightness);
        for (auto last = letters.begin(); last != letters.end(); ++last) {
            if (last->run >= fewestLetters)
                return true;
            const int reach = last->box.br().x + 2 * last->box.height;
            for (auto next = last + 1; next != letters.end() && next->box.x <= reach; ++next)
                next->run = follows(*next, *last) ? std::max(next->run, last->run + 1) : next->run;
        }
    }
    return false;
}

} // namespace sonograde
