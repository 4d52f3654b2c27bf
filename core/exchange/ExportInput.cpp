#include "core/exchange/ExportInput.h"

#include "core/base/File.h"
#include "core/exchange/Pseudonyms.h"

#include <ranges>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

fs::path resolved(const fs::path &file)
{
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(file, error), error);
}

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
    std::set<std::string> earlier = exportedNames(folder);
    for (const ExportStudy &study : studies) {
        for (const Image &image : study.study.images)
            earlier.erase(exportName(pseudonyms, study, image));
    }
    if (!earlier.empty())
        throw Error(Code::OtherExport, folder, earlier.size());
}

void applyMarks(std::vector<ExportStudy> &studies, const std::set<std::string> &seen,
                const std::vector<std::string> &exclude, const Pseudonyms &pseudonyms)
{
    const fs::path marks =
        pseudonyms.lookupFolder() / "marked"; // They hold for every later export.
    constexpr int markLength = 16;
    std::set<std::string> unmatched(exclude.begin(), exclude.end());
    for (ExportStudy &study : studies) {
        for (std::size_t i = 0; i < study.study.images.size(); ++i) {
            const Image &image = study.study.images[i];
            const std::string name = exportName(pseudonyms, study, image);
            const fs::path marked = marks / pseudonyms.name("mark", image.fingerprint, markLength);
            if (seen.contains(name))
                study.checked.insert(i);
            for (const std::string &mark : exclude) {
                if (asciiLower(fs::path(mark).stem().string()) == asciiLower(name)
                    || resolved(mark) == resolved(image.location.name)) {
                    writeFile(marked, image.location.name + '\n');
                    unmatched.erase(mark);
                }
            }
            if (fs::exists(marked))
                study.textOverScan.insert(i);
        }
    }
    // A slip of the finger must not let the image out.
    requireSetting(unmatched.empty(), "--exclude",
                   "an image's name on a contact sheet, or its path, unlike " + joined(unmatched));
}

ExportStudy exportStudyOf(const StudyLabels &labels)
{
    const Record &record = labels.record;
    ExportStudy study{corrected(record.study, record.marks)};
    for (const ImageLabels &row : labels.rows)
        study.rows[row.image].push_back(static_cast<const Labels &>(row));
    for (const int image : record.marks.textOverScan | std::views::keys)
        study.textOverScan.insert(image);
    return study;
}

} // namespace sonograde
