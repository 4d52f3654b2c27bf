#include "core/cohort/StudyVerdicts.h"

#include "core/base/Names.h"
#include "core/imaging/Incomplete.h"

#include <set>

namespace sonograde {

StudyVerdicts assessStudies(const Manifest &manifest, const std::vector<RowPanel> &panels,
                            const std::set<std::size_t> &unreadRows,
                            const std::function<const Card &(std::size_t)> &cardFor)
{
    std::map<int, std::vector<std::size_t>> studies;
    for (std::size_t i = 0; i < panels.size(); ++i)
        studies[manifest.rows[panels[i].row].study].push_back(i);

    std::map<int, int> unread;
    std::set<std::pair<int, std::filesystem::path>> folders;
    for (std::size_t i = 0; i < manifest.rows.size(); ++i) {
        const ManifestRow &row = manifest.rows[i];
        const bool marked = folders.emplace(row.study, row.file.parent_path()).second
                            && incompleteMarkIn(row.file.parent_path());
        unread[row.study] += (unreadRows.contains(i) && !row.excluded ? 1 : 0) + (marked ? 1 : 0);
    }

    StudyVerdicts verdicts;
    for (const auto &[study, members] : studies) {
        ScoredStudy scored;
        std::map<std::string, std::size_t> acquisitions;
        for (const std::size_t i : members) {
            const ManifestRow &row = manifest.rows[panels[i].row];
            scored.framesSampled = scored.framesSampled || panels[i].sampled;
            scored.panels.push_back(
                {.image =
                     acquisitions.try_emplace(row.acquisition, acquisitions.size()).first->second,
                 .panel = panels[i].panel,
                 .prediction = panels[i].prediction,
                 .unfit = panels[i].unfit,
                 .refused = panels[i].refused,
                 .repeated = panels[i].repeated,
                 .view = row.view,
                 .choice = row.excluded ? Choice::Exclude : Choice::Automatic});
            scored.panels.back().anatomy.measures = panels[i].measures;
        }
        const Assessment result =
            assess({.unreadFiles = unread[study]}, scored, cardFor(members.front()));
        verdicts[study] = {result.status, result.grade, result.candidates};
    }
    return verdicts;
}

void addVerdicts(Table &table, const Manifest &manifest, const StudyVerdicts &verdicts)
{
    std::vector<std::string> statuses;
    std::vector<std::string> grades;
    std::vector<std::string> candidates;
    for (const ManifestRow &row : manifest.rows) {
        const auto found = verdicts.find(row.study);
        const bool judged = found != verdicts.end();
        statuses.emplace_back(judged ? nameOf(found->second.status) : "");
        grades.emplace_back(judged && found->second.grade ? nameOf(*found->second.grade) : "");
        candidates.push_back(judged ? joined(found->second.candidates, "|") : "");
    }
    table.setColumn("model_status", statuses);
    table.setColumn("model_grade", grades);
    table.setColumn("model_candidates", candidates);
}

void addMeasures(Table &table, const std::vector<RowPanel> &panels)
{
    std::vector<std::vector<Signs>> signs(table.size());
    std::vector<std::vector<double>> indices(table.size());
    for (const RowPanel &panel : panels) {
        if (panel.unfit)
            continue;
        signs[panel.row].push_back(panel.measures.signs);
        if (panel.measures.index)
            indices[panel.row].push_back(*panel.measures.index);
    }
    std::vector<std::string> signCells;
    std::vector<std::string> indexCells;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto index = indexOver(indices[row], false);
        signCells.push_back(numberCell(meanOf(signs[row]).combined()));
        indexCells.push_back(index ? numberCell(index->median) : "");
    }
    table.setColumn("signs", signCells);
    table.setColumn("hepatorenal_index", indexCells);
}

} // namespace sonograde
