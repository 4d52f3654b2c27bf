#pragma once

#include "core/imaging/FrameSource.h"

#include <map>

namespace sonograde {

/// An image's frames with everything outside the scan area set to the screen's background. What
/// the scan-area search rests on is kept as it is, so it finds the same beams afterwards.
class BlankedImage
{
public:
    /// Throws NothingToKeep if it shows no scan. `cropped` is the user's word that the image is
    /// nothing but tissue, which is then kept whole.
    BlankedImage(const Image &image, FrameSource &source, bool cropped = false);

    const Image &image() const { return m_image; }
    /// Makes an area black in every frame.
    void blank(const Box &area) { m_blanks.push_back(area); }
    const std::vector<Box> &blanks() const { return m_blanks; }

    struct Frame
    {
        cv::Mat pixels;
        /// Round what is kept. It is empty if the frame shows no scan, and is all blank.
        cv::Rect scan;
    };
    /// All have the size and the channels of the first.
    Frame frame(int index);

private:
    /// Where the scan is on a screen.
    struct Layout
    {
        /// Empty where there is no scan.
        cv::Mat mask;
        int background = 0;
        /// A coarse map of what is not the background.
        cv::Mat lit;
    };
    cv::Mat read(int index);
    Layout search(const cv::Mat &frame) const;
    Layout layoutOf(int index, const cv::Mat &frame) const;

    const Image &m_image;
    FrameSource &m_source;
    bool m_cropped;
    int m_type = -1;
    /// A still need not be read twice.
    cv::Mat m_still;
    /// Of the frames that would be scored.
    std::map<int, Layout> m_sampled;
    /// What most frames of a clip keep, and so all do: a passing shadow is still part of the scan.
    cv::Mat m_common;
    std::vector<Box> m_blanks;
};

} // namespace sonograde
