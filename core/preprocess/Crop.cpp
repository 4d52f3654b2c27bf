#include "core/preprocess/Crop.h"

#include "core/preprocess/Alteration.h"
#include "core/preprocess/Doppler.h"
#include "core/preprocess/Filling.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Under this, a wall and a lumen cannot be told apart.
constexpr int smallestSide = 16;
/// Of grey levels. The flattest of Zhou's 3,705 crops has 12.
constexpr double leastDeviation = 3;
/// What the quantisation tables of Zhou's thumbnails show.
constexpr int thumbnailQuality = 75;

cv::Mat resized(const cv::Mat &picture, int side)
{
    // One axis at a time: INTER_AREA averages only where neither grows.
    cv::Mat result = picture;
    for (const bool across : {true, false}) {
        const int from = across ? result.cols : result.rows;
        cv::resize(result, result, {side, across ? result.rows : side}, 0, 0,
                   from > side ? cv::INTER_AREA : cv::INTER_CUBIC);
    }
    return result;
}

/// Whatever the rest of the screen shows, only the crop must be plain B-mode.
bool isBMode(const cv::Mat &frame, cv::Rect crop, std::vector<Region> regions,
             const Overlays &overlays)
{
    std::erase_if(regions, [&](const Region &region) {
        return !region.trusted || (rectOf(region) & crop).empty();
    });
    const cv::Mat scan =
        overlays.mask.empty() ? cv::Mat::ones(crop.size(), CV_8U) : ~overlays.lettered(crop);
    return screenMode(frame(crop), scan, regions) == Mode::BMode;
}

} // namespace

PreparedFrame prepareBox(const cv::Mat &frame, const std::vector<Region> &regions,
                         const std::optional<Box> &box, const PreprocessSettings &settings,
                         int inputSize)
{
    // Earlier work may have turned Intel's primitives off for this thread. They round differently,
    // and models of boxes are trained with them.
    cv::ipp::setUseIPP(true);
    const cv::Rect whole({}, frame.size());
    cv::Rect drawn = box ? rectOf(*box) & whole : whole;
    PreparedFrame prepared;
    // A box that overhangs by much was measured on another image, or at another size.
    prepared.hasScanArea =
        !drawn.empty() && (!box || drawn.area() >= 0.8 * box->width * box->height);
    if (!prepared.hasScanArea) {
        prepared.unfit = because(Code::BoxOutside, frame.cols, frame.rows);
        drawn = whole;
    }
    const cv::Point margin(cvRound(drawn.width * settings.boxMargin),
                           cvRound(drawn.height * settings.boxMargin));
    const cv::Rect crop = cv::Rect(drawn.tl() - margin, drawn.br() + margin) & whole;

    const cv::Point last = crop.br() - cv::Point(1, 1);
    const Outline corners{crop.tl(), {last.x, crop.y}, last, {crop.x, last.y}};

    const Overlays overlays = prepared.hasScanArea ? findOverlays(frame, crop) : Overlays();
    cv::Mat grey = greyOf((overlays.mask.empty() ? frame : filledIn(frame, overlays.mask))(crop));
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(grey, mean, deviation);
    if (prepared.hasScanArea && std::min(drawn.width, drawn.height) < smallestSide)
        prepared.unfit = because(Code::BoxTooSmall, smallestSide);
    else if (prepared.hasScanArea && deviation[0] < leastDeviation)
        prepared.unfit = because(Code::BoxBlank);
    else if (prepared.hasScanArea && !isBMode(frame, crop, regions, overlays))
        prepared.unfit = because(Code::NotBMode);
    else if (!overlays.mask.empty())
        prepared.unfit = whyTooMarked(overlays, maskOf(corners, frame.size()));

    if (const auto side = settings.thumbnail; side && grey.size() != cv::Size(*side, *side))
        grey = throughJpeg(resized(grey, *side), thumbnailQuality);
    prepared.panels = {{corners, crop, resized(grey, inputSize).clone()}};
    return prepared;
}

} // namespace sonograde
