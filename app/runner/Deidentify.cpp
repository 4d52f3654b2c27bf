#include "app/runner/Exchange.h"
#include "app/runner/Files.h"
#include "core/base/File.h"
#include "core/cohort/Manifest.h"
#include "core/exchange/Export.h"
#include "core/exchange/Pseudonyms.h"
#include "core/files/Staging.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

fs::path resolved(const fs::path &file)
{
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(file, error), error);
}

/// A row's cells, with its numbers written one way.
Labels labelsOf(const Table &table, std::size_t row)
{
    Labels labels{{"acquisition", table.text(row, "acquisition")}};
    for (const std::string_view column : labelColumns()) {
        std::string cell = table.text(row, column);
        if (isMissing(cell) && !isLabel(column, cell))
            continue;
        if (!isLabel(column, cell) && std::isdigit(static_cast<unsigned char>(cell.front())))
            cell = std::format("{}", table.number(row, column).value());
        if (!isLabel(column, cell))
            throw table.badValue(row, column, "one of the values that docs/commands.md lists");
        labels[std::string(column)] = cell;
    }
    std::erase_if(labels, [](const auto &cell) {
        return cell.first == "acquisition" && isMissing(cell.second);
    });
    return labels;
}

/// The manifest, where it lists an image, says whose it is and of which study.
std::vector<ExportStudy> withManifest(std::vector<Description> files, const Manifest &manifest,
                                      const DeidentifyOptions &options,
                                      std::vector<Skipped> &skipped)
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
        Import import =
            groupIntoStudies(std::move(group), options.each ? Pictures::Each : Pictures::ByFolder);
        std::ranges::copy(import.skipped, std::back_inserter(skipped));
        for (Study &study : import.studies) {
            ExportStudy &own = studies.emplace_back(std::move(study));
            for (std::size_t i = 0; i < own.study.images.size(); ++i) {
                for (const std::size_t row : rowsFor(own.study.images[i]))
                    own.rows[i].push_back(labelsOf(table, row));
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

std::vector<ExportStudy> gather(const DeidentifyOptions &options, Decoder &decoder,
                                const Progress &progress, std::vector<Skipped> &skipped)
{
    const Manifest manifest =
        options.manifest.empty() ? Manifest{Table({}), {}} : openManifest(options.manifest);
    InputOptions input{options.paths};
    std::set<fs::path> listed;
    for (const ManifestRow &row : manifest.rows) {
        if (options.paths.empty() && listed.insert(resolved(row.file)).second)
            input.paths.push_back(row.file);
    }
    std::vector<Description> files = describeInput(input, decoder, progress);
    // An earlier export inside the input is not more input.
    std::erase_if(files, [&](const Description &file) {
        return liesWithin(file.image.location.name, options.out);
    });
    requireSetting(!files.empty() || entriesOf(options.out).empty(), "--out",
                   "another folder than the input");
    for (Description &file : files) {
        constexpr std::array others{Code::Report, Code::OtherModality, Code::OtherFile,
                                    Code::OwnResult};
        if (file.skipped && std::ranges::count(others, file.skipped->code))
            file.skipped = because(Code::CannotBeCleaned, file.image.location.name);
    }
    return withManifest(std::move(files), manifest, options, skipped);
}

/// `--checked` replaces an export, so without `--force` it must be given all of that export's
/// images.
void requireSameImages(const std::vector<ExportStudy> &studies, const DeidentifyOptions &options,
                       const Pseudonyms &pseudonyms)
{
    std::set<std::string> earlier = exportedNames(options.out);
    for (const ExportStudy &study : studies) {
        for (const Image &image : study.study.images)
            earlier.erase(exportName(pseudonyms, study, image));
    }
    if (!earlier.empty())
        throw Error(Code::OtherExport, options.out, earlier.size());
}

void applyMarks(std::vector<ExportStudy> &studies, const DeidentifyOptions &options,
                const Pseudonyms &pseudonyms)
{
    const std::set<std::string> seen =
        options.checked ? exportedNames(options.out) : std::set<std::string>();
    const fs::path marks =
        pseudonyms.lookupFolder() / "marked"; // They hold for every later export.
    constexpr int markLength = 16;
    std::set<std::string> unmatched(options.exclude.begin(), options.exclude.end());
    for (ExportStudy &study : studies) {
        for (std::size_t i = 0; i < study.study.images.size(); ++i) {
            const Image &image = study.study.images[i];
            const std::string name = exportName(pseudonyms, study, image);
            const fs::path marked = marks / pseudonyms.name("mark", image.fingerprint, markLength);
            if (seen.contains(name))
                study.checked.insert(i);
            for (const std::string &mark : options.exclude) {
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

std::vector<std::string> textsOf(const std::vector<fs::path> &files)
{
    return {files.begin(), files.end()};
}

void printSummary(const Exported &exported, const DeidentifyOptions &options)
{
    if (exported.images.empty()) {
        printMessage("No image was exported.");
    } else if (!options.json) {
        printLine(std::format("Images written to {}: {}. Left out: {}.", options.out.string(),
                              exported.images.size(), exported.leftOut.size()));
        printLine("The table that leads back to the patients, which is not to be shared: "
                  + exported.lookup.string());
    }
    if (!exported.heldBack.empty())
        printMessage(
            std::format("Images held back, since they seem to show text: {}. They are on {}.",
                        exported.heldBack.size(), joined(textsOf(exported.heldBackSheets))));
    if (const auto unchecked = std::ranges::count(exported.images, false, &ExportedImage::checked))
        printMessage(std::format(
            "Images that nobody has checked for text over the scan: {}. They are on the "
            "contact sheets in {}.",
            unchecked, options.out.string()));
    if (!exported.heldBack.empty()
        || !std::ranges::all_of(exported.images, &ExportedImage::checked))
        printMessage("Before you share anything, look at every sheet. Then run this again with "
                     "--checked, and "
                     "--exclude NAME for each image that shows a name, a number or a date.");
}

} // namespace

ExitStatus deidentify(const DeidentifyOptions &options)
{
    const ExportSettings settings{options.out, options.key.empty() ? defaultKeyFile() : options.key,
                                  options.force || options.checked, options.cropped};
    requireExportFolder(settings);
    requireSetting(!options.checked || !exportedNames(options.out).empty(), "--checked",
                   "left out until the folder has contact sheets to look at");
    ProgressDisplay display;
    Decoder decoder;
    std::vector<Skipped> skipped;
    std::vector<ExportStudy> studies = gather(options, decoder, display.progress(), skipped);
    const Pseudonyms pseudonyms(settings.keyFile);
    if (pseudonyms.keyIsNew())
        printMessage("A new key is in " + settings.keyFile.string()
                     + ". Back it up and keep it secret: the same pseudonyms need the same key.");
    if (!options.force)
        requireSameImages(studies, options, pseudonyms);
    applyMarks(studies, options, pseudonyms);
    for (const ExportStudy &each : studies) {
        if (each.study.takenFromFolder && each.patient.empty())
            printMessage(each.study.id + ": "
                         + because(Code::FolderAsStudy, each.study.images.size()).text());
    }

    Exported exported = exportStudies(studies, settings, decoder, display.progress());
    exported.leftOut.insert(exported.leftOut.begin(), skipped.begin(), skipped.end());
    display.clear();
    const ExitStatus status = finish(options.json,
                                     {{"images", toJson(exported.images)},
                                      {"held_back", toJson(exported.heldBack)},
                                      {"manifest", exported.manifest.string()},
                                      {"contact_sheets", textsOf(exported.contactSheets)},
                                      {"held_back_sheets", textsOf(exported.heldBackSheets)},
                                      {"lookup", exported.lookup.string()}},
                                     exported.leftOut);
    printSummary(exported, options);
    return exported.images.empty() && status == Done ? Failed : status;
}

} // namespace sonograde
