#include "core/library/Export.h"

#include "core/files/Staging.h"
#include "core/imaging/Incomplete.h"
#include "core/library/Case.h"
#include "core/library/Copies.h"
#include "core/library/StudyLabels.h"
#include "core/tables/TableFile.h"

#include <QStringList>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

// Scripts rely on these columns, so they are written even when they are empty. Others follow them.
constexpr auto manifestColumns =
    "file,patient,study,frame,view,scanner,grade,fat_percent,reference,pdff_percent,cap,biliary_"
    "atresia,box_x,box_y,box_width,box_height,view_after_model";
constexpr auto studyColumns =
    "study,patient,name,date,scanner,task,status,score,calibrated,model_grade,model,model_checksum,"
    "reader_grade,hepatorenal_index,distances,grade,fat_percent,reference,pdff_percent,cap,biliary_"
    "atresia,conclusion,note,state,source";

std::vector<std::string> textsOf(const QStringList &words)
{
    std::vector<std::string> texts;
    std::ranges::transform(words, std::back_inserter(texts), &QString::toStdString);
    return texts;
}

std::string cellOf(std::optional<Grade> grade)
{
    return grade ? std::string(nameOf(*grade)) : "";
}

/// A study that this release has not scored has only the reader's regions.
std::optional<double> indexOf(const Record &record)
{
    if (record.result && !record.result->models.empty())
        return record.result->index;
    const auto own = indexOver(readersIndices(record.marks, {}), true);
    return own ? std::optional(own->median) : std::nullopt;
}

/// The study's row of studies.csv: its label, and what else is known as further columns.
Labels summaryOf(const StudyLabels &study)
{
    const Record &record = study.record;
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
    const Labels &first = study.rows.front();
    Labels row{.patient = patientKey(record),
               .study = std::to_string(record.id),
               .scanner = record.scanner,
               .classes = first.classes,
               .reference = first.reference,
               .fatPercent = first.fatPercent,
               .pdffPercent = first.pdffPercent,
               .cap = first.cap};
    row.others = {{"name", readableName(record.identity.patientName)},
                  {"source", record.source},
                  {"date", record.identity.date},
                  {"task", std::string(nameOf(marks.task))},
                  {"reader_grade", marks.opinion() ? cellOf(marks.opinion()->grade) : ""},
                  {"hepatorenal_index", numberCell(indexOf(record))},
                  {"distances", joined(lengths, "; ")},
                  {"conclusion", marks.conclusion},
                  {"note", marks.note},
                  {"state", std::string(nameOf(record.state))}};
    if (const auto &result = record.result) {
        row.others.insert(row.others.end(), {{"status", std::string(nameOf(result->status))},
                                             {"score", numberCell(result->score)},
                                             {"calibrated", result->calibrated ? "1" : "0"},
                                             {"model_grade", cellOf(result->grade)},
                                             {"model_candidates", joined(result->candidates, "|")},
                                             {"signs", numberCell(result->signs)},
                                             {"model", result->model},
                                             {"model_checksum", result->checksum}});
    }
    return row;
}

/// A program that knows no `excluded` column must not take up what a reader set aside, and no
/// column can say that a beam was corrected, so those have no row. Nor has an image that was left
/// unboxed.
std::vector<Labels> manifestRows(const StudyLabels &study, const std::vector<std::string> &files)
{
    const Record &record = study.record;
    const bool anyBox =
        std::ranges::any_of(study.rows, [](const Labels &row) { return row.box.has_value(); });
    std::vector<Labels> rows;
    for (const ImageLabels &own : study.rows) {
        if (own.excluded || (anyBox ? !own.box : record.marks.corrections.contains(own.image)))
            continue;
        Labels &row = rows.emplace_back(static_cast<const Labels &>(own));
        row.file = files.at(own.image);
        row.patient = patientKey(record);
        row.study = std::to_string(record.id);
        row.frame = row.box ? row.frame.value_or(0) : row.frame;
        row.spellings.clear();
    }
    return rows;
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
    std::vector<Labels> rows;
    std::vector<Labels> summaries;
    bool anyBoxed = false;
    Json studies = Json::array();
    Copier copier(progress);
    fillNewFolder(folder, [&](const fs::path &staged) {
        for (const StudyId id : ids) {
            progress.report(Stage::Copying, studies.size(), ids.size());
            const StudyLabels study = labelsOf(library, id);
            const Record &record = study.record;
            const std::vector<std::string> files = exportFiles(record, staged, copier);
            std::ranges::move(manifestRows(study, files), std::back_inserter(rows));
            summaries.push_back(summaryOf(study));
            anyBoxed = anyBoxed || clinical(record.marks.task).boxed;
            Json json = jsonOf(record);
            json.update({{"files", files}, {"marks", marksJson(record.marks)}});
            studies.push_back(std::move(json));
        }
        QStringList columns = QString(manifestColumns).split(',');
        // It is by having no columns for boxes that a manifest says that its images are crops.
        if (anyBoxed
            && std::ranges::none_of(rows, [](const Labels &row) { return row.box.has_value(); }))
            columns.removeIf([](const QString &column) { return column.startsWith("box_"); });
        writeTable(staged / "manifest.csv", writeLabels(rows, textsOf(columns)));
        writeTable(staged / "studies.csv",
                   writeLabels(summaries, textsOf(QString(studyColumns).split(','))));
        writeJson(staged / "studies.json", {{"studies", studies}});
    });
}

} // namespace sonograde
