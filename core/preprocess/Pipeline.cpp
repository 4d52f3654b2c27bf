#include "core/preprocess/Pipeline.h"

#include "core/base/Parallel.h"
#include "core/preprocess/Doppler.h"
#include "core/preprocess/Filling.h"
#include "core/preprocess/Pixels.h"
#include "core/preprocess/Tissue.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Neighbouring frames of a loop are nearly the same, so more would add time and nothing else.
constexpr int mostFramesOfALoop = 16;

/// Inside the frame. Empty if nothing with an area is left.
Outline drawnOutline(const std::vector<Point> &points, cv::Size frame)
{
    Outline outline;
    for (const Point &point : points)
        outline.emplace_back(std::clamp(cvRound(point.x), 0, frame.width - 1),
                             std::clamp(cvRound(point.y), 0, frame.height - 1));
    return outline.size() > 2 && cv::contourArea(outline) > 0 ? outline : Outline();
}

Beams beamsOf(const Analysis &analysis, std::optional<int> splitX, const Correction &correction,
              Method method)
{
    splitX = correction.splitX ? correction.splitX : splitX;
    const cv::Rect &kept = analysis.kept;
    std::vector panes{kept};
    if (splitX && *splitX > kept.x && *splitX < kept.br().x)
        panes = {{kept.tl(), cv::Point(*splitX, kept.br().y)},
                 {cv::Point(*splitX, kept.y), kept.br()}};

    std::vector<Outline> outlines;
    outlines.reserve(panes.size());
    for (const cv::Rect &pane : panes)
        outlines.push_back(beamOutline(analysis.components, pane, method));
    std::erase(outlines, Outline());
    outlines.resize(std::max(outlines.size(), correction.outlines.size()));
    for (std::size_t side = 0; side < correction.outlines.size(); ++side) {
        if (Outline drawn = drawnOutline(correction.outlines[side], analysis.grey.size());
            !drawn.empty())
            outlines[side] = std::move(drawn);
    }
    std::erase(outlines, Outline());

    return {panes.size() > 1 ? splitX : std::nullopt, std::move(outlines)};
}

PreparedFrame cutFrame(const Analysis &analysis, int inputSize)
{
    PreparedFrame frame{.splitX = analysis.beams.splitX};
    for (const Outline &outline : analysis.beams.outlines) {
        Panel &panel = frame.panels.emplace_back(
            cutBeam(analysis.grey, analysis.overlays.mask, outline, inputSize));
        panel.unfit = whyNotTissue(analysis.grey, outline);
        if (!panel.unfit && !analysis.overlays.mask.empty())
            panel.unfit = whyTooMarked(analysis.overlays, maskOf(outline, analysis.grey.size()));
    }
    frame.hasScanArea = !frame.panels.empty();
    if (!frame.hasScanArea) {
        const cv::Point last(analysis.grey.cols - 1, analysis.grey.rows - 1);
        frame.panels = {
            cutBeam(analysis.grey, {}, {{0, 0}, {last.x, 0}, last, {0, last.y}}, inputSize)};
        frame.unfit = because(Code::NoScanArea);
    }
    if (analysis.mode != Mode::BMode)
        frame.unfit = because(Code::NotBMode);
    const auto sound = [](const Panel &panel) { return !panel.unfit; };
    if (!frame.unfit && std::ranges::none_of(frame.panels, sound))
        frame.unfit = frame.panels.front().unfit;
    return frame;
}

} // namespace

Analysis analyse(const cv::Mat &frame, const std::vector<Region> &regions,
                 const PreprocessSettings &settings, const Correction &correction)
{
    usePlainOpenCv();
    Analysis steps;
    steps.original = frame;
    steps.grey = greyOf(frame);
    steps.kept = trimmed(steps.grey, regions, settings);
    steps.foreground = foreground(steps.grey, steps.kept, settings.scanArea);
    steps.components = scanComponents(steps.grey, steps.foreground, settings.scanArea);
    steps.lines = findBeamLines(steps.components);
    steps.split = findSplit(steps.grey, steps.components, steps.lines, regions, settings.split);
    steps.beams = beamsOf(steps, steps.split.x, correction, settings.scanArea);
    steps.mode = screenMode(frame, steps.components, regions);
    return steps;
}

Analysis analyseFilled(const cv::Mat &frame, const Image &image, const PreprocessSettings &settings)
{
    Analysis plain = analyse(frame, image.regions, settings, image.correction);
    // Nothing outside the scan may play a part, or an export would score otherwise than its source.
    const cv::Mat scan = scanMask(plain, image.correction);
    const cv::Mat blanked = blankedOutside(frame, scan, backgroundOf(plain.grey(plain.kept)));
    Overlays overlays = findOverlays(blanked, cv::boundingRect(scan));
    if (overlays.mask.empty())
        return plain;

    cv::Mat filled = plain.grey.clone();
    filledIn(greyOf(blanked), overlays.mask).copyTo(filled, overlays.mask);
    Analysis steps = analyse(filled, image.regions, settings, image.correction);
    steps.original = frame;
    // A drawn line that has been filled in looks like a seam between two panes.
    if (std::exchange(steps.split, plain.split).x != plain.split.x)
        steps.beams = beamsOf(steps, plain.split.x, image.correction, settings.scanArea);
    // Only lettering is let off: a patch of flow that is taken for a mark is still Doppler.
    steps.mode = screenMode(frame, plain.components & ~overlays.lettered, image.regions);
    steps.overlays = std::move(overlays);
    return steps;
}

cv::Mat scanMask(const Analysis &analysis, const Correction &correction)
{
    cv::Mat mask = cv::Mat::zeros(analysis.grey.size(), CV_8U);
    // A reader who has drawn an outline may have drawn it to leave text out. Otherwise one pixel
    // more is kept, which the search's median filter reads.
    if (std::ranges::all_of(correction.outlines, &std::vector<Point>::empty))
        cv::dilate(analysis.components(analysis.kept), mask(analysis.kept), {});
    for (const Outline &outline : analysis.beams.outlines)
        cv::fillPoly(mask, std::vector{outline}, 255);
    return mask;
}

cv::Mat blankedOutside(const cv::Mat &frame, const cv::Mat &mask, int background)
{
    cv::Mat blanked(frame.size(), frame.type(), cv::Scalar::all(background));
    frame.copyTo(blanked, mask);
    return blanked;
}

std::optional<Reason> whyTooMarked(const Overlays &overlays, const cv::Mat &area)
{
    constexpr double mostMarked = 0.1;
    const double share = overlays.shareOf(area);
    return share > mostMarked ? std::optional(because(Code::TooMarked, cvRound(100 * share)))
                              : std::nullopt;
}

std::vector<PreparedFrame> prepareStudy(const std::vector<FrameRequest> &requests,
                                        FrameSource &source, const PreprocessSettings &settings,
                                        int inputSize, const Progress &progress)
{
    std::vector<PreparedFrame> frames(requests.size());
    std::vector<std::optional<SplitEvidence>> found(requests.size());
    std::vector<cv::Mat> pixels(requests.size());
    const auto attempt = [&](std::size_t i, const auto &step) {
        try {
            step();
        } catch (const Error &error) {
            frames[i] = {error.reason()};
        } catch (const cv::Exception &error) {
            frames[i] = {because(Code::Damaged, requests[i].image->location.name, error.err)};
        }
    };
    const auto read = [&](std::size_t i) {
        attempt(i, [&] { pixels[i] = source.frame(*requests[i].image, requests[i].index); });
    };
    const auto cut = [&](std::size_t i, const auto &splitOf) {
        if (const cv::Mat frame = std::exchange(pixels[i], {}); !frame.empty()) {
            attempt(i, [&] {
                const Image &image = *requests[i].image;
                Analysis analysis = analyseFilled(frame, image, settings);
                if (const std::optional<int> splitX = splitOf(analysis); splitX != analysis.split.x)
                    analysis.beams = beamsOf(analysis, splitX, image.correction, settings.scanArea);
                frames[i] = cutFrame(analysis, inputSize);
                found[i] = analysis.split;
            });
        }
    };

    // Frames are cut on their own evidence and let go. Only those that the vote overturns, which
    // are few, are read a second time.
    inParallel(
        requests.size(),
        [&](std::size_t i) {
            progress.report(Stage::Preprocessing, i, requests.size());
            read(i);
        },
        [&](std::size_t i) { cut(i, [](const Analysis &own) { return own.split.x; }); });
    std::vector<std::size_t> voters;
    std::vector<SplitEvidence> evidence;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (const auto &own = found[i]) {
            voters.push_back(i);
            evidence.push_back(*own);
        }
    }
    const auto splits = voteOnSplits(evidence, settings.split);
    for (std::size_t vote = 0; vote < voters.size(); ++vote) {
        if (splits[vote] != evidence[vote].x) {
            read(voters[vote]);
            cut(voters[vote], [&](const Analysis &) { return splits[vote]; });
        }
    }
    return frames;
}

std::vector<FrameRequest> sampleFrames(const Image &image)
{
    const int count = std::min(image.frames, mostFramesOfALoop);
    std::vector<FrameRequest> requests;
    requests.reserve(count);
    for (int i = 0; i < count; ++i)
        requests.push_back({&image, (2 * i + 1) * image.frames / (2 * count)});
    return requests;
}

std::vector<FrameRequest> sampleFrames(const Study &study)
{
    std::vector<FrameRequest> requests;
    for (const Image &image : study.images)
        std::ranges::copy(sampleFrames(image), std::back_inserter(requests));
    return requests;
}

} // namespace sonograde
