#include "core/cohort/Filtering.h"

#include "core/cohort/Prediction.h"
#include "core/cohort/Rows.h"
#include "core/preprocess/ContactSheet.h"

#include <opencv2/core.hpp>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// As many as one picture can show legibly.
constexpr std::size_t mostOnASheet = 240;

cv::Mat sheetOf(const char *title, const Manifest &manifest, std::vector<std::size_t> rows,
                const CohortScores &scores, const Card &card, const Progress &progress)
{
    const std::size_t all = rows.size();
    const auto scoreOf = [&](std::size_t row) { return scores.table.number(row, "score"); };
    std::erase_if(rows, [&](std::size_t row) { return !scoreOf(row); });
    std::vector<std::pair<double, std::size_t>> byDoubt;
    byDoubt.reserve(rows.size());
    for (const std::size_t row : rows)
        byDoubt.emplace_back(std::abs(scoreOf(row).value() - card.cutoffs.front()), row);
    std::ranges::sort(byDoubt);
    rows.resize(std::min(rows.size(), mostOnASheet));
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i] = byDoubt[i].second;

    std::vector<Tile> tiles(rows.size());
    forEachRow(manifest.subset(rows), {Cut::ScanArea, card.preprocessing, tileSide}, Stage::Writing,
               progress, [&](const PreparedRow &row) {
                   const std::size_t own = rows[row.index];
                   const auto unfit = scores.unfit.find(own);
                   // A frame with no scan area stands in whole, burned-in text and all.
                   tiles[row.index] = {
                       row.frames.front().hasScanArea ? row.panels().front()->input : cv::Mat(),
                       std::format("line {}  {:.2f}", manifest.table.rows()[own].line,
                                   scoreOf(own).value()),
                       unfit == scores.unfit.end() ? "" : std::string(unfit->second.id())};
               });
    return contactSheet(
        std::format("{}: {}{}, the most doubtful first", title, all,
                    rows.size() < all ? std::format(", of which {} are shown", rows.size()) : ""),
        tiles);
}

} // namespace

Filtered filterCohort(const Manifest &manifest, const ModelSet &gate, const fs::path &folder,
                      const Progress &progress)
{
    requirePurpose(gate.card(), ModelRole::Gate);
    const CohortScores scores = predictCohort(manifest, {gate}, progress);
    std::map<std::string, Reason> unread;
    for (const Skipped &file : scores.skipped)
        unread.emplace(file.file, file.reason);

    const fs::path target = fs::weakly_canonical(fs::absolute(folder / "."));
    const bool moves =
        target != fs::weakly_canonical(fs::absolute(manifest.table.file().parent_path() / "."));
    std::vector<std::string> files;
    std::vector<std::string> values;
    std::vector<std::string> reasons;
    std::array<std::vector<std::size_t>, 2> rows; // Dropped, then kept.
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        const fs::path &file = manifest.rows[row].file;
        files.push_back(moves ? fs::absolute(file).lexically_normal().string()
                              : manifest.table.text(row, "file"));
        values.push_back(scores.table.text(row, "score"));
        const bool keep = scores.table.text(row, "qualifies") == "1";
        rows[keep ? 1 : 0].push_back(row);
        if (!keep)
            reasons.emplace_back(values.back().empty() ? unread.at(file).id()
                                                       : scores.unfit.at(row).id());
    }
    Table table = manifest.table;
    table.setColumn("file", files);
    table.setColumn("qualifying_score", values);

    Filtered result{table.subset(rows[1]), table.subset(rows[0]), {}, scores.skipped};
    result.dropped.setColumn("reason", reasons);
    cv::vconcat(sheetOf("Kept", manifest, rows[1], scores, gate.card(), progress),
                sheetOf("Dropped", manifest, rows[0], scores, gate.card(), progress),
                result.contactSheet);
    return result;
}

} // namespace sonograde
