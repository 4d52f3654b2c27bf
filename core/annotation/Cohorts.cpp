#include "core/annotation/Cohorts.h"

#include "core/cohort/Cohort.h"
#include "core/files/Staging.h"
#include "core/library/Consensus.h"
#include "core/library/Copies.h"
#include "core/library/Export.h"
#include "core/library/StudyLabels.h"
#include "core/tables/TableFile.h"

#include <QByteArray>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Another patient's file may since have taken the path of one that was left in place.
void requireLinkHolds(const Record &record, int image)
{
    if (const Location &file = record.study.images[image].location;
        !file.stamp.empty() && stampOf(file) != file.stamp)
        throw Error(Code::LinkBroken, record.id, record.origins[image]);
}

/// Whether the row has the task's label, and nobody has set its image aside.
bool serves(ImageLabels row, const Marks &marks, Purpose purpose)
{
    if (purpose == ModelRole::Gate)
        return row.qualifying.has_value();
    if (row.excluded
        || (!purpose.isBoxed()
            && (row.qualifying == false || marks.corrections.contains(row.image))))
        return false;
    return purpose.grades() ? row.classes[purpose.task].has_value()
                            : row.view != View::Unassigned && row.view <= View::F;
}

std::optional<LabelKind> kindFor(Purpose purpose)
{
    if (purpose.grades())
        return named<LabelKind>(purpose.grades()->annotationKind);
    return purpose == ModelRole::Gate ? LabelKind::Qualifying : LabelKind::View;
}

} // namespace

LibraryCohort cohortOf(const Library &library, const CohortChoice &choice, const Progress &progress)
{
    const Purpose purpose = choice.purpose;
    const std::optional<LabelKind> kind = kindFor(purpose);
    std::vector<Entry> entries = library.list(choice.search);
    std::erase_if(entries, [&](const Entry &entry) {
        return choice.scanner && entry.scanner != *choice.scanner;
    });
    std::ranges::sort(entries, {}, &Entry::id);
    std::array<std::vector<ImageLabels>, 2> rows; // Real, then simulated.
    std::array<int, 2> withoutViews{};
    std::map<std::string, Box> wholeImages; // By file, those that are crops.
    int aided = 0;
    std::size_t zipped = 0; // Left in place inside an archive, where no manifest can name them.
    int disputed = 0;
    for (const Entry &entry : entries) {
        progress.report(Stage::Reading, &entry - entries.data(), entries.size());
        auto [record, own, disputes] = labelsOf(library, entry.id, purpose.task);
        std::erase_if(own,
                      [&](const ImageLabels &row) { return !serves(row, record.marks, purpose); });
        // A biopsy or a final diagnosis settles a dispute.
        if (kind && (!purpose.grades() || own.empty()))
            disputed += static_cast<int>(disputes.count(*kind));
        zipped += std::erase_if(own, [](const Labels &row) { return row.file.empty(); });
        for (ImageLabels &row : own) {
            requireLinkHolds(record, row.image);
            const Image &image = record.study.images[row.image];
            if (row.cropped && !row.box)
                wholeImages[row.file] = inFile({0, 0, image.width, image.height}, image);
        }
        if (own.empty() || (purpose.grades() && own.front().isBy(byReaderAfterModel))) {
            aided += own.empty() ? 0 : 1;
            continue;
        }
        withoutViews.at(entry.simulated) +=
            std::ranges::all_of(own, [](const Labels &row) { return row.view == View::Unassigned; })
                ? 1
                : 0;
        std::ranges::move(own, std::back_inserter(rows.at(entry.simulated)));
    }

    const bool simulated = choice.simulated.value_or(rows[0].empty());
    // Where any image has a box, one without is a whole screen, unless its manifest had no boxes.
    const bool needsBoxes =
        purpose.isBoxed() && std::ranges::any_of(rows.at(simulated), [](const Labels &row) {
            return row.box.has_value();
        });
    std::vector<Labels> chosen;
    for (Labels &row : rows.at(simulated)) {
        if (needsBoxes && !row.box && wholeImages.contains(row.file))
            row.box = wholeImages.at(row.file);
        row.excluded = false;
        if (!needsBoxes || row.box)
            chosen.push_back(std::move(row));
    }

    LibraryCohort cohort{
        writeLabels(chosen, {"file", "patient"}), {}, {}, withoutViews.at(simulated)};
    const Manifest manifest = manifestOf(cohort.table);
    cohort.patients = patientsByClass(manifest, requireLabels(manifest, purpose), purpose);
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
    std::vector<Labels> rows;
    Table history({"file", "kind", "reader", "role", "value", "after_model", "given", "certainty"});
    Copier copier(progress);
    fillNewFolder(folder, [&](const fs::path &staged) {
        for (const Entry &entry : entries) {
            progress.report(Stage::Copying, &entry - entries.data(), entries.size());
            StudyLabels study = labelsOf(library, entry.id);
            const std::vector<std::string> files = exportFiles(study.record, staged, copier);
            for (ImageLabels &row : study.rows) {
                row.file = files.at(row.image);
                rows.push_back(static_cast<const Labels &>(row));
            }
            for (const Annotation &one : annotationsOf(library, entry.id)) {
                history.addRow(
                    {{files.at(std::max(0, one.subject.image)), std::string(nameOf(one.kind)),
                      one.reader, std::string(nameOf(one.role)), one.value,
                      one.afterModel ? "1" : "0", one.given,
                      one.certainty ? std::format("{}", *one.certainty) : ""}});
            }
        }
        writeTable(staged / "manifest.csv", writeLabels(rows, {"file", "patient"}));
        if (history.size() > 0)
            writeTable(staged / historyName, history);
    });
}

} // namespace sonograde
