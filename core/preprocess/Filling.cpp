#include "core/preprocess/Filling.h"

#include "core/preprocess/Overlays.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

// Each covered pixel takes its mirror image in the nearest edge of the mask.
cv::Mat filledIn(const cv::Mat &frame, const cv::Mat &mask)
{
    const cv::Rect whole({}, frame.size());
    const cv::Rect area = grown(cv::boundingRect(mask), 1) & whole;
    std::vector<cv::Point> known;
    cv::findNonZero(mask(area) == 0, known);
    cv::Mat result = frame.clone();
    if (known.empty())
        return result;
    cv::Mat distance;
    cv::Mat_<int> nearest; // Counted from 1, in the order of `known`.
    cv::distanceTransform(mask(area), distance, nearest, cv::DIST_L2, cv::DIST_MASK_5,
                          cv::DIST_LABEL_PIXEL);

    std::vector<cv::Point> hidden;
    cv::findNonZero(mask, hidden);
    for (const cv::Point &at : hidden) {
        const cv::Point edge = known.at(nearest(at - area.tl()) - 1) + area.tl();
        cv::Point from = 2 * edge - at;
        // Where that is covered too, a pixel nearer the edge stands in.
        for (int part = 3; !whole.contains(from) || mask.at<uchar>(from) != 0; --part)
            from = edge + (edge - at) * part / 4;
        std::copy_n(frame.ptr(from.y, from.x), frame.channels(), result.ptr(at.y, at.x));
    }
    return result;
}

cv::Mat withoutOverlays(const cv::Mat &frame, cv::Rect area)
{
    const cv::Mat mask = findOverlays(frame, area).mask;
    return mask.empty() ? frame : filledIn(frame, mask);
}

} // namespace sonograde
