#include "core/preprocess/Beams.h"

#include "core/preprocess/ScanArea.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>

namespace sonograde {
namespace {

constexpr std::size_t strongestLines = 8; // Li et al. 2022, supplement.

/// The middle `share` of a box's columns.
cv::Range centralColumns(cv::Rect box, double share)
{
    const int margin = static_cast<int>(box.width * (1 - share) / 2);
    return {box.x + margin, box.br().x - margin};
}

double lengthOf(const Segment &segment)
{
    return cv::norm(segment.to - segment.from);
}

double distanceToLine(cv::Point2d point, const Segment &line)
{
    return std::abs((line.to - line.from).cross(point - line.from)) / lengthOf(line);
}

/// Where two beams meet, their inner edges form a V inside the scan. A single fan's edges also
/// meet near the centre, but above it and the other way up. Segments run downwards.
std::optional<cv::Point2d> valleyBetween(const Segment &left, const Segment &right, cv::Rect scan)
{
    const cv::Point2d a = left.to - left.from;
    const cv::Point2d b = right.to - right.from;
    const auto slanted = [](cv::Point2d way) {
        return way.y > 0.5 * std::abs(way.x) && way.y < 12 * std::abs(way.x);
    };
    if (a.x <= 0 || b.x >= 0 || !slanted(a) || !slanted(b))
        return std::nullopt;
    const cv::Point2d point = left.from + a * ((right.from - left.from).cross(b) / a.cross(b));
    const cv::Range centre = centralColumns(scan, 0.3);
    const bool below =
        point.y > (left.from.y + left.to.y) / 2 && point.y > (right.from.y + right.to.y) / 2;
    const bool fromTheTop = std::max(left.from.y, right.from.y) < scan.y + 0.4 * scan.height;
    return below && fromTheTop && point.y < scan.br().y && point.x >= centre.start
                   && point.x < centre.end
               ? std::optional(point)
               : std::nullopt;
}

std::optional<int> splitInHeader(const std::vector<Region> &regions)
{
    std::vector<Region> panes;
    std::ranges::copy_if(regions, std::back_inserter(panes), [](const Region &region) {
        return region.trusted && region.mode == Mode::BMode;
    });
    if (panes.size() != 2)
        return std::nullopt;
    std::ranges::sort(panes, {}, &Region::x);
    const Region &left = panes[0];
    const Region &right = panes[1];
    const bool sideBySide =
        left.x + left.width - right.x < 0.1 * std::min(left.width, right.width)
        && std::abs(left.y - right.y) < 0.25 * std::min(left.height, right.height);
    return sideBySide ? std::optional((left.x + left.width + right.x) / 2) : std::nullopt;
}

/// For each column, how much more the image changes across it than across its neighbours. Speckle
/// is smooth sideways, so this is about 1 within a beam. The comparison skips `skip` columns on
/// either side, which sees past a drawn line.
std::vector<double> breaks(const cv::Mat &band, int skip)
{
    const int span = 2 * skip + 1;
    cv::Mat difference;
    cv::Mat_<float> change;
    cv::absdiff(band.colRange(span, band.cols), band.colRange(0, band.cols - span), difference);
    cv::reduce(difference, change, 0, cv::REDUCE_AVG, CV_32F);

    constexpr double noiseFloor = 0.3; // Grey levels: keeps flat areas from dividing by zero.
    const int reach = std::max(8, band.cols / 25);
    std::vector<double> ratios(band.cols);
    for (int x = 0; x < change.cols; ++x) {
        std::vector<float> near(change[0] + std::max(0, x - reach),
                                change[0] + std::min(change.cols, x + reach));
        const auto median = near.begin() + std::ssize(near) / 2;
        std::ranges::nth_element(near, median);
        ratios[x + skip + 1] = change(x) / (*median + noiseFloor);
    }
    return ratios;
}

/// The column where two different images touch, from the top of the scan to the bottom.
std::optional<int> seam(const cv::Mat &grey, cv::Rect scan)
{
    constexpr double leastBreak = 2;
    constexpr double leastBreakInEveryBand = 1.5;
    constexpr double leastLead = 1.5; // Over any other column: JPEG's blocks all have edges.
    constexpr int widestLine = 3;
    std::array<std::vector<double>, 3> bands;
    for (int band = 0; band < 3; ++band)
        bands.at(band) =
            breaks(grey(scan).rowRange(band * scan.height / 3, (band + 1) * scan.height / 3), 0);

    std::vector<double> strengths(scan.width);
    const cv::Range centre = centralColumns({{}, scan.size()}, 0.25);
    for (int x = centre.start; x < centre.end; ++x) {
        std::array sorted{bands[0][x], bands[1][x], bands[2][x]};
        std::ranges::sort(sorted);
        // The near field of a clipped fan is empty at the seam, so the top band may show nothing.
        const bool throughout = sorted[0] >= leastBreakInEveryBand || bands[0][x] < 0.1;
        strengths[x] = throughout ? sorted[1] : std::min(sorted[1], 1.0);
    }
    const auto best = static_cast<int>(std::ranges::max_element(strengths) - strengths.begin());
    double beside = 0;
    double elsewhere = 0;
    for (int x = centre.start; x < centre.end; ++x) {
        double &rival = std::abs(x - best) <= widestLine ? beside : elsewhere;
        rival = std::max(rival, x == best ? 0 : strengths[x]);
    }
    if (strengths[best] < std::max(leastBreak, leastLead * elsewhere))
        return std::nullopt;
    // A drawn line has two edges. It divides panes only if the images on its two sides differ.
    const bool isLine = beside > std::max(leastBreak, 0.7 * strengths[best]);
    if (isLine && breaks(grey(scan), widestLine)[best] < leastBreakInEveryBand)
        return std::nullopt;
    return scan.x + best;
}

struct Valley
{
    /// As a share of the scan's height.
    double depth = 0;
    cv::Range floor;

    /// The share of columns that reach the top of the scan: small for one fan, large for panes.
    double flatTop = 0;
    /// The middles of the high ground on either side, where two probes would be.
    cv::Range probes;
    /// Whether those are far apart, and the scan falls away outside them, as it does for two fans.
    bool betweenFans = false;
};

/// The deepest dip in the scan's upper edge, between higher ground on both sides.
Valley deepestValley(const cv::Mat &components, cv::Rect scan)
{
    const std::vector<int> top = skyline(components(scan));
    std::vector<int> rimOnRight(top.size());
    std::inclusive_scan(top.rbegin(), top.rend(), rimOnRight.rbegin(), std::ranges::min);
    std::vector<int> depths(top.size());
    for (int x = 0, rimOnLeft = scan.height; x < scan.width; ++x) {
        rimOnLeft = std::min(rimOnLeft, top[x]);
        depths[x] = top[x] - std::max(rimOnLeft, rimOnRight[x]);
    }

    const cv::Range centre = centralColumns({{}, scan.size()}, 0.4);
    const auto deepest = static_cast<int>(
        std::max_element(depths.begin() + centre.start, depths.begin() + centre.end)
        - depths.begin());
    cv::Range floor(deepest, deepest + 1);
    while (floor.start > 0 && depths[floor.start - 1] >= depths[deepest] - 1)
        --floor.start;
    while (floor.end < scan.width && depths[floor.end] >= depths[deepest] - 1)
        ++floor.end;

    const auto probeBetween = [&](int from, int to) {
        const cv::Mat side = components(scan).colRange(from, to);
        const int highest = *std::min_element(top.begin() + from, top.begin() + to);
        const cv::Rect face = cv::boundingRect(
            side.rowRange(0, std::min(scan.height, highest + 1 + scan.height / 20)));
        return scan.x + from + face.x + face.width / 2;
    };
    const cv::Range probes(probeBetween(0, deepest), probeBetween(deepest, scan.width));
    const auto high = [&](int row) { return row < 0.15 * scan.height; };
    const int outer = scan.width / 25;
    const bool fallsAway = !high(top[outer]) || !high(top[scan.width - 1 - outer]);
    return {1.0 * depths[deepest] / scan.height, floor + scan.x,
            static_cast<double>(std::ranges::count_if(top, high)) / scan.width, probes,
            fallsAway && probes.size() > 0.33 * scan.width};
}

/// The join is usually on the valley's floor, halfway between the probes. Shadow can carry the
/// floor away, but a clipped fan's side is still there, as a vertical edge near one or the other.
int joinInValley(const cv::Mat &grey, cv::Rect scan, const Valley &valley)
{
    const std::vector<double> strengths = breaks(grey(scan), 0);
    const int halfway = (valley.probes.start + valley.probes.end) / 2;
    const int onFloor = std::clamp(halfway, valley.floor.start, valley.floor.end);
    int join = onFloor;
    double best = 3;
    for (int x = valley.probes.start; x < valley.probes.end; ++x) {
        // Calipers and body marks have vertical edges too, so distance counts against an edge.
        const int away = std::min(std::abs(x - onFloor), std::abs(x - halfway));
        const double merit = strengths[x - scan.x] / (1 + std::pow(away / (0.02 * scan.width), 2));
        if (merit > best) {
            best = merit;
            join = x;
        }
    }
    return join;
}

} // namespace

BeamLines findBeamLines(const cv::Mat &components)
{
    // On the image itself, speckle would outvote the borders that the lines are meant to find.
    BeamLines lines;
    cv::Canny(components, lines.edges, 50, 150);
    const cv::Rect scan = cv::boundingRect(components);
    const int shortest = std::max(10, scan.height / 8);
    std::vector<cv::Vec4i> found;
    cv::HoughLinesP(lines.edges, found, 1, std::numbers::pi / 360, shortest / 2, shortest,
                    shortest / 4.0);

    std::vector<Segment> segments;
    for (const cv::Vec4i &ends : found) {
        const cv::Point2d a(ends[0], ends[1]);
        const cv::Point2d b(ends[2], ends[3]);
        segments.push_back(a.y <= b.y ? Segment{a, b} : Segment{b, a});
    }
    std::ranges::stable_sort(segments, std::greater(), lengthOf);
    for (const Segment &segment : segments) {
        const auto repeats = [&](const Segment &kept) {
            return std::max(distanceToLine(segment.from, kept), distanceToLine(segment.to, kept))
                   < 4;
        };
        if (lines.segments.size() < strongestLines && std::ranges::none_of(lines.segments, repeats))
            lines.segments.push_back(segment);
    }

    double longest = 0;
    for (const Segment &left : lines.segments) {
        for (const Segment &right : lines.segments) {
            const auto point = valleyBetween(left, right, scan);
            if (point && lengthOf(left) + lengthOf(right) > longest) {
                longest = lengthOf(left) + lengthOf(right);
                lines.intersection = point;
            }
        }
    }
    return lines;
}

SplitEvidence findSplit(const cv::Mat &grey, const cv::Mat &components, const BeamLines &lines,
                        const std::vector<Region> &regions, Method method)
{
    // A convex probe's own face dips by under 0.1 of the depth; two fans by more than 0.3.
    constexpr double sureValley = 0.27;
    constexpr double doubtfulValley = 0.15;
    constexpr double leastFlatTop = 0.55;
    constexpr double leastHeight =
        0.13; // Of the frame's width. Anything flatter is a probe in air.

    const cv::Size frame = grey.size();
    const cv::Rect scan = cv::boundingRect(components);
    std::optional<int> crossing;
    if (lines.intersection)
        crossing = static_cast<int>(std::lround(lines.intersection->x));
    if (method == Method::Paper || scan.empty())
        return {frame, crossing};

    if (const auto x = splitInHeader(regions))
        return {frame, x};
    if (scan.height < leastHeight * frame.width)
        return {frame, std::nullopt};
    // Fluid or shadow can put a valley in one wide scan, but not between two probes' edges.
    const Valley valley = deepestValley(components, scan);

    const bool twoPanes = valley.depth > 0.95 && valley.flatTop > leastFlatTop;
    if (twoPanes || (valley.betweenFans && valley.depth >= sureValley))
        return {frame, joinInValley(grey, scan, valley)};
    if (const auto x = valley.flatTop > leastFlatTop ? seam(grey, scan) : std::nullopt)
        return {frame, x};
    if (valley.depth >= doubtfulValley)
        return {frame, joinInValley(grey, scan, valley), !(crossing && valley.betweenFans)};
    return {frame, crossing, crossing.has_value()};
}

std::vector<std::optional<int>> voteOnSplits(const std::vector<SplitEvidence> &frames,
                                             Method method)
{
    struct Tally
    {
        int lead = 0;
        int dual = 0;
        double position = 0;
    };
    const bool paper = method == Method::Paper;
    const auto layout = [&](const SplitEvidence &each) {
        return paper ? std::pair(0, 0) : std::pair(each.frame.width, each.frame.height);
    };
    std::map<std::pair<int, int>, Tally> tallies;
    for (const SplitEvidence &each : frames) {
        Tally &tally = tallies[layout(each)];
        if (!each.x) {
            --tally.lead;
        } else if (!each.doubtful) {
            ++tally.lead;
            ++tally.dual;
            tally.position += 1.0 * *each.x / each.frame.width;
        }
    }

    std::vector<std::optional<int>> splits;
    for (const SplitEvidence &each : frames) {
        const Tally &tally = tallies[layout(each)];
        if (tally.lead <= 0 && (paper || each.doubtful))
            splits.emplace_back();
        else if (paper)
            splits.emplace_back(std::lround(tally.position / tally.dual * each.frame.width));
        else
            splits.push_back(each.x);
    }
    return splits;
}

} // namespace sonograde
