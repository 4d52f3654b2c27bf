#include "core/exchange/Blanking.h"

#include "core/base/Parallel.h"
#include "core/preprocess/Pipeline.h"
#include "core/preprocess/Pixels.h"
#include "core/preprocess/Tissue.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Every so many pixels are looked at to tell whether a screen's layout has changed.
constexpr int coarseStep = 4;

cv::Mat coarse(const cv::Mat &picture)
{
    cv::Mat small;
    cv::resize(picture, small, {picture.cols / coarseStep + 1, picture.rows / coarseStep + 1}, 0, 0,
               cv::INTER_NEAREST);
    return small;
}

cv::Mat litIn(const cv::Mat &frame, int background)
{
    constexpr int noise = 4;
    cv::Mat difference;
    cv::absdiff(greyOf(coarse(frame)), background, difference);
    return difference > noise;
}

} // namespace

BlankedImage::BlankedImage(const Image &image, FrameSource &source, bool cropped)
    : m_image(image), m_source(source), m_cropped(cropped)
{
    const std::vector<FrameRequest> sample = sampleFrames(image);
    std::vector<cv::Mat> frames(sample.size());
    std::vector<Layout> layouts(sample.size());
    inParallel(
        sample.size(), [&](std::size_t i) { frames[i] = read(sample[i].index); },
        [&](std::size_t i) { layouts[i] = search(std::exchange(frames[i], {})); });

    cv::Mat votes = cv::Mat::zeros(image.height, image.width, CV_8U);
    int voters = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        m_sampled[sample[i].index] = layouts[i];
        if (!layouts[i].mask.empty()) {
            votes += layouts[i].mask & 1;
            ++voters;
        }
    }
    if (voters == 0)
        throw Error(Code::NothingToKeep, image.location.name);
    m_common = votes > voters / 2.0;
}

cv::Mat BlankedImage::read(int index)
{
    cv::Mat frame = m_still.empty() ? m_source.frame(m_image, index) : m_still;
    m_type = m_type < 0 ? frame.type() : m_type;
    if (frame.size() != cv::Size(m_image.width, m_image.height))
        throw Error(Code::CannotBeCleaned, m_image.location.name);
    if (frame.type() != m_type)
        cv::cvtColor(frame, frame, m_type == CV_8UC1 ? cv::COLOR_BGR2GRAY : cv::COLOR_GRAY2BGR);
    if (m_image.frames == 1)
        m_still = frame;
    return frame;
}

BlankedImage::Layout BlankedImage::search(const cv::Mat &frame) const
{
    if (m_cropped)
        return {cv::Mat(frame.size(), CV_8U, 255)};
    const Analysis analysis = analyse(greyOf(frame), m_image.regions, {}, m_image.correction);
    const int background = backgroundOf(analysis.grey(analysis.kept));
    cv::Mat mask = scanMask(analysis, m_image.correction);
    bool anyScan = false;
    for (const Outline &beam : analysis.beams.outlines) {
        // A probe in air is still a scan. A form or a logo is not.
        if (whyNotTissue(analysis.grey, beam) == because(Code::NotUltrasound))
            mask(cv::boundingRect(beam)) = 0;
        else
            anyScan = true;
    }
    return {anyScan ? mask : cv::Mat(), background, litIn(frame, background)};
}

// A search takes several times as long as all else, and a clip seldom changes its layout.
BlankedImage::Layout BlankedImage::layoutOf(int index, const cv::Mat &frame) const
{
    constexpr double mostGained = 0.01;
    constexpr double mostLost = 0.1;
    const auto &[at, nearest] = *std::ranges::min_element(
        m_sampled, {}, [&](const auto &each) { return std::abs(each.first - index); });
    if (at == index || m_cropped)
        return nearest;
    if (nearest.mask.empty())
        return search(frame);
    const cv::Mat scan = coarse(nearest.mask) | coarse(m_common);
    const cv::Mat lit = litIn(frame, nearest.background);
    const double area = cv::countNonZero(scan);
    const bool same = cv::countNonZero(lit & ~nearest.lit & ~scan) <= mostGained * area
                      && cv::countNonZero(nearest.lit & ~lit & scan) <= mostLost * area;
    return same ? nearest : search(frame);
}

BlankedImage::Frame BlankedImage::frame(int index)
{
    const cv::Mat whole = read(index);
    const Layout layout = layoutOf(index, whole);
    const cv::Mat kept =
        layout.mask.empty() ? cv::Mat::zeros(whole.size(), CV_8U) : layout.mask | m_common;
    Frame result{blankedOutside(whole, kept, layout.background), cv::boundingRect(kept)};
    for (const Box &area : m_blanks)
        cv::rectangle(result.pixels, rectOf(area), {}, cv::FILLED);
    return result;
}

} // namespace sonograde
