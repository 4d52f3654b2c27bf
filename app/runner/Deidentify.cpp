#include "app/runner/Exchange.h"
#include "app/runner/Files.h"
#include "core/base/File.h"
#include "core/exchange/Export.h"
#include "core/exchange/ExportInput.h"
#include "core/exchange/Pseudonyms.h"
#include "core/exchange/SheetAnswers.h"
#include "core/files/Staging.h"
#include "core/labels/Manifest.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

std::vector<ExportStudy> gather(const DeidentifyOptions &options, Decoder &decoder,
                                const Progress &progress, std::vector<Skipped> &skipped)
{
    const Manifest manifest =
        options.manifest.empty() ? Manifest{Table({}), {}} : openManifest(options.manifest);
    InputOptions input{options.paths};
    std::set<fs::path> listed;
    for (const ManifestRow &row : manifest.rows) {
        if (options.paths.empty() && listed.insert(row.file.lexically_normal()).second)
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
    return exportStudiesOf(std::move(files), manifest,
                           options.each ? Pictures::Each : Pictures::ByFolder, skipped);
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
            std::format("Images held back, since they show text or may: {}. They are on {}.",
                        exported.heldBack.size(), joined(textsOf(exported.heldBackSheets))));
    if (const auto unchecked = std::ranges::count(exported.images, false, &ExportedImage::checked))
        printMessage(std::format(
            "Images that nobody has checked for text over the scan: {}. They are on the "
            "contact sheets in {}.",
            unchecked, options.out.string()));
    if (!exported.heldBack.empty()
        || !std::ranges::all_of(exported.images, &ExportedImage::checked))
        printMessage(
            "Before you share anything, look at every sheet. Then run this again with --checked, "
            "and for each image that shows text, one of:\n"
            "  --blank NAME          blank the outlined text, in every frame (or --blank all)\n"
            "  --blank NAME:X,Y,W,H  blank that area\n"
            "  --keep NAME           keep text that identifies nobody\n"
            "  --exclude NAME        leave the image out");
}

} // namespace

ExitStatus deidentify(const DeidentifyOptions &options)
{
    const ExportSettings settings{options.out, options.key.empty() ? defaultKeyFile() : options.key,
                                  options.force || options.checked, options.cropped};
    requireExportFolder(settings);
    const ExportList earlier = exportListOf(options.out);
    requireSetting(!options.checked || !earlier.shown.empty(), "--checked",
                   "left out until the folder has contact sheets to look at");
    requireSetting(!options.checked || !options.cropped || earlier.cropped != false, "--checked",
                   "left out until there are contact sheets that were made with --cropped");
    requireSetting(options.checked || options.keep.empty(), "--keep", "given with --checked");
    ProgressDisplay display;
    Decoder decoder;
    std::vector<Skipped> skipped;
    std::vector<ExportStudy> studies = gather(options, decoder, display.progress(), skipped);
    const Pseudonyms pseudonyms(settings.keyFile);
    if (pseudonyms.keyIsNew())
        printMessage("A new key is in " + settings.keyFile.string()
                     + ". Back it up and keep it secret: the same pseudonyms need the same key.");
    if (!options.force)
        requireSameImages(studies, options.out, pseudonyms);
    applyAnswers(studies,
                 {options.checked ? earlier.shown : std::vector<std::string>(), options.exclude,
                  options.blank, options.keep},
                 pseudonyms);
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
