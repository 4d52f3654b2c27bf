#include "core/preprocess/ScanArea.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sonograde {
namespace {

constexpr int backgroundBelow = 50; // Li et al. 2022, supplement.
/// Compression moves a flat background by this many grey levels.
constexpr int backgroundTolerance = 1;
/// An image cropped to its tissue has no level this common, and so no background.
constexpr double leastBackgroundShare = 0.04;

// As shares of the frame's shorter side.
constexpr double strokeRadius = 0.0125; // Half the thickness of the boldest text and traces.
constexpr double edgeBlur = 0.005;      // How far interpolation and compression smear an edge.

constexpr double leastScanShare = 0.015;
constexpr int leastScanSide = 24;

struct Commonest
{
    int level = 0;
    double share = 0;
};

Commonest commonestLevel(const cv::Mat &grey, int below = 256, const cv::Mat &mask = {})
{
    cv::Mat_<float> counts;
    cv::calcHist(std::vector{grey}, {0}, mask, counts, {256}, {0, 256});
    const auto most = std::max_element(counts.begin(), counts.begin() + below);
    return {static_cast<int>(most - counts.begin()), *most / std::max(1.0, cv::sum(counts)[0])};
}

/// How many rows of title or tool bar lie along one edge: flat rows that are not the background.
int barRows(const cv::Mat &grey, bool top, int background)
{
    constexpr double tallestBar = 0.18;
    constexpr double leastFlatShare = 0.6;
    int rows = 0;
    for (int row = 0; row < tallestBar * grey.rows; ++row) {
        const Commonest commonest = commonestLevel(grey.row(top ? row : grey.rows - 1 - row));
        const bool isBackground = std::abs(commonest.level - background) <= backgroundTolerance;
        // Saturated skin echoes are flat too, but white.
        if (commonest.share >= leastFlatShare && !isBackground && commonest.level < 250)
            rows = row + 1;
    }
    return rows;
}

/// Distance transforms make these as fast for a photograph as for a thumbnail.
cv::Mat eroded(const cv::Mat &mask, double radius)
{
    cv::Mat padded;
    cv::Mat distance;
    cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
    cv::distanceTransform(padded, distance, cv::DIST_L2, cv::DIST_MASK_5);
    return distance(cv::Rect({1, 1}, mask.size())) > radius;
}

cv::Mat dilated(const cv::Mat &mask, double radius)
{
    cv::Mat distance;
    cv::distanceTransform(~mask, distance, cv::DIST_L2, cv::DIST_MASK_5);
    return distance <= radius;
}

int shorterSide(const cv::Mat &image)
{
    return std::min(image.rows, image.cols);
}

struct Component
{
    int label = 0;
    cv::Rect box;
    int area = 0;
};

/// Largest first, without those too small to be a scan.
std::vector<Component> componentsOf(const cv::Mat &mask, cv::Mat &labels)
{
    cv::Mat_<int> statistics;
    cv::Mat centroids;
    const int count = cv::connectedComponentsWithStats(mask, labels, statistics, centroids);
    std::vector<Component> components;
    for (int label = 1; label < count; ++label) {
        const int *row = statistics[label];
        const cv::Rect box(row[cv::CC_STAT_LEFT], row[cv::CC_STAT_TOP], row[cv::CC_STAT_WIDTH],
                           row[cv::CC_STAT_HEIGHT]);
        if (row[cv::CC_STAT_AREA] >= leastScanShare * mask.rows * mask.cols
            && std::min(box.width, box.height) >= leastScanSide)
            components.push_back({label, box, row[cv::CC_STAT_AREA]});
    }
    std::ranges::stable_sort(components, std::greater(), &Component::area);
    return components;
}

/// Grey scales are narrow, and panels and buttons are flat. Speckle is neither.
bool isFurniture(const Component &component, const cv::Mat &grey, const cv::Mat &labels)
{
    return component.box.width < 0.08 * grey.cols
           || commonestLevel(grey(component.box), 256, labels(component.box) == component.label)
                      .share
                  > 0.6;
}

bool belongsWith(const Component &other, const Component &main)
{
    const cv::Rect &a = main.box;
    const cv::Rect &b = other.box;
    const bool beside = std::abs(a.y - b.y) < 0.15 * a.height && b.width > 0.4 * a.width;
    const int centre = b.x + b.width / 2;
    const int gap = std::max(a.y - b.br().y, b.y - a.br().y);
    const bool inLine = std::abs(centre - (a.x + a.width / 2)) < 0.3 * std::max(a.width, b.width)
                        && gap < 0.5 * std::max(a.height, b.height);
    return other.area >= 0.1 * main.area && (beside || inLine);
}

Outline hullOf(const Outline &points)
{
    Outline hull;
    cv::convexHull(points, hull);
    return hull;
}

/// A beam is convex but for the probe's face, and symmetrical about the probe. That fixes its
/// shape where shadow has left nothing to see.
cv::Mat completedBeam(const cv::Mat &mask, const std::vector<Outline> &contours)
{
    constexpr double faceDepth = 0.04;   // The rows that show where the probe is,
    constexpr double levelWithin = 0.02; // how level its two ends must be,
    constexpr double deepestFace = 0.12; // and how far it can curve: shares of the beam's height.
    constexpr double leastShadow = 1.06; // A smaller gain in area is only noise in the axis.

    Outline points;
    for (const Outline &contour : contours)
        points.insert(points.end(), contour.begin(), contour.end());
    Outline hull = hullOf(points);
    const cv::Rect box = cv::boundingRect(hull);

    const std::vector<int> top = skyline(mask);
    const cv::Rect face = cv::boundingRect(
        mask.rowRange(box.y, box.y + 1 + static_cast<int>(faceDepth * box.height)));
    const auto highest = [&](int from, int to) {
        return *std::min_element(top.begin() + from, top.begin() + to + 1);
    };
    const int left = face.x;
    const int right = face.br().x - 1;
    const int middle = (left + right) / 2;
    const auto reach = [&](cv::Rect part) {
        return std::max(middle - part.x, part.br().x - middle);
    };
    const cv::Rect nearField = cv::boundingRect(
        mask.rowRange(box.y, box.y + 1 + static_cast<int>(deepestFace * box.height)));
    const bool fansOut = reach(nearField) < 0.7 * reach(box);
    if (fansOut
        && std::abs(highest(left, middle) - highest(middle, right)) <= levelWithin * box.height) {
        points = hull;
        for (const cv::Point &point : hull)
            points.emplace_back(left + right - point.x, point.y);
        if (cv::contourArea(hullOf(points)) > leastShadow * cv::contourArea(hull))
            hull = hullOf(points);
    }

    cv::Mat beam = maskOf(hull, mask.size());
    for (int x = left; x <= right; ++x)
        beam.col(x).rowRange(
            0, std::min(top[x], box.y + static_cast<int>(deepestFace * box.height))) = 0;
    return beam;
}

std::vector<Outline> contoursOf(const cv::Mat &mask, cv::Point offset = {})
{
    std::vector<Outline> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE, offset);
    return contours;
}

} // namespace

int backgroundOf(const cv::Mat &grey)
{
    return commonestLevel(grey, backgroundBelow).level;
}

cv::Rect trimmed(const cv::Mat &grey, const std::vector<Region> &regions,
                 const PreprocessSettings &settings)
{
    const int border = static_cast<int>(std::lround(settings.trim * shorterSide(grey)));
    const cv::Rect inner(border, border, grey.cols - 2 * border, grey.rows - 2 * border);
    if (settings.scanArea == Method::Paper)
        return inner;

    const int background = backgroundOf(grey(inner));
    const int above = barRows(grey, true, background);
    const int below = barRows(grey, false, background);
    const cv::Rect kept = inner & cv::Rect(0, above, grey.cols, grey.rows - above - below);

    // A colour box alone says nothing about how far the B-mode round it goes.
    cv::Rect tissue;
    for (const Region &region : regions) {
        if (region.trusted && region.mode == Mode::BMode)
            tissue |= cv::Rect(region.x, region.y, region.width, region.height);
    }
    return (kept & tissue).empty() ? kept : kept & tissue;
}

cv::Mat foreground(const cv::Mat &grey, cv::Rect kept, Method method)
{
    cv::Mat mask = cv::Mat::zeros(grey.size(), CV_8U);
    const Commonest background = commonestLevel(grey(kept), backgroundBelow);
    if (method == Method::Paper) {
        mask(kept).setTo(255, grey(kept) > background.level);
    } else if (background.share < leastBackgroundShare) {
        mask(kept) = 255;
    } else {
        // Fluid can be darker than a grey background, so either direction counts.
        cv::Mat difference;
        cv::medianBlur(grey(kept), difference, 3);
        cv::absdiff(difference, background.level, difference);
        mask(kept).setTo(255, difference > backgroundTolerance);
    }
    return mask;
}

cv::Mat scanComponents(const cv::Mat &grey, const cv::Mat &foreground, Method method)
{
    const double radius = std::max(1.0, strokeRadius * shorterSide(grey));
    const bool refined = method == Method::Refined;
    cv::Mat labels;
    std::vector<Component> components =
        componentsOf(refined ? dilated(eroded(foreground, radius), radius) : foreground, labels);
    if (refined)
        std::erase_if(components,
                      [&](const Component &each) { return isFurniture(each, grey, labels); });

    cv::Mat mask = cv::Mat::zeros(grey.size(), CV_8U);
    for (const Component &component : components) {
        if (&component == &components.front()
            || (refined && belongsWith(component, components.front())))
            mask |= labels == component.label;
    }
    return mask;
}

Outline beamOutline(const cv::Mat &components, cv::Rect pane, Method method)
{
    cv::Mat beam = components(pane);
    if (cv::countNonZero(beam) == 0)
        return {};
    if (method == Method::Refined)
        beam = eroded(completedBeam(beam, contoursOf(beam)), edgeBlur * shorterSide(components));

    const std::vector<Outline> contours = contoursOf(beam, pane.tl());
    const auto largest = std::ranges::max_element(
        contours, {}, [](const Outline &each) { return cv::contourArea(each); });
    Outline outline;
    if (largest != contours.end())
        cv::approxPolyDP(*largest, outline, 1, true);
    return outline.size() >= 3 ? outline : Outline();
}

std::vector<int> skyline(const cv::Mat &mask)
{
    std::vector<int> top(mask.cols, mask.rows);
    for (int y = mask.rows - 1; y >= 0; --y) {
        const auto *row = mask.ptr<uchar>(y);
        for (int x = 0; x < mask.cols; ++x)
            top[x] = row[x] ? y : top[x];
    }
    return top;
}

cv::Mat maskOf(const Outline &outline, cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    cv::fillPoly(mask, std::vector{outline}, 255);
    return mask;
}

cv::Mat maskOf(const std::vector<Outline> &outlines, cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    for (const Outline &outline : outlines)
        mask |= maskOf(outline, size);
    return mask;
}

} // namespace sonograde
