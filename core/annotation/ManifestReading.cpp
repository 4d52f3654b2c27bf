#include "core/annotation/ManifestReading.h"

#include "core/base/File.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

Said readRow(const Manifest &manifest, const Table &blind, std::size_t row)
{
    const Table &table = manifest.table;
    const auto source = [&](const char *name) {
        return Table::sameName(table.text(row, "reference"), name);
    };
    const bool byReader = source("reader") || source("reader-after-model");
    const std::string reader = table.text(row, "reader");
    Said said;
    const auto label = [&](LabelKind kind, std::string_view value, bool afterModel) {
        said.labels.push_back({{},
                               kind,
                               isMissing(reader) ? unnamedReader : reader,
                               Role::Reader,
                               std::string(value),
                               afterModel});
    };
    if (!byReader && !source("histology") && !source("pdff")
        && !isMissing(table.text(row, "reference"))
        && !(isMissing(table.text(row, "grade")) && isMissing(table.text(row, "fat_percent"))))
        throw table.badValue(row, "reference",
                             TEXT("Cause", "histology, pdff, reader or reader-after-model"));
    said.reference.cap = table.number(row, "cap");
    said.reference.pdffPercent = table.number(row, source("pdff") ? "fat_percent" : "pdff_percent");
    if (const auto grade = labelOf(blind, row, Task::Liver); grade && source("histology")) {
        said.reference.histologyGrade = static_cast<Grade>(grade->value);
        // Pathologists draw the boundaries differently, and the grade is what they reported.
        if (grade->fatPercent
            && gradeOf(*grade->fatPercent, histologyCutoffs) == said.reference.histologyGrade)
            said.reference.histologyPercent = grade->fatPercent;
    } else if (grade) {
        label(LabelKind::Grade, nameOf(static_cast<Grade>(grade->value)),
              source("reader-after-model"));
    }
    if (const auto disease = table.flag(row, "biliary_atresia"); disease && byReader)
        label(LabelKind::Diagnosis, nameOf(*disease ? Grade::Positive : Grade::Negative),
              source("reader-after-model"));
    else
        said.reference.biliaryAtresia = disease;
    if (const auto qualifies = table.flag(row, "qualifying"))
        label(LabelKind::Qualifying, *qualifies ? "yes" : "no:other",
              table.flag(row, "qualifying_after_model").value_or(false));
    return said;
}

} // namespace

void Agreement::add(const std::string &study, std::size_t row, const Said &said)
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

std::vector<Said> readRows(const Manifest &manifest)
{
    // Here such a grade is kept, with its flag. It is training that refuses it.
    Table blind = manifest.table;
    std::vector<std::string> sources(blind.size());
    for (std::size_t row = 0; row < blind.size(); ++row)
        sources[row] =
            Table::sameName(blind.text(row, "reference"), "histology") ? "histology" : "";
    blind.setColumn("reference", sources);

    std::vector<Said> all;
    for (std::size_t row = 0; row < blind.size(); ++row) {
        all.push_back(readRow(manifest, blind, row));
        blind.flag(row, "excluded");
    }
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

std::string cellsOf(const Table &table, std::size_t row, const Said &said)
{
    std::vector<std::string> usual = manifestColumns();
    usual.insert(usual.end(),
                 {"file", "acquisition", "qualifying", "qualifying_after_model", "excluded"});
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
