#include "core/annotation/Cohorts.h"

#include "core/annotation/Consensus.h"
#include "core/cohort/Cohort.h"
#include "core/files/Staging.h"
#include "core/library/Copies.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"

#include <QByteArray>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::array boxColumns{"box_x", "box_y", "box_width", "box_height"};

/// A manifest's row as a JSON object, which keeps its columns in order.
struct Row
{
    int image = 0;
    Json cells;
    /// The whole image, if a manifest without boxes said that it is a crop.
    std::optional<Box> crop;

    std::string operator[](const char *column) const { return cells.value(column, ""); }
};

void setBox(Json &cells, const Box &box)
{
    const std::array values{box.x, box.y, box.width, box.height};
    for (std::size_t i = 0; i < values.size(); ++i)
        cells[boxColumns.at(i)] = std::to_string(values.at(i));
}

/// Empties the cells that the import turned into marks, so that those alone speak for them.
Json withoutMarks(Json cells, const ReferenceValues &now)
{
    const std::string source = cells.value("reference", "");
    std::vector<const char *> taken{"cap", "pdff_percent", "biliary_atresia", "excluded"};
    taken.insert(taken.end(), boxColumns.begin(), boxColumns.end());
    if (source == "histology") {
        // No mark holds a percentage that lies outside its own grade.
        const auto grade = named<Grade>(cells.value("grade", ""));
        const bool unmarked =
            grade && grade == now.histologyGrade && !now.histologyPercent
            && gradeOf(QByteArray::fromStdString(cells.value("fat_percent", "")).toDouble(),
                       histologyCutoffs)
                   != grade;
        taken.insert(taken.end(), {"grade", "reference", unmarked ? "grade" : "fat_percent"});
    } else if (Table::sameName(source, "pdff")) {
        taken.push_back("fat_percent");
    }
    for (const char *column : taken) {
        if (cells.contains(column))
            cells[column] = "";
    }
    return cells;
}

/// One study's rows, with everything that is known of it laid over what was imported.
class StudyRows
{
public:
    StudyRows(const Library &library, StudyId id)
        : record(library.record(id)), m_imported(manifestRowsOf(library, id))
    {
        for (const Annotation &one : annotationsOf(library, id))
            m_histories[{one.kind, one.subject.image}].push_back(one);
    }

    std::vector<Row> rows(Task task)
    {
        std::vector<Row> all;
        for (int image = 0; image < record.images; ++image) {
            const Image &own = record.study.images[image];
            for (Json &cells : framesOf(image)) {
                cells["file"] = own.location.archive.empty() ? own.location.name : "";
                for (const auto &[column, value] :
                     {std::pair("patient", patientKey(record)),
                      {"study", std::to_string(record.id)},
                      {"scanner", own.scanner},
                      {"view",
                       own.view == View::Unassigned ? "" : std::string(nameOf(own.view))}}) {
                    if (cells.value(column, "").empty())
                        cells[column] = value;
                }
                labelStudy(cells, task);
                labelImage(cells, image);
                const auto excludes = [&](const auto &choice) {
                    return choice.first.image == image && choice.second == Choice::Exclude;
                };
                if (std::ranges::any_of(task == Task::Gallbladder ? record.marks.boxChoices
                                                                  : record.marks.liverChoices,
                                        excludes))
                    cells["excluded"] = "1";
                const bool cropped = m_imported.contains(image) && !cells.contains("box_x");
                all.push_back({image, std::move(cells),
                               cropped ? std::optional(inFile({0, 0, own.width, own.height}, own))
                                       : std::nullopt});
            }
        }
        return all;
    }

    Consensus agreed(LabelKind kind, int image) { return consensusOf(m_histories[{kind, image}]); }

    const Record record;

private:
    /// A row for each frame that a manifest named or that has a box, or else one for the image.
    std::vector<Json> framesOf(int image)
    {
        std::vector<Json> frames;
        for (auto [row, end] = m_imported.equal_range(image); row != end; ++row)
            frames.push_back(withoutMarks(Json::parse(row->second), record.marks.reference));
        const Image &own = record.study.images[image];
        std::map<int, Box> boxes;
        if (const auto drawn = FrameBox::of(agreed(LabelKind::Box, image).value))
            boxes[drawn->frame] = drawn->box;
        for (const auto &[place, box] : record.marks.boxes) {
            if (place.image == image && box && agreed(LabelKind::Box, image).value != "none")
                boxes.try_emplace(place.frame, *box);
        }
        if (boxes.empty() && frames.empty() && own.box
            && !record.marks.boxes.contains({image, own.frames / 2}))
            boxes[own.frames / 2] = *own.box;
        for (const auto &[frame, box] : boxes) {
            const std::string number = own.frames > 1 ? std::to_string(frame) : "";
            auto row = std::ranges::find_if(frames, [&](const Json &cells) {
                return number.empty() || cells.value("frame", number) == number
                       || cells.value("frame", "").empty();
            });
            Json &cells =
                row == frames.end()
                    ? frames.emplace_back(frames.empty() ? Json::object() : Json(frames.front()))
                    : *row;
            if (!number.empty())
                cells["frame"] = number;
            setBox(cells, inFile(box, own));
        }
        return frames.empty() ? std::vector<Json>(1, Json::object()) : frames;
    }

    void labelStudy(Json &cells, Task task)
    {
        const bool liver = task != Task::Gallbladder;
        const char *column = liver ? "grade" : "biliary_atresia";
        const bool imported = !cells.value(column, "").empty();
        Marks marks = record.marks;
        const Consensus readers =
            agreed(liver ? LabelKind::Grade : LabelKind::Diagnosis, Subject::wholeStudy);
        auto &opinion = liver ? marks.grade : marks.call;
        if (const auto grade = named<Grade>(readers.value);
            grade && (!readers.afterModel || !opinion || opinion->afterModel))
            opinion = {*grade, readers.afterModel};
        else if (readers.disputed)
            opinion.reset();
        if (readers.disputed)
            cells[column] = "";
        if (!liver && marks.reference.biliaryAtresia
            && asciiLower(cells.value("reference", "")).starts_with("reader"))
            cells["reference"] = ""; // The final diagnosis has taken the place of that call.
        for (const auto &[name, value] : labelCells(marks, liver ? Task::Liver : task)) {
            // An imported label keeps what its manifest said of its source, even if that was
            // nothing.
            const bool restated = imported && name == "reference" && value == "reader"
                                  && cells.value(name, "") != "reader-after-model";
            if (!value.empty() && !restated)
                cells[name] = value;
        }
    }

    void labelImage(Json &cells, int image)
    {
        const Consensus qualifying = agreed(LabelKind::Qualifying, image);
        if (!qualifying.value.empty() || qualifying.disputed) {
            cells["qualifying"] =
                qualifying.disputed ? "" : std::to_string(qualifying.value == "yes" ? 1 : 0);
            cells["qualifying_after_model"] = std::to_string(qualifying.afterModel ? 1 : 0);
        }
        const Consensus view = agreed(LabelKind::View, image);
        if (!view.value.empty() || view.disputed) {
            cells["view"] = named<View>(view.value) ? view.value : "";
            cells["view_after_model"] = std::to_string(view.afterModel ? 1 : 0);
        } else if (record.marks.views.contains({image})) {
            cells["view"] = viewCell(record, image);
            if (record.marks.viewsAfterModel.contains({image}))
                cells["view_after_model"] = "1";
        }
    }

    std::multimap<int, std::string> m_imported;
    std::map<std::pair<LabelKind, int>, std::vector<Annotation>> m_histories;
};

Table tableOf(const std::vector<Json> &rows)
{
    Json columns{{"file", ""}, {"patient", ""}};
    for (const Json &row : rows)
        columns.update(row);
    std::vector<std::string> names;
    for (const auto &column : columns.items())
        names.push_back(column.key());
    Table table(names);
    for (const Json &row : rows) {
        Table::Row cells{{}, static_cast<int>(table.size()) + 2};
        std::ranges::transform(names, std::back_inserter(cells.cells),
                               [&](const std::string &name) { return row.value(name, ""); });
        table.addRow(std::move(cells));
    }
    return table;
}

/// Another patient's file may since have taken the path of one that was left in place.
void requireLinkHolds(const Record &record, int image)
{
    if (const Location &file = record.study.images[image].location;
        !file.stamp.empty() && stampOf(file) != file.stamp)
        throw Error(Code::LinkBroken, record.id, record.origins[image]);
}

/// Whether the row has the task's label, and nobody has set its image aside.
bool serves(const Row &row, const Marks &marks, Task task)
{
    if (task == Task::Qualifying)
        return !isMissing(row["qualifying"]);
    if (task == Task::Gallbladder)
        return !isMissing(row["biliary_atresia"]) && row["excluded"].empty();
    if (row["qualifying"] == "0" || marks.corrections.contains(row.image)
        || !row["excluded"].empty())
        return false;
    const View view = named<View>(row["view"]).value_or(View::Unassigned);
    return task == Task::Liver ? !isMissing(row["grade"])
                               : view != View::Unassigned && view <= View::F;
}

} // namespace

LibraryCohort cohortOf(const Library &library, const CohortChoice &choice, const Progress &progress)
{
    constexpr std::array kinds{LabelKind::Grade, LabelKind::Diagnosis, LabelKind::Qualifying,
                               LabelKind::View};
    const LabelKind kind = kinds.at(static_cast<std::size_t>(choice.task));
    std::vector<Entry> entries = library.list(choice.search);
    std::erase_if(entries, [&](const Entry &entry) {
        return choice.scanner && entry.scanner != *choice.scanner;
    });
    std::ranges::sort(entries, {}, &Entry::id);
    std::array<std::vector<Row>, 2> rows; // Real, then simulated.
    std::array<int, 2> withoutViews{};
    int aided = 0;
    std::size_t zipped = 0; // Left in place inside an archive, where no manifest can name them.
    int disputed = 0;
    for (const Entry &entry : entries) {
        progress.report(Stage::Reading, &entry - entries.data(), entries.size());
        StudyRows study(library, entry.id);
        std::vector<Row> own = study.rows(choice.task);
        std::erase_if(
            own, [&](const Row &row) { return !serves(row, study.record.marks, choice.task); });
        for (int image = Subject::wholeStudy; image < entry.images; ++image) {
            // A biopsy or a final diagnosis settles a dispute.
            disputed +=
                study.agreed(kind, image).disputed && (!isOfStudy(kind) || own.empty()) ? 1 : 0;
        }
        zipped += std::erase_if(own, [](const Row &row) { return row["file"].empty(); });
        for (const Row &row : own)
            requireLinkHolds(study.record, row.image);
        if (own.empty() || (isOfStudy(kind) && own.front()["reference"] == "reader-after-model")) {
            aided += own.empty() ? 0 : 1;
            continue;
        }
        withoutViews.at(entry.simulated) +=
            std::ranges::all_of(own, [](const Row &row) { return row["view"].empty(); }) ? 1 : 0;
        std::ranges::move(own, std::back_inserter(rows.at(entry.simulated)));
    }

    const bool simulated = choice.simulated.value_or(rows[0].empty());
    // Where any image has a box, one without is a whole screen, unless its manifest had no boxes.
    const auto boxed = [](const Row &row) { return !row["box_x"].empty(); };
    const bool needsBoxes =
        choice.task == Task::Gallbladder && std::ranges::any_of(rows.at(simulated), boxed);
    std::vector<Json> chosen;
    for (Row &row : rows.at(simulated)) {
        if (needsBoxes && row.crop)
            setBox(row.cells, *row.crop);
        row.cells.erase("excluded");
        if (!needsBoxes || boxed(row))
            chosen.push_back(std::move(row.cells));
    }
    LibraryCohort cohort{tableOf(chosen), {}, {}, withoutViews.at(simulated)};
    const Manifest manifest = manifestOf(cohort.table);
    cohort.patients = patientsByClass(manifest, readLabels(manifest, choice.task), choice.task);
    if (const std::size_t unboxed = rows.at(simulated).size() - chosen.size())
        cohort.notes.push_back(because(Code::RowsLeftOut, "box_x", unboxed));
    if (zipped > 0)
        cohort.notes.push_back(because(Code::RowsLeftOut, "file", zipped));
    if (aided > 0)
        cohort.notes.push_back(because(Code::AidedLeftOut, aided));
    if (disputed > 0)
        cohort.notes.push_back(because(Code::DisputedLeftOut, disputed));
    return cohort;
}

void exportLabels(const Library &library, const Search &search, const fs::path &folder,
                  const Progress &progress)
{
    std::vector<Entry> entries = library.list(search);
    std::ranges::sort(entries, {}, &Entry::id);
    std::vector<Json> rows;
    Table history({"file", "kind", "reader", "role", "value", "after_model", "given", "certainty"});
    Copier copier(progress);
    fillNewFolder(folder, [&](const fs::path &staged) {
        for (const Entry &entry : entries) {
            progress.report(Stage::Copying, &entry - entries.data(), entries.size());
            StudyRows study(library, entry.id);
            const std::vector<std::string> files = exportFiles(study.record, staged, copier);
            // An infant's diagnosis goes out even if the study was never given that task.
            const bool infant =
                study.record.marks.task == Task::Gallbladder
                || study.record.marks.reference.biliaryAtresia
                || !study.agreed(LabelKind::Diagnosis, Subject::wholeStudy).value.empty();
            for (Row &row : study.rows(infant ? Task::Gallbladder : Task::Liver)) {
                row.cells["file"] = files.at(row.image);
                rows.push_back(std::move(row.cells));
            }
            for (const Annotation &one : annotationsOf(library, entry.id)) {
                history.addRow(
                    {{files.at(std::max(0, one.subject.image)), std::string(nameOf(one.kind)),
                      one.reader, std::string(nameOf(one.role)), one.value,
                      one.afterModel ? "1" : "0", one.given,
                      one.certainty ? std::format("{}", *one.certainty) : ""}});
            }
        }
        writeTable(staged / "manifest.csv", tableOf(rows));
        if (history.size() > 0)
            writeTable(staged / historyName, history);
    });
}

} // namespace sonograde
