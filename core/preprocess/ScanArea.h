#pragma once

// Finding the part of a screen that the probe made. Masks are 0 or 255, and the frame's size.

#include "core/imaging/Study.h"
#include "core/preprocess/Settings.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

using Outline = std::vector<cv::Point>;

/// The commonest grey level under 50.
int backgroundOf(const cv::Mat &grey);

/// What is left without the border. Ours also drops title bars, and whatever lies outside the
/// header's trusted tissue regions.
cv::Rect trimmed(const cv::Mat &grey, const std::vector<Region> &regions,
                 const PreprocessSettings &settings);

/// The pixels of `kept` that are not the background.
cv::Mat foreground(const cv::Mat &grey, cv::Rect kept, Method method);

/// The largest connected component. Ours first cuts off text, scales and traces, and also keeps a
/// second beam beside it and tissue that fluid has parted from it. Blank if there is too little.
cv::Mat scanComponents(const cv::Mat &grey, const cv::Mat &foreground, Method method);

/// The outline of the one beam inside `pane`; empty if there is none. Ours takes in dark tissue,
/// by completing the beam's shape.
Outline beamOutline(const cv::Mat &components, cv::Rect pane, Method method);

/// For each column, the first row that is set, or the mask's height.
std::vector<int> skyline(const cv::Mat &mask);

cv::Mat maskOf(const Outline &outline, cv::Size size);
/// Of all the outlines together.
cv::Mat maskOf(const std::vector<Outline> &outlines, cv::Size size);

} // namespace sonograde
