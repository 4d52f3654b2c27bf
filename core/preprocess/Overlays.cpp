#include "core/preprocess/Overlays.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/files/Places.h"
#include "core/nn/OverlayNetwork.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// How far round an area the network looks, in pixels.
constexpr int context = 8;
/// A larger area, such as a photograph of a screen, is reduced to this. Full HD is not.
constexpr double mostPixels = 2'200'000;
/// A picture with no side longer than this is a thumbnail. Any text was lost in reducing it, and
/// its walls are as thin and sharp as ink.
constexpr int largestThumbnail = 100;

// Logits. A patch is what lies above the first, and it counts if some of it is above the second.
constexpr float edgeOfInk = -1.5F;
constexpr float heartOfInk = 0;
constexpr float edgeOfText = -2.5F;
/// Evidence counts from here and not from even odds, since a miss is worse than a false alarm.
constexpr float noEvidence = -2;
/// Of lettering that is hidden, of lettering whose faintest ink is filled in too, and of lettering
/// that holds a still back.
constexpr double faintestEvidence = 16;
constexpr double certainEvidence = 60;
constexpr double evidenceForAStill = 30;
constexpr double evidenceForTenTimesTheFrames = 8;

std::filesystem::path weightsFile()
{
    return bundledFolder("overlays") / "network.safetensors";
}

const OverlayNetwork &network()
{
    static const OverlayNetwork bundled(weightsFile());
    return bundled;
}

struct Patch
{
    cv::Rect box;
    /// Of the box's size.
    cv::Mat mask;
};

std::vector<Patch> patchesOf(const cv::Mat &mask)
{
    const cv::Rect all = cv::boundingRect(mask);
    if (all.empty())
        return {};
    cv::Mat labels;
    cv::Mat_<int> statistics;
    cv::Mat centroids;
    const int count = cv::connectedComponentsWithStats(mask(all), labels, statistics, centroids);
    std::vector<Patch> patches;
    for (int label = 1; label < count; ++label) {
        const int *row = statistics[label];
        const cv::Rect box(row[cv::CC_STAT_LEFT], row[cv::CC_STAT_TOP], row[cv::CC_STAT_WIDTH],
                           row[cv::CC_STAT_HEIGHT]);
        patches.push_back({box + all.tl(), labels(box) == label});
    }
    return patches;
}

/// In the pixels of the network's input.
std::vector<Lettering> letteringIn(const cv::Mat &logits)
{
    constexpr int cell = OverlayNetwork::cell;
    // The gaps between words, and a letter that is as grey as the tissue, belong to the line.
    cv::Mat lines;
    cv::morphologyEx(logits > edgeOfText, lines, cv::MORPH_CLOSE, cv::Mat::ones(1, 7, CV_8U));
    std::vector<Lettering> found;
    for (const Patch &patch : patchesOf(lines)) {
        const double evidence = cv::mean(cv::max(logits(patch.box) - noEvidence, 0), patch.mask)[0]
                                * cv::countNonZero(patch.mask);
        const cv::Point margin(cell + std::min(patch.box.height, patch.box.width) * cell / 2, cell);
        if (evidence >= faintestEvidence)
            found.push_back(
                {{patch.box.tl() * cell - margin, patch.box.br() * cell + margin}, evidence});
    }
    return found;
}

/// Everything in `Overlays`, at the size of the network's input.
Overlays overlaysIn(const cv::Mat &input)
{
    constexpr int step = OverlayNetwork::sideStep;
    cv::Mat padded;
    cv::copyMakeBorder(input, padded, 0, -input.rows & (step - 1), 0, -input.cols & (step - 1),
                       cv::BORDER_REPLICATE);
    auto output = network().infer({padded.data, 2 * padded.total()}, padded.rows, padded.cols);
    const cv::Mat drawn =
        cv::Mat(padded.size(), CV_32F, output.drawn.data())(cv::Rect({}, input.size()));

    Overlays found{.lettering = letteringIn(cv::Mat(padded.size() / OverlayNetwork::cell, CV_32F,
                                                    output.lettering.data()))};
    // Speckle can be laid out like a line of text, but none of it looks like ink.
    std::erase_if(found.lettering, [&](const Lettering &line) {
        const cv::Rect box = line.box & cv::Rect({}, drawn.size());
        return box.empty() || !cv::hasNonZero(drawn(box) > 0);
    });

    // The dots of a line are one mark, and the surest of them speaks for the rest.
    const cv::Mat ink = drawn > edgeOfInk;
    cv::Mat near;
    cv::dilate(ink, near, cv::Mat::ones(9, 9, CV_8U));
    for (Patch &patch : patchesOf(near)) {
        patch.mask &= ink(patch.box);
        const bool inText = std::ranges::any_of(found.lettering, [&](const Lettering &line) {
            return line.evidence >= certainEvidence && !(line.box & patch.box).empty();
        });
        if (!inText && !cv::hasNonZero((drawn(patch.box) > heartOfInk) & patch.mask))
            continue;
        if (found.mask.empty()) {
            found.mask = cv::Mat::zeros(input.size(), CV_8U);
            found.lettered = found.mask.clone();
        }
        // The middle of a large label is too far from its edges to be told from tissue.
        constexpr double solid = 0.75;
        if (const cv::Rect inked = cv::boundingRect(patch.mask);
            inText && cv::countNonZero(patch.mask) > solid * inked.area())
            patch.mask(inked) = 255;
        found.mask(patch.box).setTo(255, patch.mask);
        found.lettered(patch.box).setTo(inText ? 255 : 0, patch.mask);
    }
    return found;
}

} // namespace

double Overlays::shareOf(const cv::Mat &area) const
{
    return mask.empty() ? 0 : cv::mean(mask, area)[0] / 255;
}

Overlays findOverlays(const cv::Mat &frame, cv::Rect area)
{
    const cv::Rect whole({}, frame.size());
    const cv::Rect seen = grown(area, context) & whole;
    if (area.empty() || seen.empty() || std::max(frame.cols, frame.rows) <= largestThumbnail)
        return {};
    cv::Mat input = overlayInput(frame(seen));
    const double scale = std::max(1.0, std::sqrt(seen.area() / mostPixels));
    if (scale > 1)
        cv::resize(input, input, {cvCeil(seen.width / scale), cvCeil(seen.height / scale)}, 0, 0,
                   cv::INTER_AREA);

    Overlays found = overlaysIn(input);
    for (Lettering &line : found.lettering)
        line.box = (cv::Rect(line.box.tl() * scale, line.box.br() * scale) + seen.tl()) & whole;
    std::erase_if(found.lettering, [](const Lettering &line) { return line.box.empty(); });
    for (cv::Mat *mask : {&found.mask, &found.lettered}) {
        if (mask->empty())
            break;
        // One pixel more, for the halo that smoothing and compression leave round ink.
        cv::dilate(*mask, *mask, {});
        cv::Mat inFrame = cv::Mat::zeros(frame.size(), CV_8U);
        cv::resize(*mask, inFrame(seen), seen.size(), 0, 0, cv::INTER_NEAREST);
        *mask = inFrame;
    }
    return found;
}

double leastEvidence(int frames)
{
    return evidenceForAStill + evidenceForTenTimesTheFrames * std::log10(frames);
}

std::vector<cv::Rect> textAreas(const cv::Mat &frame, cv::Rect area)
{
    std::vector<cv::Rect> areas;
    for (const Lettering &line : findOverlays(frame, area).lettering)
        areas.push_back(line.box);
    return areas;
}

cv::Mat covered(const cv::Mat &frame, const std::vector<cv::Rect> &areas)
{
    cv::Mat result = frame.clone();
    for (const cv::Rect &area : areas)
        cv::rectangle(result, area, {}, cv::FILLED);
    return result;
}

cv::Mat withTextHidden(const cv::Mat &frame)
{
    return covered(frame, textAreas(frame, {{}, frame.size()}));
}

cv::Mat overlayInput(const cv::Mat &frame)
{
    cv::Mat spread = cv::Mat::zeros(frame.size(), CV_8U);
    if (frame.channels() == 3) {
        std::array<cv::Mat, 3> each;
        cv::split(frame, each.data());
        spread = cv::max(cv::max(each[0], each[1]), each[2])
                 - cv::min(cv::min(each[0], each[1]), each[2]);
    }
    cv::Mat both;
    cv::merge(std::vector{greyOf(frame), spread}, both);
    return both;
}

const std::string &overlayChecksum()
{
    static const std::string own = checksum(readFile(weightsFile()));
    return own;
}

} // namespace sonograde
