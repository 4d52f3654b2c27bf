#include "core/cohort/OutlineFigures.h"

#include "core/stats/Summary.h"

#include <opencv2/core.hpp>

namespace sonograde {
namespace {

/// Empty if there is nothing to find.
std::optional<double> diceOf(const cv::Mat &found, const cv::Mat &truth)
{
    if (!cv::hasNonZero(truth))
        return std::nullopt;
    return 2.0 * cv::countNonZero(found & truth)
           / (cv::countNonZero(found) + cv::countNonZero(truth));
}

Table withoutOutlines(const Table &table)
{
    std::vector<std::string> columns = table.columns();
    std::erase_if(columns,
                  [](const std::string &name) { return Table::sameName(name, "organ_outlines"); });
    Table result(columns);
    for (std::size_t row = 0; row < table.size(); ++row) {
        Table::Row own;
        std::ranges::transform(columns, std::back_inserter(own.cells),
                               [&](const std::string &name) { return table.text(row, name); });
        result.addRow(std::move(own));
    }
    return result;
}

} // namespace

Table measureOutlines(Card &card, const Recipe &recipe, const Cohort &cohort,
                      const TrainedNetworks &trained, const Progress &progress)
{
    const Table &manifest = cohort.manifest.table;
    // By row, its fold and its first panel that was packed.
    std::map<std::size_t, std::pair<int, int>> packed;
    std::map<int, Network> networks;
    for (std::size_t i = 0; i < trained.images.size(); ++i) {
        if (const auto fold = trained.images[i].fold) {
            packed.try_emplace(cohort.packed.images[i].row, *fold, cohort.packed.images[i].panel);
            const StoredNetwork &stored = *fold == OutOfFoldScore::reserved
                                              ? trained.members.front()
                                              : trained.folds.at(*fold);
            networks.try_emplace(*fold, stored.spec, stored.weights);
        }
    }

    const std::vector<std::string> blank(manifest.size());
    std::map<std::string, std::vector<std::string>> cells{{"fold", blank},
                                                          {"kidney_dice", blank},
                                                          {"kidney_share", blank},
                                                          {"liver_dice", blank},
                                                          {"liver_share", blank}};
    std::map<Organ, std::vector<double>> overlaps;
    const auto measure = [&](const PreparedRow &row) {
        if (!packed.contains(row.index))
            return;
        const auto [fold, side] = packed.at(row.index);
        const Panel &panel = *row.panels().at(side);
        const OrganMap found = anatomyOf(panel, networks.at(fold), card).organs;
        const OrganMap truth = outlinedOrgans(manifest, row, panel, Panel::standardSide);
        cells["fold"][row.index] =
            fold == OutOfFoldScore::reserved ? "reserved" : std::to_string(fold);
        for (const auto &[organ, mask] :
             {std::pair(Organ::Liver, &OrganMap::liver), {Organ::Kidney, &OrganMap::kidney}}) {
            const std::string name(nameOf(organ));
            const auto dice = diceOf((found.*mask)(), (truth.*mask)());
            cells[name + "_dice"][row.index] = numberCell(dice);
            cells[name + "_share"][row.index] =
                numberCell(1.0 * cv::countNonZero((found.*mask)()) / cv::countNonZero(panel.ranks));
            if (dice)
                overlaps[organ].push_back(*dice);
        }
    };
    if (!packed.empty())
        forEachRow(cohort.manifest, rowSettings(recipe, cohort.manifest), Stage::Calibrating,
                   progress, measure);

    for (const auto &[organ, each] : overlaps)
        card.results.outlines.push_back({organ, static_cast<int>(each.size()), mean(each)});
    Table scores = withoutOutlines(manifest);
    for (const auto &[name, column] : cells)
        scores.setColumn(name, column);
    return scores;
}

} // namespace sonograde
