#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {
namespace {

/// The table that `score` writes names studies but no patients.
Manifest withPatients(Table table)
{
    if (!table.find("patient") && table.find("study")) {
        std::vector<std::string> studies;
        studies.reserve(table.size());
        for (std::size_t row = 0; row < table.size(); ++row)
            studies.push_back(table.text(row, "study"));
        table.setColumn("patient", studies);
    }
    table.require("patient");
    return manifestOf(std::move(table));
}

} // namespace

const GroupScore *LiverStudy::find(ViewGroup group) const
{
    const auto found = std::ranges::find(groups, group, &GroupScore::group);
    return found == groups.end() ? nullptr : &*found;
}

std::vector<LiverStudy> liverStudies(const Table &table, const LiverQuestion &question,
                                     Findings &findings)
{
    const Manifest manifest = withPatients(table);
    const auto scores = scoresIn(table, question.score);
    Numbering scanners;
    std::map<std::tuple<int, int, std::string>, std::vector<std::size_t>> rowsOfStudy;
    std::size_t unnamed = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (scores[row] && isMissing(manifest.table.text(row, "patient")))
            ++unnamed;
        else if (scores[row])
            rowsOfStudy[{manifest.rows[row].study, scanners.numberOf(table.text(row, "scanner")),
                         table.text(row, "date")}]
                .push_back(row);
    }
    noteMissing(findings, question.score, countMissing(scores));
    noteMissing(findings, "patient", unnamed);

    std::vector<LiverStudy> studies;
    std::size_t small = 0;
    std::size_t viewless = 0;
    for (const auto &[key, rows] : rowsOfStudy) {
        std::vector<ViewScore> views;
        int qualifying = 0;
        for (const std::size_t row : rows) {
            const ManifestRow &image = manifest.rows[row];
            views.push_back({image.view, image.acquisition + '/' + table.text(row, "panel"),
                             scores[row].value()});
            qualifying += table.flag(row, "qualifies").value_or(true) ? 1 : 0;
        }
        if (qualifying < question.studyImages) {
            small += rows.size();
            continue;
        }
        std::vector<GroupScore> groups = scoreGroups(views);
        if (groups.size() > 1 && groups.back().group == ViewGroup::Unassigned) {
            viewless += groups.back().images;
            groups.pop_back();
        }
        studies.push_back({manifest.rows[rows.front()].patient, scanners.names()[std::get<1>(key)],
                           std::get<2>(key), std::get<0>(key), rows, groups});
    }
    noteMissing(
        findings,
        FindingText::tr("a study of %1 qualifying images").arg(question.studyImages).toStdString(),
        small);
    noteMissing(findings, "view", viewless);
    if (studies.empty())
        throw Error(Code::TooFewCases, FindingText::tr("This evaluation").toStdString(), 2, 0);
    return studies;
}

std::vector<Scope> scopesOf(const std::vector<LiverStudy> &studies)
{
    std::vector<Scope> scopes;
    for (const ViewGroup group : {ViewGroup::Lll, ViewGroup::Rll, ViewGroup::Lkc, ViewGroup::Sc}) {
        if (std::ranges::any_of(studies,
                                [&](const LiverStudy &study) { return study.find(group); }))
            scopes.emplace_back(group);
    }
    scopes.emplace_back();
    return scopes;
}

QString titleOf(Scope scope)
{
    return scope ? QString::fromUtf8(nameOf(*scope)) : FindingText::tr("All View Groups");
}

std::string slugOf(Scope scope)
{
    return scope ? asciiLower(nameOf(*scope)) : "all";
}

} // namespace sonograde
