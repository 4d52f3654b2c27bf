#include "core/exchange/ExportInput.h"

#include "core/base/File.h"
#include "core/exchange/Pseudonyms.h"
#include "core/files/Staging.h"

#include <ranges>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// A source that we do not know is free text, which cannot be exported, and its label would then
/// mislead.
Labels checkedLabels(const Table &table, std::size_t row)
{
    Labels labels = readLabels(table, row);
    if (!isMissing(labels.reference) && !labels.hasKnownReference())
        throw table.badValue(row, "reference",
                             TEXT("Cause", "histology, pdff, reader or reader-after-model"));
    return labels;
}

} // namespace

std::vector<ExportStudy> exportStudiesOf(std::vector<Description> files, const Manifest &manifest,
                                         Pictures pictures, std::vector<Skipped> &skipped)
{
    const Table &table = manifest.table;
    std::map<fs::path, std::vector<std::size_t>> rowsOf;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row)
        rowsOf[resolved(manifest.rows[row].file)].push_back(row);
    const auto rowsFor = [&](const Image &image) { return rowsOf[resolved(image.location.name)]; };

    // By the manifest's first row of each study. Unlisted files come last, together.
    std::map<int, std::size_t> firstRow;
    std::map<std::size_t, std::vector<Description>> groups;
    for (Description &file : files) {
        const std::vector<std::size_t> rows = rowsFor(file.image);
        for (const std::size_t row : rows) {
            if (folded(table.text(row, "patient")) != folded(table.text(rows.front(), "patient")))
                throw Error(Code::ConflictingValues, table.file(), table.rows()[rows.front()].line,
                            table.rows()[row].line, "patient");
        }
        const bool named = !rows.empty() && !isMissing(table.text(rows.front(), "patient"));
        groups[named ? firstRow.try_emplace(manifest.rows[rows.front()].study, rows.front())
                           .first->second
                     : table.size()]
            .push_back(std::move(file));
    }
    std::vector<ExportStudy> studies;
    for (auto &[first, group] : groups) {
        Import import = groupIntoStudies(std::move(group), pictures);
        std::ranges::copy(import.skipped, std::back_inserter(skipped));
        for (Study &study : import.studies) {
            ExportStudy &own = studies.emplace_back(std::move(study));
            for (std::size_t i = 0; i < own.study.images.size(); ++i) {
                for (const std::size_t row : rowsFor(own.study.images[i]))
                    own.rows[i].push_back(checkedLabels(table, row));
            }
            if (first < table.size()) {
                own.study.unreadFiles = std::max(
                    own.study.unreadFiles,
                    static_cast<int>(std::ranges::count_if(import.skipped, &Skipped::unreadable)));
                own.patient = table.text(first, "patient");
                own.visit = table.text(first, "study");
            }
        }
    }
    tellNamesakesApart(studies);
    return studies;
}

void requireSameImages(const std::vector<ExportStudy> &studies, const fs::path &folder,
                       const Pseudonyms &pseudonyms)
{
    const std::vector<std::string> shown = exportListOf(folder).shown;
    std::set<std::string> earlier(shown.begin(), shown.end());
    for (const ExportStudy &study : studies) {
        for (const Image &image : study.study.images)
            earlier.erase(exportName(pseudonyms, study, image));
    }
    if (!earlier.empty())
        throw Error(Code::OtherExport, folder, earlier.size());
}

ExportStudy exportStudyOf(const StudyLabels &labels)
{
    const Record &record = labels.record;
    ExportStudy study{corrected(record.study, record.marks)};
    for (const ImageLabels &row : labels.rows)
        study.rows[row.image].push_back(static_cast<const Labels &>(row));
    for (const int image : record.marks.textOverScan | std::views::keys)
        study.checks[image].excluded = true;
    for (const auto &[image, areas] : record.marks.blanks)
        study.checks[image].blanks = areas;
    return study;
}

} // namespace sonograde
