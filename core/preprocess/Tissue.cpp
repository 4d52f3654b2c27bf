#include "core/preprocess/Tissue.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

constexpr int side = 256;
constexpr int faintestEcho = 20;

// Each limit lies well short of the worst of 290 livers from several scanners, which is in
// brackets.
/// The share of the beam's square that echoes (0.21).
constexpr double leastTissue = 0.1;
/// How far down it the deepest tenth of columns echo (0.49). In air there is only the lens ringing.
constexpr double leastDepth = 0.33;
/// The share of echoes that differ from their neighbourhood, as speckle does (0.6).
constexpr double leastSpeckle = 0.25;
/// The share of the beam that is pure white (0.11).
constexpr double mostWhite = 0.35;
/// In pixels of the frame. Speckle is gone from a beam that is any smaller.
constexpr int smallestBeam = 96;

} // namespace

std::optional<Reason> whyNotTissue(const cv::Mat &grey, const Outline &outline)
{
    const Panel panel = cutPanel(grey, outline, side);
    const cv::Mat &beam = panel.input;
    cv::Mat smooth;
    cv::GaussianBlur(beam, smooth, {}, 2);
    cv::Mat inside;
    cv::morphologyEx(beam > 0, inside, cv::MORPH_CLOSE, cv::Mat::ones(9, 9, CV_8U));
    cv::erode(inside, inside, cv::Mat::ones(9, 9, CV_8U));
    const cv::Mat echoes = inside & (smooth > faintestEcho);
    const double tissue = cv::countNonZero(echoes);

    cv::Mat grain;
    cv::absdiff(beam, smooth, grain);
    if (cv::countNonZero(beam > 245) > mostWhite * cv::countNonZero(inside)
        || cv::countNonZero(echoes & (grain > 0)) < leastSpeckle * tissue)
        return because(Code::NotUltrasound);

    cv::Mat_<int> depths;
    cv::reduce(echoes / 255, depths, 0, cv::REDUCE_SUM, CV_32S);
    cv::sort(depths, depths, cv::SORT_DESCENDING);
    if (panel.square.width >= smallestBeam && depths(side / 10) < leastDepth * side)
        return because(Code::ProbeInAir);
    if (panel.square.width < smallestBeam || tissue < leastTissue * side * side)
        return because(Code::TooLittleTissue);
    return std::nullopt;
}

} // namespace sonograde
