#include "core/anatomy/Regions.h"

#include "core/anatomy/FanShape.h"
#include "core/preprocess/Overlays.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <functional>
#include <map>
#include <ranges>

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

double meanGrey(const cv::Mat &frame, Point centre, double radius)
{
    const cv::Mat_<std::uint8_t> grey = greyOf(frame);
    constexpr int context = 48; // A label is known by its edges and its text.
    const cv::Mat drawn = findOverlays(frame, grown({cv::Point(placeOf(centre)), cv::Size(1, 1)},
                                                    cvCeil(radius) + context))
                              .mask;
    double sum = 0;
    int pixels = 0;
    int marked = 0;
    int clipped = 0;
    for (int y = cvCeil(centre.y - radius); y <= centre.y + radius; ++y) {
        for (int x = cvCeil(centre.x - radius); x <= centre.x + radius; ++x) {
            if (std::hypot(x - centre.x, y - centre.y) > radius)
                continue;
            if (!drawn.empty() && drawn.at<std::uint8_t>(y, x) != 0) {
                ++marked;
                continue;
            }
            sum += grey(y, x);
            ++pixels;
            clipped += grey(y, x) == 0 || grey(y, x) == 255 ? 1 : 0;
        }
    }
    if (marked > pixels)
        throw Error(Code::RegionMarked);
    if (clipped >= mostClipped * pixels)
        throw Error(Code::RegionClipped);
    return sum / pixels;
}

/// A place in a panel's standard pictures where a region fits.
struct Spot
{
    cv::Point at;
    /// How far the nearest thing to keep out of is.
    float room = 0;
    double grey = 0;
};

/// On every other row and column, by their depth in 256ths.
std::multimap<int, Spot> spotsIn(const cv::Mat &mask, int radius, const Panel &panel,
                                 const cv::Mat_<float> &depth)
{
    cv::Mat_<float> room;
    cv::distanceTransform(mask, room, cv::DIST_L2, cv::DIST_MASK_5);
    const cv::Mat circle =
        cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1});
    const cv::Mat clipped = (panel.grey <= 1) | (panel.grey >= 254);

    std::vector<cv::Point> places;
    cv::findNonZero(room > radius, places);
    std::multimap<int, Spot> spots;
    for (const cv::Point &at : places) {
        const cv::Rect square = grown({at, cv::Size(1, 1)}, radius);
        if (at.x % 2 == 0 && at.y % 2 == 0 && (square & cv::Rect({}, room.size())) == square
            && cv::mean(clipped(square), circle)[0] < 255 * mostClipped / 2)
            spots.emplace(cvRound(depth(at) * 256),
                          Spot{at, room(at), cv::mean(panel.grey(square), circle)[0]});
    }
    return spots;
}

struct Pairing
{
    Spot liver;
    Spot kidney;
    /// Lower for a pair that lies close together, near the middle beam, and well inside its tissue.
    /// Also for a shallow one, whose two beams have come through much the same tissue.
    double fault = 0;

    double index() const { return liver.grey / kidney.grey; }
};

/// Each spot in the cortex, with the best in the liver at its depth.
std::vector<Pairing> pairings(const Panel &panel, const Ground &ground, int radius)
{
    constexpr int sameDepth = 6; // In 256ths: about 3 mm, which is less than a radius.
    const auto cortex = spotsIn(ground.cortex, radius, panel, ground.depth);
    if (cortex.empty())
        return {};
    const auto liver = spotsIn(ground.parenchyma, radius, panel, ground.depth);
    const auto faultOf = [&](const Spot &spot) {
        return 30 * std::abs(ground.beam(spot.at)) - 4 * std::min<double>(spot.room, 2 * radius);
    };
    std::vector<Pairing> all;
    for (const auto &entry : cortex) {
        const Spot &kidney = entry.second;
        const auto faultWith = [&](const Spot &spot) {
            return cv::norm(spot.at - kidney.at) + faultOf(spot);
        };
        const auto level = std::ranges::subrange(liver.lower_bound(entry.first - sameDepth),
                                                 liver.upper_bound(entry.first + sameDepth))
                           | std::views::values;
        if (level.empty())
            continue;
        const Spot best = std::ranges::min(level, {}, faultWith);
        all.push_back({best, kidney, faultWith(best) + faultOf(kidney) + 2.0 * entry.first});
    }
    return all;
}

} // namespace

std::optional<RegionPair> placeRegions(const Panel &panel, const Ground &ground)
{
    // About 4 mm, and then 3, at the usual depth.
    constexpr std::array radii{4, 3};
    constexpr std::size_t fewestPairings = 6;
    for (const int radius : radii) {
        std::vector<Pairing> all = pairings(panel, ground, radius);
        if (all.size() < fewestPairings)
            continue;
        // What spoils a pair lowers its index: a faint shadow on the liver, or fat and sinus in the
        // cortex. So the upper quartile of the best third is taken. The highest would jump with
        // the speckle.
        std::ranges::stable_sort(all, {}, &Pairing::fault);
        all.resize(all.size() / 3);
        std::ranges::stable_sort(all, {}, &Pairing::index);
        const Pairing &typical = all[all.size() * 3 / 4];
        const cv::Point2d liver = panel.toFrame(typical.liver.at);
        const cv::Point2d kidney = panel.toFrame(typical.kidney.at);
        return RegionPair{{liver.x, liver.y},
                          Point{kidney.x, kidney.y},
                          (radius + 0.25) * panel.scale(),
                          typical.index()};
    }
    return std::nullopt;
}

bool atTwoDepths(const RegionPair &pair, const Outline &beam)
{
    // A tenth of the image's depth is about 15 mm, over which a fatty liver loses a decibel or two
    // more than a kidney.
    constexpr double mostApart = 0.1;
    const std::array centres{placeOf(pair.liver), placeOf(pair.kidney.value())};
    if (std::ranges::any_of(centres, [&](cv::Point2d centre) {
            return cv::pointPolygonTest(beam, centre, false) < 0;
        }))
        return false;
    const FanShape fan(beam);
    return std::abs(fan.depthOf(centres[0]) - fan.depthOf(centres[1])) > mostApart;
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
    if (std::ranges::any_of(beams, std::bind_front(atTwoDepths, pair)))
        throw Error(Code::RegionsAtTwoDepths);
    return meanGrey(frame, pair.liver, pair.radius) / meanGrey(frame, kidney, pair.radius);
}

} // namespace sonograde
