#include "core/cohort/Manifest.h"

#include "core/base/Names.h"
#include "core/imaging/Limits.h"
#include "core/tables/Csv.h"

#include <QString>

#include <cmath>
#include <map>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// P01 and p01 are one patient: taking them for two would put them on both sides of a split.
std::string folded(const std::string &text)
{
    return QString::fromStdString(text)
        .simplified()
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

std::optional<int> wholeNumber(const Table &table, std::size_t row, std::string_view column,
                               int most, std::string_view expected)
{
    const auto number = table.number(row, column);
    if (number && (*number < 0 || *number > most || *number != std::floor(*number)))
        throw table.badValue(row, column, expected);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

View viewOf(const Table &table, std::size_t row)
{
    const std::string text = table.text(row, "view");
    const auto view = isMissing(text) ? View::Unassigned : named<View>(text);
    if (!view)
        throw table.badValue(row, "view", "a to f, LLL, RLL, LKC or SC");
    return *view;
}

Label labelOf(const Table &table, std::size_t row)
{
    const int line = table.rows()[row].line;
    const std::string reference = table.text(row, "reference");
    if (Table::sameName(reference, "reader-after-model"))
        throw Error(Code::LabelAfterModel, table.file(), line);
    const auto fat = table.number(row, "fat_percent");
    if (fat && (*fat < 0 || *fat > 100))
        throw table.badValue(row, "fat_percent", "from 0 to 100");

    constexpr auto expected = "0 to 3, or none, mild, moderate or severe";
    const std::string text = table.text(row, "grade");
    if (const auto grade = named<Grade>(text))
        return {*grade, fat};
    if (!isMissing(text) && !std::isdigit(static_cast<unsigned char>(text.front())))
        throw table.badValue(row, "grade", expected);
    if (const auto number = wholeNumber(table, row, "grade", gradeCount - 1, expected))
        return {static_cast<Grade>(*number), fat};
    // MRI fat fraction is on another scale, so a percentage of unknown origin gives no grade.
    if (!fat || !Table::sameName(reference, "histology"))
        throw Error(Code::NoLabel, table.file(), line);
    return {gradeOf(*fat, histologyCutoffs), fat};
}

} // namespace

Manifest readManifest(const fs::path &file)
{
    Manifest manifest{readTable(file, "file"), {}};
    const Table &table = manifest.table;
    std::map<std::string, int> patients;
    std::map<std::pair<int, std::string>, int> studies;
    for (std::size_t i = 0; i < table.size(); ++i) {
        std::string name = table.text(i, "file");
        if (name.empty())
            throw table.badValue(i, "file", "the path of an image");
        std::ranges::replace(name, '\\', '/'); // As written on Windows.

        // With no patient named, a row is a case of its own.
        const std::string patient = table.text(i, "patient");
        const std::string acquisition = table.text(i, "acquisition");
        ManifestRow row;
        row.file = file.parent_path() / name;
        row.frame =
            wholeNumber(table, i, "frame", limits::frames, "a frame number, counted from 0");
        row.patient = patients
                          .try_emplace(patient.empty() ? '\n' + std::to_string(i) : folded(patient),
                                       patients.size())
                          .first->second;
        row.study =
            studies.try_emplace({row.patient, folded(table.text(i, "study"))}, studies.size())
                .first->second;
        row.acquisition = isMissing(acquisition) ? name : folded(acquisition);
        row.view = viewOf(table, i);
        manifest.rows.push_back(std::move(row));
    }
    return manifest;
}

std::vector<Label> readLabels(const Manifest &manifest)
{
    const Table &table = manifest.table;
    if (!table.find("patient"))
        throw Error(Code::TableMissingColumn, table.file(), "patient");
    std::vector<Label> labels;
    std::map<int, std::size_t> firstRowOfStudy;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (isMissing(table.text(i, "patient")))
            throw table.badValue(i, "patient", "given, since folds are split by patient");
        labels.push_back(labelOf(table, i));
        const std::size_t first =
            firstRowOfStudy.try_emplace(manifest.rows[i].study, i).first->second;
        if (labels[first].grade != labels[i].grade)
            throw Error(Code::ConflictingLabels, table.file(), table.rows()[first].line,
                        table.rows()[i].line);
    }
    return labels;
}

} // namespace sonograde
