#include "core/cohort/Prediction.h"

#include "core/cohort/Rows.h"
#include "core/cohort/StudyVerdicts.h"
#include "core/stats/Summary.h"

#include <opencv2/core.hpp>

#include <format>
#include <set>

namespace sonograde {
namespace {

Cut cutFor(const Manifest &manifest, const Predictor &predictor)
{
    if (predictor.model.card().task != Task::Gallbladder)
        return Cut::ScanArea;
    if (!predictor.cropped && !manifest.hasBoxes())
        throw Error(Code::NoBoxColumns, manifest.table.file());
    return predictor.cropped ? Cut::WholeImage : Cut::Box;
}

double meanOf(const std::vector<Prediction> &predictions, const auto &part)
{
    std::vector<double> values;
    std::ranges::transform(predictions, std::back_inserter(values), part);
    return mean(values);
}

bool admitsMost(const Model &gate, const std::vector<Prediction> &predictions)
{
    return meanOf(predictions, [&](const Prediction &each) { return gate.admits(each); }) > 0.5;
}

/// Whether the strongest attention lies in the reader's box, and how often it would by chance.
std::pair<std::string, std::string> peakInBox(const Panel &panel, const cv::Mat &grid, Box box)
{
    double strongest = 0;
    cv::Point peak;
    cv::minMaxLoc(grid, nullptr, &strongest, nullptr, &peak);
    const cv::Rect &crop = panel.square;
    const auto inside = [&](cv::Point cell) {
        return cv::Rect2d(box.x, box.y, box.width, box.height)
            .contains(cv::Point2d{crop.x + (cell.x + 0.5) * crop.width / grid.cols,
                                  crop.y + (cell.y + 0.5) * crop.height / grid.rows});
    };
    double cells = 0;
    for (int cell = 0; cell < grid.rows * grid.cols; ++cell)
        cells += inside({cell % grid.cols, cell / grid.cols}) ? 1 : 0;
    if (strongest <= 0)
        return {};
    return {inside(peak) ? "1" : "0", numberCell(cells / static_cast<double>(grid.total()))};
}

} // namespace

CohortScores predictCohort(const Manifest &manifest, const Predictor &predictor,
                           const Progress &progress)
{
    const Card &card = predictor.model.card();
    const Cut cut = cutFor(manifest, predictor);
    CohortScores result{manifest.table};
    std::vector<std::pair<std::string, std::vector<std::string>>> columns;
    const auto set = [&](std::size_t row, const std::string &name, std::string cell) {
        auto found = std::ranges::find(columns, name, [](const auto &each) { return each.first; });
        if (found == columns.end())
            found = columns.emplace(found, name, std::vector<std::string>(manifest.rows.size()));
        found->second[row] = std::move(cell);
    };
    for (const char *name : {"score", "qualifies", "in_domain"})
        set(0, name, {});
    // What an earlier training or model left in the table must not pass for a fact about these
    // scores.
    for (const std::string &name : manifest.table.columns()) {
        if (Table::sameName(name, "fold") || name.starts_with("member_")
            || name.starts_with("peak_") || Table::sameName(name, "trained_on"))
            set(0, name, {});
    }

    std::vector<RowPanel> scoredPanels;
    std::set<int> seenPatients;
    const auto score = [&](const PreparedRow &row) {
        if (card.simulated && !row.simulated)
            throw Error(Code::RealImageForDemo);
        if (predictor.seen.contains(row.fingerprint))
            seenPatients.insert(manifest.rows[row.index].patient);
        const std::vector<const Panel *> panels = row.panels();
        const std::vector<Prediction> predictions =
            predictor.model.predict(panels, progress.silent());
        const double value = meanOf(predictions, &Prediction::score);

        std::optional<Reason> unfit = row.unfit();
        if (!unfit && card.task == Task::Qualifying && !admitsMost(predictor.model, predictions))
            unfit = because(Code::NotLiver);
        if (!unfit && predictor.gate
            && !admitsMost(*predictor.gate, predictor.gate->predict(panels, progress.silent())))
            unfit = because(Code::NotLiver);
        if (unfit)
            result.unfit.emplace(row.index, *unfit);
        auto next = predictions.begin();
        for (const PreparedFrame &frame : row.frames) {
            for (int side = 0; side < std::ssize(frame.panels); ++side) {
                scoredPanels.push_back({row.index, side, *next++,
                                        unfit ? unfit : frame.panels[side].unfit,
                                        row.frames.size() > 1});
                scoredPanels.back().prediction.attention.release();
            }
        }

        set(row.index, "score", numberCell(value));
        set(row.index, "distance", numberCell(meanOf(predictions, &Prediction::distance)));
        set(row.index, "qualifies", unfit ? "0" : "1");
        set(row.index, "in_domain", meanOf(predictions, &Prediction::inDomain) > 0.5 ? "1" : "0");
        if (card.task == Task::Viewpoint)
            set(row.index, "proposed_view",
                std::string(classesOf(card.task).at(predictions.front().choice)));
        for (std::size_t i = 0; card.members.size() > 1 && i < card.members.size(); ++i) {
            set(row.index, std::format("member_{}", i + 1),
                numberCell(
                    meanOf(predictions, [i](const Prediction &each) { return each.members[i]; })));
        }
        if (cut == Cut::Box) {
            auto [inside, chance] = peakInBox(*panels.front(), predictions.front().attention,
                                              manifest.rows[row.index].box.value());
            set(row.index, "peak_in_box", std::move(inside));
            set(row.index, "peak_chance", std::move(chance));
        }
        ++result.scored;
    };
    result.skipped = forEachRow(manifest, {cut, card.preprocessing, card.network.inputSize},
                                Stage::Scoring, progress, score);
    for (std::size_t row = 0; !seenPatients.empty() && row < manifest.rows.size(); ++row)
        set(row, "trained_on", seenPatients.contains(manifest.rows[row].patient) ? "1" : "0");
    for (const auto &[name, cells] : columns)
        result.table.setColumn(name, cells);
    if (card.task <= Task::Gallbladder) {
        addVerdicts(result.table, manifest,
                    assessStudies(manifest, scoredPanels,
                                  [&](std::size_t) -> const Card & { return card; }));
    }
    return result;
}

} // namespace sonograde
