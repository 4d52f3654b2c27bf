#include "core/cohort/Manifest.h"

#include "core/base/Names.h"
#include "core/imaging/Limits.h"
#include "core/tables/TableFile.h"

#include <cmath>
#include <map>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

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
        throw table.badValue(row, "view", TEXT("Cause", "a to f, LLL, RLL, LKC or SC"));
    return *view;
}

std::optional<Box> boxOf(const Table &table, std::size_t row)
{
    constexpr std::array columns{"box_x", "box_y", "box_width", "box_height"};
    constexpr int farthest = 100'000;
    if (std::ranges::all_of(columns,
                            [&](const char *name) { return isMissing(table.text(row, name)); }))
        return std::nullopt;
    std::vector<int> numbers;
    for (const char *column : columns) {
        const auto number = table.number(row, column);
        // A side under one pixel is a share of the image, as some labelling tools write it.
        if (!number || std::abs(*number) > farthest || (numbers.size() >= 2 && *number <= 1))
            throw table.badValue(row, column, TEXT("Cause", "a number of pixels"));
        numbers.push_back(static_cast<int>(std::lround(*number)));
    }
    return Box{numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::optional<Label> steatosisOf(const Table &table, std::size_t row)
{
    const auto fat = table.number(row, "fat_percent");
    if (fat && (*fat < 0 || *fat > 100))
        throw table.badValue(row, "fat_percent", TEXT("Cause", "from 0 to 100"));

    constexpr auto expected = "0 to 3, or none, mild, moderate or severe";
    const std::string text = table.text(row, "grade");
    std::optional<int> grade;
    if (const auto word = named<Grade>(text); word && *word <= Grade::Severe)
        grade = static_cast<int>(*word);
    else if (!isMissing(text) && !std::isdigit(static_cast<unsigned char>(text.front())))
        throw table.badValue(row, "grade", expected);
    else
        grade = wholeNumber(table, row, "grade", gradeCount - 1, expected);

    // MRI fat fraction is on another scale, so a percentage of unknown origin gives no grade.
    if (!fat || !Table::sameName(table.text(row, "reference"), "histology"))
        return grade ? std::optional(Label{*grade, fat}) : std::nullopt;
    // Pathologists draw the boundaries differently, but not by a whole grade. Up to 1 may be a
    // fraction.
    const auto ofFat = static_cast<int>(gradeOf(*fat, histologyCutoffs));
    if (grade && std::abs(*grade - ofFat) > 1 && (*fat == 0 || *fat > 1))
        throw table.badValue(row, "grade",
                             TEXT("Cause", "within one grade of what its fat_percent gives"));
    return Label{grade.value_or(ofFat), fat};
}

const char *columnOf(Task task)
{
    constexpr std::array columns{"grade", "biliary_atresia", "qualifying", "view"};
    return columns.at(static_cast<std::size_t>(task));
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
    Table table = readTable(file, "file");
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
        std::string name = table.text(i, "file");
        std::ranges::replace(name, '\\', '/'); // As written on Windows.

        // With no patient named, a row is a case of its own.
        const std::string own = '\n' + std::to_string(i);
        const std::string patient = table.text(i, "patient");
        const std::string acquisition = table.text(i, "acquisition");
        ManifestRow row;
        row.file = table.file().parent_path() / name;
        row.frame = wholeNumber(table, i, "frame", limits::frames,
                                TEXT("Cause", "a frame number, counted from 0"));
        row.patient =
            patients.try_emplace(isMissing(patient) ? own : folded(patient), patients.size())
                .first->second;
        row.study =
            studies.try_emplace({row.patient, folded(table.text(i, "study"))}, studies.size())
                .first->second;
        if (isMissing(acquisition))
            row.acquisition = name.empty() ? own : name;
        else
            row.acquisition = folded(acquisition);
        row.view = viewOf(table, i);
        row.box = boxOf(table, i);
        manifest.rows.push_back(std::move(row));
    }
    return manifest;
}

std::optional<Label> labelOf(const Table &table, std::size_t row, Task task)
{
    if (task <= Task::Gallbladder
        && Table::sameName(table.text(row, "reference"), "reader-after-model"))
        throw Error(Code::LabelAfterModel, table.file(), table.rows()[row].line);
    if (task == Task::Liver)
        return steatosisOf(table, row);
    table.require(columnOf(task));
    if (task != Task::Viewpoint) {
        const std::optional<bool> yes = table.flag(row, columnOf(task));
        return yes ? std::optional(Label{*yes ? 1 : 0, {}}) : std::nullopt;
    }
    const View view = viewOf(table, row);
    if (view == View::Unassigned || view > View::F)
        return std::nullopt;
    return Label{static_cast<int>(view) - static_cast<int>(View::A), {}};
}

std::set<int> aidedPatients(const Manifest &manifest, Task task)
{
    const std::string column = std::string(columnOf(task)) + "_after_model";
    std::set<int> patients;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        if (manifest.table.flag(row, column).value_or(false))
            patients.insert(manifest.rows[row].patient);
    }
    return patients;
}

std::vector<Label> readLabels(const Manifest &manifest, Task task)
{
    const Table &table = manifest.table;
    table.require("patient");
    std::vector<Label> labels;
    std::map<int, std::size_t> firstRow;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (isMissing(table.text(i, "patient")))
            throw table.badValue(i, "patient",
                                 TEXT("Cause", "given, since folds are split by patient"));
        const std::optional<Label> label = labelOf(table, i, task);
        if (!label && task == Task::Liver && !isMissing(table.text(i, "fat_percent"))
            && !isMissing(table.text(i, "reference"))
            && !Table::sameName(table.text(i, "reference"), "pdff"))
            throw table.badValue(i, "reference",
                                 TEXT("Cause", "histology, unless there is a grade"));
        if (!label && task == Task::Liver)
            throw Error(Code::NoLabel, table.file(), table.rows()[i].line);
        if (!label)
            throw table.badValue(i, columnOf(task),
                                 task == Task::Viewpoint ? TEXT("Cause", "a to f")
                                                         : TEXT("Cause", "yes or no"));
        labels.push_back(*label);

        const ManifestRow &row = manifest.rows[i];
        const std::size_t first =
            firstRow.try_emplace(task == Task::Liver ? row.study : row.patient, i).first->second;
        if (task <= Task::Gallbladder && labels[first].value != label->value)
            throw Error(Code::ConflictingLabels, table.file(), table.rows()[first].line,
                        table.rows()[i].line);
    }
    return labels;
}

} // namespace sonograde
