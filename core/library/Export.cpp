#include "core/library/Export.h"

#include "core/files/Checksum.h"
#include "core/files/Staging.h"
#include "core/imaging/Incomplete.h"
#include "core/library/Case.h"
#include "core/library/Copies.h"
#include "core/tables/TableFile.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

using Cells = std::map<std::string, std::string>;

std::string cellOf(std::optional<double> number)
{
    return number ? std::format("{}", *number) : "";
}

std::string cellOf(std::optional<Grade> grade)
{
    return grade ? std::string(nameOf(*grade)) : "";
}

std::string cellOf(const std::optional<Opinion> &opinion)
{
    return opinion ? cellOf(opinion->grade) : "";
}

std::vector<Cells> liverRows(const Record &record, int image)
{
    const Marks &marks = record.marks;
    const auto excludes = [&](const auto &choice) {
        return choice.first.image == image && choice.second == Choice::Exclude;
    };
    if (marks.corrections.contains(image) || std::ranges::any_of(marks.liverChoices, excludes))
        return {};
    return {{{"view", viewCell(record, image)},
             {"view_after_model", marks.viewsAfterModel.contains({image}) ? "1" : ""}}};
}

/// A study with no box at all may be of crops, and its label must not be lost.
std::vector<Cells> boxRows(const Record &record, int image)
{
    const std::vector<BoxedFrame> frames = boxedFrames(record);
    const bool anyBox =
        std::ranges::any_of(frames, [](const BoxedFrame &each) { return each.box.has_value(); });
    std::vector<Cells> rows;
    for (const BoxedFrame &each : frames) {
        if (std::cmp_not_equal(each.image, image)
            || record.marks.choiceAt({image, each.frame}) == Choice::Exclude)
            continue;
        if (each.box) {
            const Box box = inFile(*each.box, record.study.images[image]);
            rows.push_back({{"frame", std::to_string(each.frame)},
                            {"box_x", std::to_string(box.x)},
                            {"box_y", std::to_string(box.y)},
                            {"box_width", std::to_string(box.width)},
                            {"box_height", std::to_string(box.height)}});
        } else if (!anyBox) {
            rows.emplace_back();
        }
    }
    return rows;
}

Cells summaryOf(const Record &record)
{
    const Marks &marks = record.marks;
    std::vector<std::string> lengths;
    for (const auto &[place, calipers] : marks.calipers) {
        if (marks.excludes(place))
            continue;
        for (const Caliper &caliper : calipers) {
            const Length length = lengthOf(caliper, record.study.images.at(place.image).regions);
            lengths.push_back(
                std::format("{:.1f} {}", length.value, length.millimetres ? "mm" : "px"));
        }
    }
    Cells cells = labelCells(marks, marks.task);
    cells.insert({{"study", std::to_string(record.id)},
                  {"patient", patientKey(record)},
                  {"name", readableName(record.identity.patientName)},
                  {"source", record.source},
                  {"date", record.identity.date},
                  {"scanner", record.scanner},
                  {"task", std::string(nameOf(marks.task))},
                  {"reader_grade", cellOf(marks.opinion())},
                  {"hepatorenal_index", numberCell(marks.hepatorenalIndex())},
                  {"distances", joined(lengths, "; ")},
                  {"conclusion", marks.conclusion},
                  {"note", marks.note},
                  {"state", std::string(nameOf(record.state))}});
    if (const auto &result = record.result) {
        cells.insert({{"status", std::string(nameOf(result->status))},
                      {"score", numberCell(result->score)},
                      {"calibrated", result->calibrated ? "1" : "0"},
                      {"model_grade", cellOf(result->grade)},
                      {"model", result->model},
                      {"model_checksum", result->checksum}});
    }
    return cells;
}

void addRow(Table &table, Cells cells)
{
    Table::Row row;
    for (const std::string &column : table.columns())
        row.cells.push_back(cells[column]);
    table.addRow(std::move(row));
}

/// It is by having no columns for boxes that a manifest says its infants' images are crops.
Table manifestOfRows(const std::vector<Cells> &rows, bool anyInfant)
{
    std::vector<std::string> columns = manifestColumns();
    columns.insert(columns.begin(), "file");
    if (anyInfant
        && std::ranges::none_of(rows, [](const Cells &row) { return row.contains("box_x"); }))
        std::erase_if(columns,
                      [](const std::string &column) { return column.starts_with("box_"); });
    Table manifest(columns);
    for (const Cells &row : rows)
        addRow(manifest, row);
    return manifest;
}

Json marksJson(const Marks &marks)
{
    Json json = Json::object();
    for (const auto &[key, value] : rowsOf(marks)) {
        if (key.second.empty())
            json[key.first] = Json::parse(value);
        else
            json[key.first].push_back(
                {{"at", Json::parse(key.second)}, {"value", Json::parse(value)}});
    }
    return json;
}

} // namespace

const std::vector<std::string> &manifestColumns()
{
    static const std::vector<std::string> columns{
        "patient",      "study",     "frame",           "view",
        "scanner",      "grade",     "fat_percent",     "reference",
        "pdff_percent", "cap",       "biliary_atresia", "box_x",
        "box_y",        "box_width", "box_height",      "view_after_model"};
    return columns;
}

std::string viewCell(const Record &record, int image)
{
    const auto &views = record.marks.views;
    const Place right{image, Place::allFrames, 1};
    const View view = views.contains({image}) ? views.at({image}) : record.study.images[image].view;
    const bool differ = views.contains(right) && views.at(right) != view;
    return view == View::Unassigned || differ ? "" : std::string(nameOf(view));
}

/// A biopsy comes before the reader's grade, and a final diagnosis before their call.
Cells labelCells(const Marks &marks, Task task)
{
    const ReferenceValues &reference = marks.reference;
    const bool liver = task == Task::Liver;
    Cells cells{{"cap", cellOf(reference.cap)}, {"pdff_percent", cellOf(reference.pdffPercent)}};
    if (liver && reference.biopsyGrade()) {
        cells["grade"] = cellOf(reference.biopsyGrade());
        cells["fat_percent"] = cellOf(reference.histologyPercent);
        cells["reference"] = "histology";
    } else if (!liver && reference.biliaryAtresia) {
        cells["biliary_atresia"] = *reference.biliaryAtresia ? "1" : "0";
    } else if (const auto &own = liver ? marks.grade : marks.call) {
        if (liver)
            cells["grade"] = cellOf(own->grade);
        else
            cells["biliary_atresia"] = own->grade == Grade::Positive ? "1" : "0";
        cells["reference"] = own->afterModel ? "reader-after-model" : "reader";
    } else if (liver && reference.pdffPercent) {
        cells["fat_percent"] = cellOf(reference.pdffPercent);
        cells["reference"] = "pdff";
    }
    return cells;
}

std::string patientKey(const Entry &entry)
{
    const Identity &who = entry.identity;
    if (who.studyUid.empty() ? !who.patientId.empty() : !isPlaceholder(who.patientId))
        return who.patientId;
    // Two people of one name are safer in one fold than one person in two.
    if (const std::string name = readableName(who.patientName); !isPlaceholder(name))
        return "name-" + checksum(folded(name)).substr(0, 12);
    return std::format("study-{}-{:x}", entry.id,
                       entry.imported); // Other libraries have that number too.
}

std::vector<ManifestCells> manifestCells(const Record &record)
{
    Cells shared = labelCells(record.marks, record.marks.task);
    shared.insert({{"patient", patientKey(record)}, {"study", std::to_string(record.id)}});
    std::vector<ManifestCells> rows;
    for (int image = 0; image < record.images; ++image) {
        for (Cells cells :
             (record.marks.task == Task::Liver ? liverRows : boxRows)(record, image)) {
            cells.insert(shared.begin(), shared.end());
            cells["scanner"] = record.study.images[image].scanner;
            rows.push_back({image, std::move(cells)});
        }
    }
    return rows;
}

Json jsonOf(const Entry &entry)
{
    Json json{{"id", std::to_string(entry.id)}, {"images", entry.images}};
    json.update(toJson(entry.identity));
    json.update({{"source", entry.source},
                 {"scanner", entry.scanner},
                 {"simulated", entry.simulated},
                 {"state", nameOf(entry.state)},
                 {"result", toJson(entry.result)}});
    return json;
}

std::vector<std::string> exportFiles(const Record &record, const fs::path &folder, Copier &copier)
{
    std::vector<std::string> files;
    for (const Image &image : record.study.images) {
        if (image.location.stamp.empty() && !isSound(image.location.name))
            throw Error(Code::CopyChanged, record.id, record.origins[files.size()]);
        files.push_back(
            std::format("study-{}/{:03}{}", record.id, files.size() + 1, endingOf(image.format)));
        copier.copy(image.location, folder / files.back());
    }
    if (record.study.unreadFiles > 0)
        markIncomplete((folder / files.front()).parent_path());
    return files;
}

void exportStudies(const Library &library, const std::vector<StudyId> &ids, const fs::path &folder,
                   const Progress &progress)
{
    std::vector<Cells> rows;
    bool anyInfant = false;
    Table summary({"study",
                   "patient",
                   "name",
                   "date",
                   "scanner",
                   "task",
                   "status",
                   "score",
                   "calibrated",
                   "model_grade",
                   "model",
                   "model_checksum",
                   "reader_grade",
                   "hepatorenal_index",
                   "distances",
                   "grade",
                   "fat_percent",
                   "reference",
                   "pdff_percent",
                   "cap",
                   "biliary_atresia",
                   "conclusion",
                   "note",
                   "state",
                   "source"});
    Json studies = Json::array();
    Copier copier(progress);
    fillNewFolder(folder, [&](const fs::path &staged) {
        for (const StudyId id : ids) {
            progress.report(Stage::Copying, studies.size(), ids.size());
            const Record record = library.record(id);
            const std::vector<std::string> files = exportFiles(record, staged, copier);
            for (ManifestCells &row : manifestCells(record)) {
                row.cells["file"] = files[row.image];
                rows.push_back(std::move(row.cells));
            }
            anyInfant = anyInfant || record.marks.task == Task::Gallbladder;
            addRow(summary, summaryOf(record));
            Json json = jsonOf(record);
            json.update({{"files", files}, {"marks", marksJson(record.marks)}});
            studies.push_back(std::move(json));
        }
        writeTable(staged / "manifest.csv", manifestOfRows(rows, anyInfant));
        writeTable(staged / "studies.csv", summary);
        writeJson(staged / "studies.json", {{"studies", studies}});
    });
}

} // namespace sonograde
