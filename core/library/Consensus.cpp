#include "core/library/Consensus.h"

#include "core/tables/Table.h"

#include <ranges>

namespace sonograde {

std::map<std::string, Annotation> presentLabels(std::span<const Annotation> history, Role role)
{
    std::map<std::string, Annotation> present;
    for (const Annotation &one : history) {
        if (one.role == role)
            present.insert_or_assign(folded(one.reader), one);
    }
    std::erase_if(present, [](const auto &each) { return each.second.value.empty(); });
    return present;
}

const Annotation *proposalIn(std::span<const Annotation> history)
{
    const auto latestFirst = history | std::views::reverse;
    const auto found = std::ranges::find(latestFirst, Role::Model, &Annotation::role);
    return found == latestFirst.end() ? nullptr : &*found;
}

bool agree(LabelKind kind, const std::string &a, const std::string &b)
{
    const auto first = kind == LabelKind::Box ? FrameBox::of(a) : std::nullopt;
    const auto second = kind == LabelKind::Box ? FrameBox::of(b) : std::nullopt;
    if (!first || !second)
        return a.substr(0, a.find(':')) == b.substr(0, b.find(':'));
    const auto areaOf = [](const Box &box) {
        return cv::Rect2d(box.x, box.y, box.width, box.height);
    };
    const double shared = (areaOf(first->box) & areaOf(second->box)).area();
    return first->frame == second->frame
           && 2 * shared >= areaOf(first->box).area() + areaOf(second->box).area() - shared;
}

Consensus consensusOf(std::span<const Annotation> history)
{
    if (const auto rulings = presentLabels(history, Role::Adjudicator); !rulings.empty()) {
        const Annotation latest =
            std::ranges::max(rulings | std::views::values, {}, &Annotation::given);
        return {latest.value, latest.afterModel};
    }
    Consensus found{{}, true};
    for (const auto &[reader, label] : presentLabels(history, Role::Reader)) {
        if (!found.value.empty() && !agree(label.kind, found.value, label.value))
            return {{}, false, true};
        found = {found.value.empty() ? label.value : found.value,
                 found.afterModel && label.afterModel};
    }
    return found.value.empty() ? Consensus() : found;
}

} // namespace sonograde
