#include "ui/review/Tools.h"

#include "ui/common/Words.h"
#include "ui/review/RegionTool.h"

#include <opencv2/imgproc.hpp>

#include <variant>

namespace sonograde {
namespace {

struct Tools
{
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

std::optional<Box> boxOn(const Marks &marks, const Surface &surface)
{
    if (marks.boxes.contains(surface.frame()))
        return marks.boxes.at(surface.frame());
    return surface.place.frame == surface.image.frames / 2 ? surface.image.box : std::nullopt;
}

void dragBox(Marks &marks, const Surface &surface, const Drag &drag)
{
    const auto box = draggedBox(drag, {surface.image.width, surface.image.height});
    if (!box)
        return;
    marks.boxes[surface.frame()] = box;
    // These were about the old box.
    marks.boxChoices.erase(surface.frame());
    marks.boxChoices.erase(surface.frame().wholeClip());
}

void dragCaliper(Marks &marks, const Surface &surface, const Drag &drag)
{
    if (!moved(drag))
        return;
    std::vector<Caliper> &calipers = marks.calipers[surface.frame()];
    for (Caliper &caliper : calipers) {
        for (Point *end : {&caliper.to, &caliper.from}) {
            if (cv::norm(at(*end) - drag.from) <= drag.reach) {
                *end = inside(drag.to, surface);
                return;
            }
        }
    }
    calipers.push_back({inside(drag.from, surface), inside(drag.to, surface)});
}

std::optional<int> splitOn(const Marks &marks, const Surface &surface)
{
    const auto found = marks.corrections.find(surface.place.image);
    if (found == marks.corrections.end() || !found->second.splitX)
        return surface.preview.splitX;
    return found->second.splitX == 0 ? std::nullopt : found->second.splitX;
}

/// The reader's, or else the beams that were found, with few enough corners to drag.
std::vector<std::vector<Point>> outlinesOn(const Marks &marks, const Surface &surface)
{
    std::vector<std::vector<Point>> outlines;
    if (marks.corrections.contains(surface.place.image))
        outlines = marks.corrections.at(surface.place.image).outlines;
    const std::vector<Outline> &beams = surface.preview.beams;
    outlines.resize(std::max(outlines.size(), beams.size()));
    for (std::size_t side = 0; side < beams.size(); ++side) {
        if (!outlines[side].empty())
            continue;
        Outline corners;
        cv::approxPolyDP(beams[side], corners, surface.image.height / 250.0, true);
        for (const cv::Point &corner : corners)
            outlines[side].push_back({1.0 * corner.x, 1.0 * corner.y});
    }
    return outlines;
}

/// The corner under the pointer, which is made if the pointer is on an edge.
Point *grab(std::vector<Point> &outline, const Drag &drag)
{
    const auto away = [&](Point corner) { return cv::norm(at(corner) - drag.from); };
    if (const auto nearest = std::ranges::min_element(outline, {}, away);
        nearest != outline.end() && away(*nearest) <= drag.reach)
        return &*nearest;
    for (auto corner = outline.begin(); corner != outline.end(); ++corner) {
        const cv::Point2d edge =
            at(corner + 1 == outline.end() ? outline.front() : corner[1]) - at(*corner);
        const double along =
            std::clamp(edge.dot(drag.from - at(*corner)) / edge.dot(edge), 0.0, 1.0);
        if (cv::norm(at(*corner) + along * edge - drag.from) <= drag.reach)
            return &*outline.insert(corner + 1, *corner);
    }
    return nullptr;
}

bool dragOutline(Marks &marks, const Surface &surface, const Drag &drag)
{
    if (const auto split = splitOn(marks, surface);
        split && std::abs(*split - 0.5 - drag.from.x) <= drag.reach) {
        // The beams are found again on each side of it.
        if (moved(drag))
            marks.corrections[surface.place.image] = {
                std::max(1, cvRound(inside(drag.to, surface).x + 0.5))};
        return true;
    }
    std::vector<std::vector<Point>> outlines = outlinesOn(marks, surface);
    for (std::size_t side = 0; side < outlines.size(); ++side) {
        Point *corner = grab(outlines[side], drag);
        if (corner && moved(drag)) {
            *corner = inside(drag.to, surface);
            Correction &correction = marks.corrections[surface.place.image];
            correction.splitX = correction.splitX.value_or(surface.preview.splitX.value_or(0));
            correction.outlines.resize(outlines.size());
            correction.outlines[side] = outlines[side];
        }
        if (corner)
            return true;
    }
    return false;
}

void drawHandles(std::vector<Mark> &lines, const Marks &marks, const Surface &surface)
{
    for (const std::vector<Point> &outline : outlinesOn(marks, surface)) {
        Mark border;
        for (const Point &corner : outline) {
            border.points.push_back(at(corner));
            lines.push_back(ring(Mark::Kind::Border, at(corner), surface.image.height / 140.0));
        }
        if (!outline.empty())
            border.points.push_back(at(outline.front()));
        lines.push_back(border);
    }
    if (const auto split = splitOn(marks, surface))
        lines.push_back(
            {Mark::Kind::Split, {{*split - 0.5, 0}, {*split - 0.5, surface.image.height - 1.0}}});
}

} // namespace

std::optional<Box> draggedBox(const Drag &drag, cv::Size frame)
{
    const cv::Point2d half(0.5, 0.5); // A pixel's coordinates are those of its middle.
    const cv::Rect box =
        cv::Rect(cv::Point(drag.from + half), cv::Point(drag.to + half)) & cv::Rect({}, frame);
    if (std::min(box.width, box.height) < std::max(2.0, drag.reach / 2))
        return std::nullopt;
    return Box{box.x, box.y, box.width, box.height};
}

std::optional<Marks> dragged(Tool tool, Marks marks, const Surface &surface, const Drag &drag)
{
    if (tool == Tool::Box)
        dragBox(marks, surface, drag);
    else if (tool == Tool::Caliper)
        dragCaliper(marks, surface, drag);
    else if (!(tool == Tool::Regions ? dragRegions : dragOutline)(marks, surface, drag))
        return std::nullopt;
    return marks;
}

void erase(Tool tool, Marks &marks, const Surface &surface)
{
    if (tool == Tool::Caliper && marks.calipers.contains(surface.frame())) {
        marks.calipers[surface.frame()].pop_back();
        std::erase_if(marks.calipers, [](const auto &each) { return each.second.empty(); });
    } else if (tool == Tool::Regions) {
        eraseRegions(marks, surface);
    } else if (tool == Tool::Correct) {
        marks.corrections.erase(surface.place.image);
    } else if (tool != Tool::Caliper && clinical(marks.task).boxed && boxOn(marks, surface)) {
        marks.boxes[surface.frame()].reset();
    }
}

void toggleSplit(Marks &marks, const Surface &surface)
{
    const std::vector<Outline> &beams = surface.preview.beams;
    const cv::Rect whole =
        beams.empty() ? cv::Rect(0, 0, surface.image.width, 1) : cv::boundingRect(beams.front());
    marks.corrections[surface.place.image] = {splitOn(marks, surface) ? 0
                                                                      : whole.x + whole.width / 2};
}

void annotate(Layers &layers, Tool tool, const Marks &marks, const Surface &surface)
{
    std::vector<Mark> &lines = layers.picture.marks;
    if (const auto box = boxOn(marks, surface); box && clinical(marks.task).boxed)
        lines.push_back(markOf(cv::Rect(box->x, box->y, box->width, box->height)));
    if (tool == Tool::Correct)
        drawHandles(lines, marks, surface);
    else if (const auto &beams = surface.preview.beams;
             beams.size() > 1 && surface.place.side < std::ssize(beams))
        lines.push_back(markOf(beams[surface.place.side]));

    if (marks.calipers.contains(surface.frame())) {
        const double arm = surface.image.height / 110.0;
        for (const Caliper &caliper : marks.calipers.at(surface.frame())) {
            lines.push_back({Mark::Kind::Measure, {at(caliper.from), at(caliper.to)}});
            for (const cv::Point2d end : {at(caliper.from), at(caliper.to)}) {
                for (const cv::Point2d half : {cv::Point2d(arm, 0), cv::Point2d(0, arm)})
                    lines.push_back({Mark::Kind::Measure, {end - half, end + half}});
            }
            layers.labels.push_back({at(caliper.from.x > caliper.to.x ? caliper.from : caliper.to),
                                     Words::of(lengthOf(caliper, surface.image.regions))});
        }
    }
}

QString adviceFor(Tool tool, const Marks &marks, const Surface &surface)
{
    if (tool == Tool::Box)
        return Tools::tr(
            "Drag a box round the whole gallbladder, with a little of the tissue about it.");
    if (tool == Tool::Correct)
        return Tools::tr("Drag the orange split, or the blue outline. V makes one beam two, or two "
                         "one. Delete takes your correction back.");
    if (tool == Tool::Caliper)
        return Tools::tr(
            "Drag to measure. It is in pixels unless both ends lie in one calibrated region.");
    return adviceOnRegions(marks, surface);
}

} // namespace sonograde
