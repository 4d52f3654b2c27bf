#pragma once

// Real scans with generated overlays, whose truth is therefore known.

#include "tools/overlays/Strokes.h"

namespace sonograde {

/// In a truth mask, where either answer will do. Elsewhere it is 0 or 255.
constexpr int either = 128;

struct Example
{
    /// BGR.
    cv::Mat picture;
    cv::Mat drawn;
    cv::Mat lettering;
};

/// A square from one of the scans, as another scanner might have shown it, with a few overlays.
Example trainingExample(const std::vector<cv::Mat> &scans, const Fonts &fonts, int side,
                        Dice &dice);

/// Mixes `colour` into a BGR picture wherever `ink` covers it.
void paint(cv::Mat &picture, const cv::Mat &ink, const cv::Scalar &colour);
/// How far that would move the inked pixels on average, in levels of the channel that moves most.
double contrastOf(const cv::Mat &picture, const cv::Mat &ink, const cv::Scalar &colour);
/// Ink that is cut to its own size, laid at a place on a canvas.
cv::Mat placed(const cv::Mat &ink, cv::Point corner, cv::Size canvas);

} // namespace sonograde
