#include "core/exchange/Blanking.h"

#include "core/preprocess/Pipeline.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Lets the pipeline have a frame that has already been decoded.
class OneFrame : public FrameSource
{
public:
    explicit OneFrame(cv::Mat frame) : m_frame(std::move(frame)) {}
    cv::Mat frame(const Image &, int) override { return m_frame; }

private:
    cv::Mat m_frame;
};

/// A probe in air is still a scan. A form or a logo is not.
bool isScan(const Panel &panel)
{
    return !panel.unfit || panel.unfit->code != Code::NotUltrasound;
}

/// The beams, and all else that the search found them by. Empty if there are none.
cv::Mat scanMask(const Image &image, const cv::Mat &grey)
{
    constexpr int anyInputSize = 8; // Only the outlines are wanted.
    const PreprocessSettings settings;
    OneFrame decoded(grey);
    const PreparedFrame prepared =
        prepareStudy({{&image, 0}}, decoded, settings, anyInputSize, {}).front();
    if (!prepared.hasScanArea || std::ranges::none_of(prepared.panels, isScan))
        return {};

    cv::Mat mask = cv::Mat::zeros(grey.size(), CV_8U);
    // A reader who has drawn an outline may have drawn it to leave text out.
    if (std::ranges::all_of(image.correction.outlines, &std::vector<Point>::empty)) {
        const cv::Rect kept = trimmed(grey, image.regions, settings);
        const cv::Mat tissue =
            scanComponents(grey, foreground(grey, kept, settings.scanArea), settings.scanArea);
        cv::dilate(tissue(kept), mask(kept), {}); // One pixel more is what its median filter reads.
    }
    for (const Panel &panel : prepared.panels) {
        if (isScan(panel))
            mask |= maskOf(panel.outline, grey.size());
        else
            mask(cv::boundingRect(panel.outline)) = 0;
    }
    return mask;
}

} // namespace

BlankedImage::BlankedImage(const Image &image, FrameSource &source, bool cropped)
    : m_image(image), m_source(source), m_cropped(cropped)
{
    cv::Mat votes = cv::Mat::zeros(image.height, image.width, CV_8U);
    int voters = 0;
    for (const FrameRequest &request : sampleFrames(image)) {
        const Found found = search(request.index);
        if (image.frames == 1)
            m_still = found;
        if (!found.mask.empty()) {
            cv::add(votes, 1, votes, found.mask);
            ++voters;
        }
    }
    if (voters == 0)
        throw Error(Code::NothingToKeep, image.location.name);
    m_common = votes > voters / 2.0;
}

BlankedImage::Found BlankedImage::search(int index)
{
    Found found{m_source.frame(m_image, index)};
    m_type = m_type < 0 ? found.frame.type() : m_type;
    if (found.frame.size() != cv::Size(m_image.width, m_image.height))
        throw Error(Code::CannotBeCleaned, m_image.location.name);
    if (found.frame.type() != m_type)
        cv::cvtColor(found.frame, found.frame,
                     m_type == CV_8UC1 ? cv::COLOR_BGR2GRAY : cv::COLOR_GRAY2BGR);
    if (m_cropped) {
        found.mask = cv::Mat(found.frame.size(), CV_8U, 255);
        return found;
    }

    const cv::Mat grey = greyOf(found.frame);
    found.mask = scanMask(m_image, grey);
    found.background = backgroundOf(grey(trimmed(grey, m_image.regions, {})));
    return found;
}

cv::Mat BlankedImage::frame(int index)
{
    const Found found = m_still ? *m_still : search(index);
    cv::Mat blanked(found.frame.size(), m_type, cv::Scalar::all(found.background));
    if (!found.mask.empty())
        found.frame.copyTo(blanked, found.mask | m_common);
    return blanked;
}

void brighten(cv::Mat &brightest, const cv::Mat &frame)
{
    brightest = brightest.empty() ? frame.clone() : cv::Mat(cv::max(brightest, frame));
}

cv::Mat proofOf(const Image &image, FrameSource &source, bool cropped, const Progress &progress)
{
    BlankedImage blanked(image, source, cropped);
    cv::Mat proof;
    for (int index = 0; index < image.frames; ++index) {
        progress.report(Stage::Checking, index, image.frames);
        brighten(proof, blanked.frame(index));
    }
    return proof;
}

} // namespace sonograde
