#include "core/anatomy/Anatomy.h"

#include "core/anatomy/FanShape.h"

#include <format>
#include <opencv2/imgproc.hpp>

namespace sonograde {

Anatomy::Anatomy(const Panel &panel, OrganMap found)
    : organs(std::move(found)), liver(outlinesOf(organs.liver(), panel)),
      kidney(outlinesOf(organs.kidney(), panel)),
      liverShare(1.0 * cv::countNonZero(organs.liver())
                 / std::max(1, cv::countNonZero(panel.ranks)))
{
    if (liver.empty())
        return;
    const Ground ground(panel, organs);
    regions = placeRegions(panel, ground);
    measures = {measureSigns(panel, organs, ground), regions ? regions->index : std::nullopt};
}

std::vector<Mark> Anatomy::marks() const
{
    std::vector<Mark> all;
    all.reserve(liver.size() + kidney.size());
    for (const Outline &outline : liver)
        all.push_back(markOf(outline, Mark::Kind::Liver));
    for (const Outline &outline : kidney)
        all.push_back(markOf(outline, Mark::Kind::Kidney));
    return all;
}

std::vector<Mark> marksOf(Sign sign, const Panel &panel, const Anatomy &anatomy)
{
    std::vector<Mark> marks;
    if (!anatomy.measures.signs[sign])
        return marks;
    const SignAreas areas = areasOf(sign, anatomy.organs, Ground(panel, anatomy.organs));
    for (const auto &[area, kind] :
         {std::pair(areas[0], Mark::Kind::Measure), {areas[1], Mark::Kind::Border}}) {
        if (area.empty())
            continue;
        // The many small vessels that are left out would hide the picture.
        cv::Mat smooth;
        cv::morphologyEx(area, smooth, cv::MORPH_CLOSE,
                         cv::getStructuringElement(cv::MORPH_ELLIPSE, {9, 9}));
        for (const Outline &outline : outlinesOf(smooth, panel))
            marks.push_back(markOf(outline, kind));
    }
    return marks;
}

std::vector<Mark> marksOf(const RegionPair &pair, const Outline &beam)
{
    const cv::Point2d liver(pair.liver.x, pair.liver.y);
    std::vector marks{ring(Mark::Kind::Measure, liver, pair.radius)};
    if (pair.kidney)
        marks.push_back(ring(Mark::Kind::Measure, {pair.kidney->x, pair.kidney->y}, pair.radius));
    if (!beam.empty())
        marks.push_back({Mark::Kind::Border, FanShape(beam).arcThrough(liver)});
    return marks;
}

cv::Mat markedBeam(const Panel &panel, std::vector<Mark> marks)
{
    for (Mark &mark : marks) {
        for (cv::Point2d &point : mark.points)
            point = panel.fromFrame(point);
    }
    const cv::Rect shown = cv::boundingRect(panel.ranks);
    const cv::Mat square = StepPicture{panel.grey, std::move(marks)}.flattened();
    return shown.empty() ? square : square.rowRange(shown.y, shown.br().y);
}

cv::Mat anatomySheet(const Panel &panel, const Anatomy &anatomy)
{
    constexpr int captionHeight = 22;
    std::vector<cv::Mat> tiles;
    const auto add = [&](std::vector<Mark> marks, const std::string &name,
                         std::optional<double> value) {
        cv::Mat &tile = tiles.emplace_back();
        cv::copyMakeBorder(markedBeam(panel, std::move(marks)).clone(), tile, 0, captionHeight, 0,
                           0, cv::BORDER_CONSTANT);
        cv::putText(tile, name + (value ? std::format(": {:.2f}", *value) : ": -"),
                    {6, tile.rows - 7}, cv::FONT_HERSHEY_SIMPLEX, 0.45, cv::Scalar::all(230), 1,
                    cv::LINE_AA);
    };
    std::vector<Mark> organs = anatomy.marks();
    if (anatomy.regions)
        std::ranges::move(marksOf(*anatomy.regions), std::back_inserter(organs));
    add(organs, "Hepatorenal index", anatomy.measures.index);
    for (int number = 0; number < signCount; ++number) {
        const auto sign = static_cast<Sign>(number);
        add(marksOf(sign, panel, anatomy), titleOf(sign).text(), anatomy.measures.signs[sign]);
    }
    std::array<cv::Mat, 2> rows;
    cv::hconcat(tiles.data(), 3, rows[0]);
    cv::hconcat(tiles.data() + 3, 3, rows[1]);
    cv::Mat sheet;
    cv::vconcat(rows[0], rows[1], sheet);
    return sheet;
}

} // namespace sonograde
