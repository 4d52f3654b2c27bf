#include "core/cohort/ScoreMemory.h"

#include "core/base/File.h"
#include "core/base/StoredReason.h"
#include "core/base/Version.h"
#include "core/files/Checksum.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto ending = ".scored";

Json stored(const std::optional<Reason> &reason)
{
    return reason ? storedReason(*reason) : Json();
}

std::optional<Reason> restoredReason(const Json &json)
{
    return json.is_null() ? std::nullopt : std::optional(reasonFrom(json));
}

Json stored(const ScoredRow &row)
{
    Json panels = Json::array();
    for (const RowPanel &panel : row.panels) {
        const Prediction &own = panel.prediction;
        panels.push_back(Json::array({panel.panel, stored(panel.unfit), panel.sampled, own.score,
                                      own.distance, own.inDomain, own.members, own.choice,
                                      panel.refused, panel.repeated, toJson(panel.measures.index),
                                      toJson(std::vector(panel.measures.signs.values.begin(),
                                                         panel.measures.signs.values.end()))}));
    }
    return Json::array({row.index, panels, stored(row.unread), row.trainedOn,
                        row.peak ? Json(*row.peak) : Json()});
}

ScoredRow restoredRow(const Json &json)
{
    ScoredRow row{json.at(0), {}, restoredReason(json.at(2)), json.at(3)};
    if (!json.at(4).is_null())
        row.peak = json.at(4).get<std::pair<bool, double>>();
    for (const Json &panel : json.at(1)) {
        const Prediction own{.score = panel.at(3),
                             .distance = panel.at(4),
                             .inDomain = panel.at(5),
                             .members = panel.at(6),
                             .choice = panel.at(7)};
        row.panels.push_back({row.index, panel.at(0), own, restoredReason(panel.at(1)), panel.at(2),
                              panel.at(8), panel.at(9)});
        Measures &measures = row.panels.back().measures;
        readInto(measures.index, panel.at(10));
        for (int sign = 0; sign < signCount; ++sign)
            readInto(measures.signs.values[sign], panel.at(11).at(sign));
    }
    return row;
}

} // namespace

ScoreMemory::ScoreMemory(fs::path folder, const Manifest &manifest, std::string question)
    : m_folder(std::move(folder)), m_manifest(manifest), m_question(std::move(question))
{}

std::vector<ScoredRow>
ScoreMemory::recall(const Batch &batch, const std::function<std::vector<ScoredRow>()> &score) const
{
    if (m_folder.empty())
        return score();
    const fs::path file = fileOf(batch);
    std::vector<ScoredRow> rows;
    if (fs::exists(file)) {
        std::ranges::transform(Json::from_cbor(readFile(file)), std::back_inserter(rows),
                               restoredRow);
        return rows;
    }
    rows = score();
    Json all = Json::array();
    for (const ScoredRow &row : rows)
        all.push_back(stored(row));
    writeFile(file, bytesOf(Json::to_cbor(all)));
    return rows;
}

fs::path ScoreMemory::fileOf(const Batch &batch) const
{
    std::string key = m_question + version() + " layout 3";
    for (const std::vector<std::size_t> &study : batch) {
        for (const std::size_t index : study) {
            const ManifestRow &row = m_manifest.rows[index];
            std::error_code unreadable;
            key += std::format("\n{} {} {} {} {} {} {} {} {}", index, row.study,
                               fs::absolute(row.file).lexically_normal().string(),
                               row.frame.value_or(-1), toJson(row.panel).dump(),
                               toJson(row.box).dump(), fs::file_size(row.file, unreadable),
                               fs::last_write_time(row.file, unreadable).time_since_epoch().count(),
                               static_cast<int>(fs::status(row.file, unreadable).permissions()));
        }
    }
    return m_folder / (checksum(key) + ending);
}

void forgetScores(const fs::path &folder)
{
    if (!fs::is_directory(folder))
        return;
    removeAbandonedWrites(folder);
    for (const auto &entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ending)
            fs::remove(entry);
    }
    std::error_code notEmpty;
    fs::remove(folder, notEmpty);
}

} // namespace sonograde
