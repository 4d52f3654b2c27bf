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
    if (!predictor.models.card().purpose.isBoxed())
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

/// Those that `score` would count, or else those that pass the checks, or else all.
std::vector<RowPanel> usablePanels(const std::vector<RowPanel> &panels)
{
    const auto rank = [](const RowPanel &panel) {
        return panel.unfit ? 2 : static_cast<int>(panel.repeated);
    };
    const int best = rank(std::ranges::min(panels, {}, rank));
    std::vector<RowPanel> usable;
    std::ranges::copy_if(panels, std::back_inserter(usable),
                         [&](const RowPanel &panel) { return rank(panel) == best; });
    return usable;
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
        : m_manifest(manifest), m_models(predictor.models), m_cut(cutFor(manifest, predictor)),
          m_memory(predictor.memory, manifest,
                   std::format("{} {}", m_models.checksum(), predictor.cropped))
    {}

    std::vector<ScoredRow> operator()(const Batch &batch, const Progress &progress)
    {
        progress.report(Stage::Scoring, 0, 1);
        return m_memory.recall(batch, [&] { return score(batch, progress); });
    }

private:
    std::vector<ScoredRow> score(const Batch &batch, const Progress &progress)
    {
        const Card &card = m_models.card();
        std::vector<RowStudy> studies;
        std::vector<ScoredStudy> scored;
        for (const std::vector<std::size_t> &rows : batch) {
            progress.report(Stage::Scoring, studies.size(), 2 * batch.size());
            const RowStudy &own =
                studies.emplace_back(studyOfRows(m_manifest, rows, m_cut, m_decoder));
            if (card.simulated && !std::ranges::all_of(own.study.images, &Image::simulated))
                throw Error(Code::RealImageForDemo);
            scored.push_back(cutPanels(own.study, own.choices, card, m_decoder, progress.silent()));
        }
        scorePanels(scored, m_models, true, progress.part(Stage::Scoring, 1, 2));

        std::vector<ScoredRow> rows;
        for (std::size_t i = 0; i < studies.size(); ++i) {
            for (const auto &[index, reason] : studies[i].unread)
                rows.push_back({index, {}, reason});
            for (const auto &[index, image] : studies[i].images)
                rows.push_back(takeRow(index, studies[i], scored[i]));
        }
        return rows;
    }

    /// A panel that a second row names too counts as repeated there.
    ScoredRow takeRow(std::size_t index, const RowStudy &own, ScoredStudy &scored) const
    {
        const ManifestRow &row = m_manifest.rows[index];
        const int position = own.images.at(index);
        const Image &image = own.study.images[position];
        ScoredRow result{.index = index,
                         .trainedOn =
                             m_models.card().seen->contains(own.fingerprintOf(index, row))};
        for (ScoredPanel &panel : scored.panels) {
            if (panel.place().image != position || panel.frame != row.frame.value_or(panel.frame)
                || !row.covers(panel.panel))
                continue;
            Prediction prediction = panel.prediction.value();
            if (m_cut == Cut::Box && result.panels.empty())
                result.peak = peakInBox(panel.geometry, prediction.attention,
                                        inFrame(row.box.value(), image));
            prediction.attention.release();
            result.panels.push_back({index, panel.panel, prediction, panel.unfit,
                                     m_cut != Cut::ScanArea && !row.frame && image.frames > 1,
                                     panel.refused, std::exchange(panel.repeated, true),
                                     panel.anatomy.measures});
        }
        const auto failed = std::ranges::find(scored.skipped, image.location.name, &Skipped::file);
        if (failed != scored.skipped.end() && (!row.frame || result.panels.empty()))
            result.unread = failed->reason;
        else if (result.panels.empty())
            result.unread = because(Code::NoSuchPanel, row.file);
        return result;
    }

    const Manifest &m_manifest;
    const ModelSet &m_models;
    Cut m_cut;
    Decoder m_decoder;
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

    void add(ScoredRow row, const Card &card, bool boxed)
    {
        row.panels = usablePanels(row.panels);
        const std::size_t index = row.index;
        set(index, "score", numberCell(meanOf(row.panels, &Prediction::score)));
        set(index, "distance", numberCell(meanOf(row.panels, &Prediction::distance)));
        set(index, "qualifies", row.panels.front().unfit ? "0" : "1");
        set(index, "in_domain", meanOf(row.panels, &Prediction::inDomain) > 0.5 ? "1" : "0");
        if (card.purpose == ModelRole::Viewpoint)
            set(index, "proposed_view",
                std::string(card.purpose.classes().at(row.panels.front().prediction.choice)));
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
    const Card &card = predictor.models.card();
    const bool boxed = cutFor(manifest, predictor) == Cut::Box;
    const std::vector<Batch> batches = batchesOf(manifest);
    BatchScorer scorer(manifest, predictor);
    CohortScores result{manifest.table};
    Columns columns(manifest.table);
    std::vector<RowPanel> panels;
    std::set<int> seenPatients;
    std::set<std::size_t> unreadRows;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        for (ScoredRow &row :
             scorer(batches[i], progress.part(Stage::Scoring, i, batches.size()))) {
            if (row.unread)
                result.skipped.push_back({manifest.rows[row.index].file, *row.unread});
            if (row.unread && row.unread->code != Code::NoBox)
                unreadRows.insert(row.index);
            if (row.panels.empty())
                continue;
            ++result.scored;
            columns.add(row, card, boxed);
            if (const auto unfit = usablePanels(row.panels).front().unfit)
                result.unfit.emplace(row.index, *unfit);
            if (row.trainedOn)
                seenPatients.insert(manifest.rows[row.index].patient);
            std::ranges::move(row.panels, std::back_inserter(panels));
        }
    }
    for (std::size_t row = 0; !seenPatients.empty() && row < manifest.rows.size(); ++row)
        columns.set(row, "trained_on",
                    seenPatients.contains(manifest.rows[row].patient) ? "1" : "0");
    columns.addTo(result.table);
    if (card.purpose.grades() && card.task().usesAnatomy)
        addMeasures(result.table, panels);
    if (card.purpose.grades()) {
        addVerdicts(result.table, manifest,
                    assessStudies(manifest, panels, unreadRows,
                                  [&](std::size_t) -> const Card & { return card; }));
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
