#include "ui/review/RegionTool.h"

#include "ui/common/Words.h"

#include <opencv2/imgproc.hpp>

#include <variant>

namespace sonograde {
namespace {

struct Tools
{
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

/// The index, or why there is none.
std::variant<double, Reason> measure(const RegionPair &pair, const Surface &surface)
try {
    return hepatorenalIndex(surface.preview.original(), surface.preview.beams, pair);
} catch (const Error &error) {
    return error.reason();
}

/// In the selected beam, whether or not the reader has rejected it. An image that the checks
/// refused has none.
std::optional<RegionPair> automaticPair(const Surface &surface)
{
    const std::vector<ScoredPanel> &panels = surface.preview.panels;
    const auto own = std::ranges::find(panels, surface.place.side, &ScoredPanel::panel);
    return own == panels.end() || (own->unfit && own->choice != Choice::Include)
               ? std::nullopt
               : own->anatomy.regions;
}

bool isRejected(const Marks &marks, const Surface &surface)
{
    return marks.rejectedRegions.contains(surface.place.wholeClip());
}

/// False if the drag began on neither circle.
bool adjust(RegionPair &pair, const Surface &surface, const Drag &drag, double smallest)
{
    const auto away = [&](Point centre) { return cv::norm(at(centre) - drag.from); };
    Point &nearer =
        pair.kidney && away(*pair.kidney) < away(pair.liver) ? *pair.kidney : pair.liver;
    if (away(nearer) < 0.75 * pair.radius)
        nearer = inside(at(nearer) + drag.to - drag.from, surface);
    else if (away(nearer) < pair.radius + drag.reach / 2)
        pair.radius = std::max(smallest, cv::norm(at(nearer) - drag.to));
    else
        return false;
    return true;
}

Outline beamHolding(Point point, const Surface &surface)
{
    for (const Outline &beam : surface.preview.beams) {
        if (cv::pointPolygonTest(beam, at(point), false) >= 0)
            return beam;
    }
    return {};
}

} // namespace

bool dragRegions(Marks &marks, const Surface &surface, const Drag &drag)
{
    constexpr double smallest = 3;
    const auto [found, isNew] = marks.regions.try_emplace(surface.frame());
    RegionPair &pair = found->second;
    if (isNew) {
        const auto automatic = isRejected(marks, surface) ? std::nullopt : automaticPair(surface);
        pair = automatic.value_or(RegionPair());
        // About 4 mm on most screens, which fits inside a cortex.
        if (!automatic || !adjust(pair, surface, drag, smallest))
            pair = {inside(drag.from, surface),
                    {},
                    std::max(smallest, moved(drag) ? cv::norm(drag.to - drag.from)
                                                   : surface.image.height / 50.0)};
    } else if (!adjust(pair, surface, drag, smallest)) {
        if (pair.kidney)
            return false;
        pair.kidney = inside(drag.to, surface);
    }
    pair.index.reset();
    if (const auto index = pair.kidney ? measure(pair, surface) : Reason(); index.index() == 0)
        pair.index = std::get<double>(index);
    return true;
}

void eraseRegions(Marks &marks, const Surface &surface)
{
    if (marks.regions.erase(surface.frame()) == 0
        && marks.rejectedRegions.erase(surface.place.wholeClip()) == 0 && automaticPair(surface))
        marks.rejectedRegions[surface.place.wholeClip()] = true;
}

void drawRegions(Layers &layers, RegionDetail detail, const Marks &marks, const Surface &surface)
{
    const bool editing = detail == RegionDetail::Editing;
    const bool readers = marks.regions.contains(surface.frame());
    const bool replaced = std::ranges::any_of(marks.regions, [&](const auto &each) {
        return each.second.index && !marks.excludes(each.first);
    });
    std::optional<RegionPair> pair;
    if (readers)
        pair = marks.regions.at(surface.frame());
    else if (!isRejected(marks, surface)
             && (editing || (detail == RegionDetail::Counting && !replaced)))
        pair = automaticPair(surface);
    if (!pair)
        return;
    std::ranges::move(marksOf(*pair, editing ? beamHolding(pair->liver, surface) : Outline()),
                      std::back_inserter(layers.picture.marks));
    const auto name = [&](Point centre, const QString &text) {
        if (readers)
            layers.labels.push_back(
                {at(centre) + cv::Point2d(-pair->radius, 0.8 * pair->radius), text});
    };
    name(pair->liver, Tools::tr("Liver"));
    if (pair->kidney)
        name(*pair->kidney, Tools::tr("Kidney"));
}

QString adviceOnRegions(const Marks &marks, const Surface &surface)
{
    if (!marks.regions.contains(surface.frame())) {
        if (isRejected(marks, surface))
            return Tools::tr("You rejected this image's regions. Click in the liver to place your "
                             "own, or press Delete to take that back.");
        if (const auto automatic = automaticPair(surface))
            return Tools::tr("Hepatorenal index %1, placed automatically. Drag a region, click in "
                             "the liver to place your own, or press Delete to reject them.")
                .arg(Words::score(automatic->index.value()));
        return Tools::tr("Click in the liver, clear of vessels. Drag instead to set the size.");
    }
    const RegionPair &pair = marks.regions.at(surface.frame());
    if (!pair.kidney)
        return Tools::tr("Now click in the cortex of the kidney, on the arc of equal depth.");
    const auto index = measure(pair, surface);
    if (const auto *reason = std::get_if<Reason>(&index))
        return Words::of(*reason);
    return Tools::tr("Hepatorenal index %1. Drag a region to move it, or its rim to resize both.")
        .arg(Words::score(std::get<double>(index)));
}

} // namespace sonograde
