#include "core/cohort/Prediction.h"

#include "core/cohort/ScoreMemory.h"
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

double meanOf(const std::vector<RowPanel> &panels, const auto &part)
{
    std::vector<double> values;
    values.reserve(panels.size());
    for (const RowPanel &panel : panels)
        values.push_back(std::invoke(part, panel.prediction));
    return mean(values);
}

bool admitsMost(const Model &gate, std::span<const Prediction> predictions)
{
    return 2
               * std::ranges::count_if(predictions,
                                       [&](const Prediction &each) { return gate.admits(each); })
           > std::ssize(predictions);
}

std::optional<std::pair<bool, double>> peakInBox(const Panel &panel, const cv::Mat &grid, Box box)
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
    return std::pair(inside(peak), cells / static_cast<double>(grid.total()));
}

/// Scores batches, or takes their scores from the predictor's memory.
class BatchScorer
{
public:
    BatchScorer(const Manifest &manifest, const Predictor &predictor)
        : m_manifest(manifest), m_predictor(predictor), m_card(predictor.model.card()),
          m_cut(cutFor(manifest, predictor)),
          m_reader(manifest, {m_cut, m_card.preprocessing, m_card.network.inputSize}),
          m_memory(predictor.memory, manifest,
                   std::format("{} {} {}", predictor.model.checksum(),
                               predictor.gate ? predictor.gate->checksum() : "", predictor.cropped))
    {}

    std::vector<ScoredRow> operator()(const Batch &batch, const Progress &progress)
    {
        progress.report(Stage::Scoring, 0, 1);
        return m_memory.recall(batch, [&] { return score(batch, progress); });
    }

private:
    std::vector<ScoredRow> score(const Batch &batch, const Progress &progress)
    {
        const PreparedBatch prepared = m_reader.read(batch, progress.part(Stage::Scoring, 0, 3));
        std::vector<const Panel *> panels;
        for (const PreparedRow &row : prepared.rows) {
            if (m_card.simulated && !row.simulated)
                throw Error(Code::RealImageForDemo);
            std::ranges::copy(row.panels(), std::back_inserter(panels));
        }
        const std::vector<Prediction> own =
            m_predictor.model.predict(panels, progress.part(Stage::Scoring, 1, 3));
        const std::vector<Prediction> verdicts =
            m_predictor.gate
                ? m_predictor.gate->predict(panels, progress.part(Stage::Scoring, 2, 3))
                : own;

        std::vector<ScoredRow> rows;
        rows.reserve(prepared.unread.size() + prepared.rows.size());
        for (const auto &[index, reason] : prepared.unread)
            rows.push_back({index, {}, reason});
        std::size_t first = 0;
        for (const PreparedRow &row : prepared.rows) {
            const std::size_t count = row.panels().size();
            rows.push_back(describe(row, std::span(own).subspan(first, count),
                                    std::span(verdicts).subspan(first, count)));
            first += count;
        }
        return rows;
    }

    ScoredRow describe(const PreparedRow &row, std::span<const Prediction> own,
                       std::span<const Prediction> verdicts) const
    {
        ScoredRow scored{row.index, {}, row.unfit(), m_card.seen->contains(row.fingerprint)};
        const Model *gate = m_card.task == Task::Qualifying ? &m_predictor.model : m_predictor.gate;
        if (!scored.unfit && gate && !admitsMost(*gate, verdicts))
            scored.unfit = because(Code::NotLiver);
        auto next = own.begin();
        for (const PreparedFrame &frame : row.frames) {
            for (int side = 0; side < std::ssize(frame.panels); ++side) {
                scored.panels.push_back({row.index, side, *next++,
                                         scored.unfit ? scored.unfit : frame.panels[side].unfit,
                                         row.frames.size() > 1});
                scored.panels.back().prediction.attention.release();
            }
        }
        if (m_cut == Cut::Box)
            scored.peak = peakInBox(*row.panels().front(), own.front().attention, row.box.value());
        return scored;
    }

    const Manifest &m_manifest;
    const Predictor &m_predictor;
    const Card &m_card;
    Cut m_cut;
    RowReader m_reader;
    ScoreMemory m_memory;
};

/// The columns that scoring adds to a manifest, in the order of their first cells.
class Columns
{
public:
    explicit Columns(const Table &manifest) : m_rows(manifest.size())
    {
        for (const char *name : {"score", "qualifies", "in_domain"})
            set(0, name, {});
        // What an earlier training or model left must not pass for a fact about these scores.
        for (const std::string &name : manifest.columns()) {
            if (Table::sameName(name, "fold") || name.starts_with("member_")
                || name.starts_with("peak_") || Table::sameName(name, "trained_on"))
                set(0, name, {});
        }
    }

    void set(std::size_t row, const std::string &name, std::string cell)
    {
        auto found = std::ranges::find(m_columns, name, &Column::first);
        if (found == m_columns.end())
            found = m_columns.emplace(found, name, std::vector<std::string>(m_rows));
        found->second[row] = std::move(cell);
    }

    void add(const ScoredRow &row, const Card &card, bool boxed)
    {
        const std::size_t index = row.index;
        set(index, "score", numberCell(meanOf(row.panels, &Prediction::score)));
        set(index, "distance", numberCell(meanOf(row.panels, &Prediction::distance)));
        set(index, "qualifies", row.unfit ? "0" : "1");
        set(index, "in_domain", meanOf(row.panels, &Prediction::inDomain) > 0.5 ? "1" : "0");
        if (card.task == Task::Viewpoint)
            set(index, "proposed_view",
                std::string(classesOf(card.task).at(row.panels.front().prediction.choice)));
        for (std::size_t i = 0; card.members.size() > 1 && i < card.members.size(); ++i) {
            set(index, std::format("member_{}", i + 1),
                numberCell(
                    meanOf(row.panels, [i](const Prediction &each) { return each.members[i]; })));
        }
        if (boxed) {
            set(index, "peak_in_box", row.peak ? std::format("{:d}", row.peak->first) : "");
            set(index, "peak_chance", row.peak ? numberCell(row.peak->second) : "");
        }
    }

    void addTo(Table &table) const
    {
        for (const auto &[name, cells] : m_columns)
            table.setColumn(name, cells);
    }

private:
    using Column = std::pair<std::string, std::vector<std::string>>;
    std::size_t m_rows;
    std::vector<Column> m_columns;
};

} // namespace

CohortScores predictCohort(const Manifest &manifest, const Predictor &predictor,
                           const Progress &progress)
{
    const Card &card = predictor.model.card();
    const bool boxed = cutFor(manifest, predictor) == Cut::Box;
    const std::vector<Batch> batches = batchesOf(manifest);
    BatchScorer scorer(manifest, predictor);
    CohortScores result{manifest.table};
    Columns columns(manifest.table);
    std::vector<RowPanel> panels;
    std::set<int> seenPatients;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        for (ScoredRow &row :
             scorer(batches[i], progress.part(Stage::Scoring, i, batches.size()))) {
            if (row.panels.empty()) {
                result.skipped.push_back({manifest.rows[row.index].file, row.unfit.value()});
                continue;
            }
            ++result.scored;
            columns.add(row, card, boxed);
            if (row.unfit)
                result.unfit.emplace(row.index, *row.unfit);
            if (row.trainedOn)
                seenPatients.insert(manifest.rows[row.index].patient);
            std::ranges::move(row.panels, std::back_inserter(panels));
        }
    }
    for (std::size_t row = 0; !seenPatients.empty() && row < manifest.rows.size(); ++row)
        columns.set(row, "trained_on",
                    seenPatients.contains(manifest.rows[row].patient) ? "1" : "0");
    columns.addTo(result.table);
    if (card.task <= Task::Gallbladder) {
        addVerdicts(
            result.table, manifest,
            assessStudies(manifest, panels, [&](std::size_t) -> const Card & { return card; }));
    }
    return result;
}

std::size_t predictPart(const Manifest &manifest, const Predictor &predictor, Part part,
                        const Progress &progress)
{
    const std::vector<Batch> batches = batchesOf(manifest);
    BatchScorer scorer(manifest, predictor);
    std::size_t rows = 0;
    for (std::size_t i = part.index; i < batches.size(); i += part.count)
        rows += scorer(batches[i], progress.part(Stage::Scoring, i, batches.size())).size();
    return rows;
}

} // namespace sonograde
