#pragma once

#include "core/base/Progress.h"
#include "core/imaging/FrameSource.h"

namespace sonograde {

/// An image's frames with everything outside the scan area set to the screen's background. What
/// the scan-area search rests on is kept as it is, so it finds the same beams afterwards.
class BlankedImage
{
public:
    /// Throws NothingToKeep if it shows no scan. `cropped` is the user's word that the image is
    /// nothing but tissue, which is then kept whole.
    BlankedImage(const Image &image, FrameSource &source, bool cropped = false);

    /// All have the size and the channels of the first. One that shows no scan is blank.
    cv::Mat frame(int index);

private:
    struct Found
    {
        cv::Mat frame;
        /// Empty where there is no scan.
        cv::Mat mask;
        int background = 0;
    };
    Found search(int index);

    const Image &m_image;
    FrameSource &m_source;
    bool m_cropped;
    int m_type = -1;
    /// Of a still, which need not be searched twice.
    std::optional<Found> m_still;
    /// What most frames of a clip keep, and so all do: a passing shadow is still part of the scan.
    cv::Mat m_common;
};

/// Gathers the brightest that each pixel ever is, so that text in any one frame of a clip shows.
void brighten(cv::Mat &brightest, const cv::Mat &frame);

/// One picture of what would be exported, for a person to check.
cv::Mat proofOf(const Image &image, FrameSource &source, bool cropped, const Progress &progress);

} // namespace sonograde
