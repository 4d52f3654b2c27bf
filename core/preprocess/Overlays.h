#pragma once

// What the scanner or the operator drew over a scan: text, labels, calipers, traces, body markers.

#include <opencv2/core/mat.hpp>

#include <string>
#include <vector>

namespace sonograde {

/// A line or a block of text.
struct Lettering
{
    /// With a margin, and inside the frame.
    cv::Rect box;
    /// The sum of the network's logits over it. Words give hundreds, and odd speckle a few.
    double evidence = 0;
};

struct Overlays
{
    /// 255 on ink and labels, and of the frame's size. Empty if there are none.
    cv::Mat mask;
    /// The parts of `mask` that are lettering, or the label under it.
    cv::Mat lettered;
    /// All that may be text, however faint the evidence.
    std::vector<Lettering> lettering;

    /// The share of a mask's area that is drawn over.
    double shareOf(const cv::Mat &area) const;
};

/// Looks at `area` of a grey or BGR frame, and a little round it, with the bundled network.
Overlays findOverlays(const cv::Mat &frame, cv::Rect area);

/// The evidence at which an image of so many frames is taken to show text. Every frame is another
/// chance of a false alarm, so a long clip needs more.
double leastEvidence(int frames);

/// Where a frame may show text within `area`. It errs towards too much, which suits hiding it.
std::vector<cv::Rect> textAreas(const cv::Mat &frame, cv::Rect area);
/// A copy in which those areas are black.
cv::Mat covered(const cv::Mat &frame, const std::vector<cv::Rect> &areas);
/// A copy in which all the text on the screen is black.
cv::Mat withTextHidden(const cv::Mat &frame);

/// The network's two channels: the grey level, and the spread of red, green and blue.
cv::Mat overlayInput(const cv::Mat &frame);
/// Of the network's weights.
const std::string &overlayChecksum();

} // namespace sonograde
