#include "core/labels/Manifest.h"

#include "core/base/Names.h"
#include "core/labels/Coco.h"
#include "core/tables/TableFile.h"

#include <cmath>
#include <map>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

const char *columnOf(Purpose purpose)
{
    if (purpose.grades())
        return purpose.grades()->labelColumn;
    return purpose == ModelRole::Gate ? "qualifying" : "view";
}

std::optional<Label> labelIn(const Table &table, std::size_t row, Purpose purpose, bool required)
{
    if (const ClinicalTask *task = purpose.grades()) {
        const Labels labels =
            readLabels(table, row, {"reference", task->isBinary() ? "" : "fat_percent"});
        if (labels.isBy(byReaderAfterModel))
            throw Error(Code::LabelAfterModel, table.file(), table.rows()[row].line);
        const std::optional<int> value = task->classIn(table, row, required);
        return value ? std::optional(Label{*value, labels.fatPercent}) : std::nullopt;
    }
    if (purpose == ModelRole::Anatomy) {
        // Folds are balanced by this, as they are by a grade.
        const auto has = [outlines =
                              readLabels(table, row, {"organ_outlines"}).outlines](Organ organ) {
            return std::ranges::count(outlines, organ, &OrganOutline::organ) > 0;
        };
        return Label{!has(Organ::Liver) ? 0 : has(Organ::Kidney) ? 2 : 1, {}};
    }
    table.require(columnOf(purpose));
    const Labels labels = readLabels(table, row, {columnOf(purpose)});
    if (labels.qualifying)
        return Label{*labels.qualifying ? 1 : 0, {}};
    if (labels.view != View::Unassigned && labels.view <= View::F)
        return Label{static_cast<int>(labels.view) - static_cast<int>(View::A), {}};
    if (required)
        throw table.badValue(row, columnOf(purpose),
                             purpose == ModelRole::Gate ? TEXT("Cause", "yes or no")
                                                        : TEXT("Cause", "a to f"));
    return std::nullopt;
}

} // namespace

Manifest Manifest::subset(const std::vector<std::size_t> &indices) const
{
    Manifest part{table.subset(indices), {}};
    std::vector<std::string> files;
    for (const std::size_t index : indices) {
        part.rows.push_back(rows[index]);
        files.push_back(fs::absolute(rows[index].file).lexically_normal());
    }
    part.table.setColumn("file", files);
    return part;
}

Manifest readManifest(const fs::path &file)
{
    Table table =
        asciiLower(file.extension().string()) == ".json" ? readCoco(file) : readTable(file, "file");
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (table.text(i, "file").empty())
            throw table.badValue(i, "file", TEXT("Cause", "the path of an image"));
    }
    return manifestOf(std::move(table));
}

Manifest manifestOf(Table source)
{
    Manifest manifest{std::move(source), {}};
    const Table &table = manifest.table;
    std::map<std::string, int> patients;
    std::map<std::pair<int, std::string>, int> studies;
    for (std::size_t i = 0; i < table.size(); ++i) {
        Labels labels = readLabels(table, i,
                                   {"file", "patient", "study", "acquisition", "frame",
                                    "panel_side", "view", "box", "excluded"});
        std::ranges::replace(labels.file, '\\', '/'); // As written on Windows.
        // With no patient named, a row is a case of its own.
        const std::string own = '\n' + std::to_string(i);
        const int patient =
            patients
                .try_emplace(isMissing(labels.patient) ? own : folded(labels.patient),
                             patients.size())
                .first->second;
        const int study =
            studies.try_emplace({patient, folded(labels.study)}, studies.size()).first->second;
        const std::string acquisition =
            isMissing(labels.acquisition) ? labels.file : folded(labels.acquisition);
        manifest.rows.push_back({table.file().parent_path() / labels.file, labels.frame, patient,
                                 study, acquisition.empty() ? own : acquisition, labels.view,
                                 labels.box, labels.panel, labels.excluded});
    }
    return manifest;
}

std::optional<Label> labelOf(const Table &table, std::size_t row, Purpose purpose)
{
    return labelIn(table, row, purpose, false);
}

std::set<int> aidedPatients(const Manifest &manifest, Purpose purpose)
{
    const std::string column = std::string(columnOf(purpose)) + "_after_model";
    std::set<int> patients;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        if (manifest.table.flag(row, column).value_or(false))
            patients.insert(manifest.rows[row].patient);
    }
    return patients;
}

std::vector<Label> requireLabels(const Manifest &manifest, Purpose purpose)
{
    const Table &table = manifest.table;
    // Files of outlines seldom name their patients. readCohort() says so where they do not.
    const bool needsPatients = purpose != ModelRole::Anatomy;
    if (needsPatients)
        table.require("patient");
    std::vector<Label> labels;
    std::map<int, std::size_t> firstRow;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (needsPatients && isMissing(table.text(i, "patient")))
            throw table.badValue(i, "patient",
                                 TEXT("Cause", "given, since folds are split by patient"));
        labels.push_back(labelIn(table, i, purpose, true).value());

        // A grade belongs to one examination, and a diagnosis to the patient.
        const ManifestRow &row = manifest.rows[i];
        const ClinicalTask *task = purpose.grades();
        const std::size_t first =
            firstRow.try_emplace(task && task->isBinary() ? row.patient : row.study, i)
                .first->second;
        if (task && labels[first].value != labels.back().value)
            throw Error(Code::ConflictingLabels, table.file(), table.rows()[first].line,
                        table.rows()[i].line);
    }
    return labels;
}

} // namespace sonograde
