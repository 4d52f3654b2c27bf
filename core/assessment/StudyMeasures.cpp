#include "core/assessment/StudyMeasures.h"

#include "core/stats/Summary.h"

namespace sonograde {

std::optional<StudyIndex> indexOver(const std::vector<double> &values, bool byReader)
{
    if (values.empty())
        return std::nullopt;
    return StudyIndex{quantile(values, 0.5), quantile(values, 0.75) - quantile(values, 0.25),
                      static_cast<int>(values.size()), byReader};
}

std::vector<double> readersIndices(const GradingChoices &choices, const ScoredStudy &scored)
{
    std::vector<double> indices;
    for (const auto &entry : choices.regions) {
        const auto &[place, pair] = entry;
        // Release 0.1.0 stored an index for such a pair.
        const auto parts = [&](const ScoredPanel &panel) {
            return panel.place().image == entry.first.image
                   && atTwoDepths(entry.second, panel.geometry.outline);
        };
        if (pair.index && clinical(choices.task).usesAnatomy && !choices.excludes(place)
            && std::ranges::none_of(scored.panels, parts))
            indices.push_back(*pair.index);
    }
    return indices;
}

std::optional<StudyIndex> indexOf(const ScoredStudy &scored, const std::vector<std::size_t> &panels)
{
    if (!scored.readersIndices.empty())
        return indexOver(scored.readersIndices, true);
    std::vector<double> automatic;
    for (const std::size_t i : panels) {
        if (const auto index = scored.panels[i].anatomy.measures.index;
            index && !scored.panels[i].regionsRejected)
            automatic.push_back(*index);
    }
    return indexOver(automatic, false);
}

Signs signsOf(const ScoredStudy &scored, const std::vector<std::size_t> &panels)
{
    std::map<Place, std::vector<Signs>> frames;
    for (const std::size_t i : panels)
        frames[scored.panels[i].place().wholeClip()].push_back(
            scored.panels[i].anatomy.measures.signs);
    std::vector<Signs> images;
    images.reserve(frames.size());
    for (const auto &[place, own] : frames)
        images.push_back(meanOf(own));
    return meanOf(images);
}

} // namespace sonograde
