#include "core/annotation/ManifestReading.h"

#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/library/StudyLabels.h"
#include "core/tables/TableFile.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

RowStatements readRow(const Table &table, std::size_t row)
{
    auto [labels, reference] = readLabelsAndReference(table, row);
    if (!labels.hasKnownReference() && !isMissing(labels.reference)
        && (labels.fatPercent || labels.classes[Task()]))
        throw table.badValue(row, "reference",
                             TEXT("Cause", "histology, pdff, reader or reader-after-model"));

    const std::string reader = table.text(row, "reader");
    RowStatements said{reference};
    const auto label = [&](LabelKind kind, std::string_view value, bool afterModel) {
        said.labels.push_back({{},
                               kind,
                               isMissing(reader) ? unnamedReader : reader,
                               Role::Reader,
                               std::string(value),
                               afterModel});
    };
    for (const Task task : allTasks()) {
        const ClinicalTask &rules = clinical(task);
        if (task != Task() && !isMissing(table.text(row, rules.labelColumn)))
            said.task = task;
        if (const auto kind = named<LabelKind>(rules.annotationKind); kind && labels.classes[task])
            label(*kind, nameOf(rules.classes.at(*labels.classes[task]).grade),
                  labels.isBy(byReaderAfterModel));
    }
    if (labels.qualifying)
        label(LabelKind::Qualifying, *labels.qualifying ? "yes" : "no:other",
              labels.qualifyingAfterModel.value_or(false));
    return said;
}

} // namespace

void StudyConsistency::add(const std::string &study, std::size_t row, const RowStatements &said)
{
    const auto check = [&](const std::string &subject, const auto &value, Code code) {
        if (!value)
            return;
        const std::string own = toJson(value).dump();
        const auto &[first, firstRow] =
            m_first.try_emplace({study, subject}, own, row).first->second;
        if (first != own)
            throw Error(code, m_table.file(), m_table.rows()[firstRow].line,
                        m_table.rows()[row].line, subject);
    };
    const ReferenceValues &known = said.reference;
    check("grade", known.biopsyGrade(), Code::ConflictingLabels);
    check("biliary_atresia", known.biliaryAtresia, Code::ConflictingLabels);
    check("fat_percent", known.histologyPercent, Code::ConflictingValues);
    check("pdff_percent", known.pdffPercent, Code::ConflictingValues);
    check("cap", known.cap, Code::ConflictingValues);
    for (const Annotation &label : said.labels) {
        if (isOfStudy(label.kind))
            check(std::string(nameOf(label.kind)) + '\n' + folded(label.reader),
                  std::optional(label.value), Code::ConflictingLabels);
    }
}

std::vector<RowStatements> readRows(const Manifest &manifest)
{
    std::vector<RowStatements> all;
    all.reserve(manifest.rows.size());
    for (std::size_t row = 0; row < manifest.rows.size(); ++row)
        all.push_back(readRow(manifest.table, row));
    return all;
}

std::vector<std::pair<fs::path, Annotation>> readHistory(const fs::path &file)
{
    std::vector<std::pair<fs::path, Annotation>> all;
    // Many cohorts have a table of that name which is none of ours.
    if (!fs::exists(file) || readFile(file).substr(0, 200).find("after_model") == std::string::npos)
        return all;
    const Table table = readTable(file, "file");
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto kind = named<LabelKind>(table.text(row, "kind"));
        const auto role = named<Role>(table.text(row, "role"));
        if (!kind || !role)
            throw table.badValue(row, kind ? "role" : "kind",
                                 kind ? joined(namesOf(Role())) : joined(namesOf(LabelKind())));
        all.push_back({file.parent_path() / table.text(row, "file"),
                       {{},
                        *kind,
                        table.text(row, "reader"),
                        *role,
                        table.text(row, "value"),
                        table.flag(row, "after_model").value_or(false),
                        table.text(row, "given"),
                        table.number(row, "certainty")}});
    }
    return all;
}

std::string cellsOf(const Table &table, std::size_t row, const RowStatements &said)
{
    const std::vector<std::string> usual = labelColumns();
    Json cells = Json::object();
    for (const std::string &column : table.columns()) {
        const auto known = std::ranges::find_if(
            usual, [&](const std::string &name) { return Table::sameName(name, column); });
        const bool numeric =
            known != usual.end() && (known->ends_with("percent") || *known == "cap");
        const auto number = numeric ? table.number(row, column) : std::nullopt;
        if (!column.empty())
            cells[known == usual.end() ? column : *known] =
                number ? std::format("{}", *number) : table.text(row, column);
    }
    if (const auto grade = said.reference.histologyGrade) {
        cells["grade"] = nameOf(*grade);
        cells["reference"] = "histology";
    }
    cells["file"] = ""; // The same row may come again from another folder.
    return jsonText(cells, -1);
}

} // namespace sonograde
