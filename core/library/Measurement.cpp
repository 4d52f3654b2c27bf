#include "core/library/Measurement.h"

#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Beyond this share of black or white pixels, a mean says more about the gain than the tissue.
constexpr double mostClipped = 0.25;

cv::Point2d placeOf(Point point)
{
    return {point.x, point.y};
}

/// The beam that holds the whole circle.
std::size_t beamOf(Point centre, double radius, const std::vector<Outline> &beams, cv::Size frame)
{
    const bool inFrame = centre.x - radius >= -0.5 && centre.x + radius <= frame.width - 0.5
                         && centre.y - radius >= -0.5 && centre.y + radius <= frame.height - 0.5;
    const auto found = std::ranges::find_if(beams, [&](const Outline &beam) {
        return cv::pointPolygonTest(beam, placeOf(centre), true) >= radius;
    });
    if (!inFrame || (found == beams.end() && !beams.empty()))
        throw Error(Code::RegionOutside);
    return found - beams.begin();
}

double meanGrey(const cv::Mat_<std::uint8_t> &grey, Point centre, double radius)
{
    double sum = 0;
    int pixels = 0;
    int clipped = 0;
    for (int y = cvCeil(centre.y - radius); y <= centre.y + radius; ++y) {
        for (int x = cvCeil(centre.x - radius); x <= centre.x + radius; ++x) {
            if (std::hypot(x - centre.x, y - centre.y) > radius)
                continue;
            sum += grey(y, x);
            ++pixels;
            clipped += grey(y, x) == 0 || grey(y, x) == 255 ? 1 : 0;
        }
    }
    if (clipped >= mostClipped * pixels)
        throw Error(Code::RegionClipped);
    return sum / pixels;
}

} // namespace

Length lengthOf(const Caliper &caliper, const std::vector<Region> &regions)
{
    const cv::Point2d span = placeOf(caliper.to) - placeOf(caliper.from);
    for (const Region &region : regions) {
        const cv::Rect2d area(region.x - 0.5, region.y - 0.5, region.width, region.height);
        if (region.millimetresPerPixelX && region.millimetresPerPixelY
            && area.contains(placeOf(caliper.from)) && area.contains(placeOf(caliper.to)))
            return {std::hypot(span.x * *region.millimetresPerPixelX,
                               span.y * *region.millimetresPerPixelY),
                    true};
    }
    return {cv::norm(span), false};
}

double hepatorenalIndex(const cv::Mat &frame, const std::vector<Outline> &beams,
                        const RegionPair &pair)
{
    const Point kidney = pair.kidney.value();
    if (beamOf(pair.liver, pair.radius, beams, frame.size())
        != beamOf(kidney, pair.radius, beams, frame.size()))
        throw Error(Code::RegionsApart);
    if (cv::norm(placeOf(pair.liver) - placeOf(kidney)) < 2 * pair.radius)
        throw Error(Code::RegionsOverlap);
    const cv::Mat grey = greyOf(frame);
    return meanGrey(grey, pair.liver, pair.radius) / meanGrey(grey, kidney, pair.radius);
}

} // namespace sonograde
