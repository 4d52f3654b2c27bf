#include "app/runner/Files.h"
#include "app/runner/Grammar.h"
#include "core/annotation/Cohorts.h"
#include "core/annotation/ManifestImport.h"
#include "core/base/File.h"
#include "core/jobs/Runs.h"
#include "core/library/Case.h"
#include "core/library/Export.h"
#include "core/library/Intake.h"
#include "core/library/Rereading.h"
#include "core/library/Upkeep.h"
#include "core/report/StoredReport.h"
#include "ui/report/StudyReport.h"

#include <format>

namespace sonograde {
namespace {

struct Options : CommonOptions, InputOptions
{
    /// Shared, since it may be given before the subcommand or after it.
    std::shared_ptr<std::filesystem::path> library;
    std::filesystem::path out;
    std::string view;
    bool link = false;
    bool all = false;
    Search search;
    std::vector<StudyId> ids;
    std::vector<std::string> models;
    std::filesystem::path dicom;
    std::string paper;
    int version = 0;

    std::filesystem::path folder() const
    {
        return library->empty() ? Library::defaultFolder() : *library;
    }
};

/// Every command that reads images or results starts with this.
void catchUp(Library &library)
try {
    Decoder decoder;
    rereadOldStudies(library, decoder, ProgressDisplay().progress());
} catch (const Error &error) {
    if (error.code() != Code::DiskFull) // Listing and exporting must still work.
        throw;
}

/// Those that are named, or else those that the search finds.
std::vector<Entry> chosenIn(const Library &library, const Options &options)
{
    if (options.ids.empty())
        return library.list(options.search);
    std::vector<Entry> entries;
    std::ranges::transform(options.ids, std::back_inserter(entries),
                           [&](StudyId id) { return library.entry(id); });
    return entries;
}

std::string resultText(const std::optional<StoredResult> &result)
{
    if (!result)
        return "not scored";
    return result->grade ? joined(result->candidates, " or ") + ' ' + threeDecimals(result->score)
                         : std::string(nameOf(result->status));
}

Json listed(const std::vector<Entry> &entries, const Options &options)
{
    Json studies = Json::array();
    std::vector<std::vector<std::string>> rows{
        {"Study", "Patient", "ID", "Date", "Scanner", "Images", "Result", "Review"}};
    for (const Entry &entry : entries) {
        const Identity &who = entry.identity;
        studies.push_back(jsonOf(entry));
        rows.push_back({std::to_string(entry.id),
                        who.patientName.empty() && who.patientId.empty()
                            ? entry.source
                            : readableName(who.patientName),
                        who.patientId, who.date, entry.scanner, std::to_string(entry.images),
                        resultText(entry.result), std::string(nameOf(entry.state))});
    }
    if (!options.json && !entries.empty())
        printColumns(rows, 0);
    return {{"studies", studies}};
}

ExitStatus said(const Options &options, const std::string &sentence, Json json,
                const std::vector<Skipped> &skipped = {})
{
    if (!options.json)
        printLine(sentence);
    return finish(options.json, std::move(json), skipped);
}

ExitStatus import(const Options &options)
{
    ProgressDisplay display;
    Decoder decoder;
    Library library(options.folder(), Library::CreateIfMissing);
    catchUp(library);
    const bool manifest = options.paths.size() == 1 && isTable(options.paths.front());
    Import found = manifest ? Import() : importInput(options, decoder, display.progress());
    requireSetting(!manifest || options.view.empty(), "--view",
                   "left out for a manifest, which has a column for it");
    for (Study &study : found.studies) {
        for (Image &image : study.images)
            image.view = named<View>(options.view).value_or(image.view);
    }
    const Intake intake =
        manifest
            ? importManifest(library, options.paths.front(), decoder, display.progress())
            : importStudies(library, found.studies, {.copy = !options.link}, display.progress());
    noteUnreadFiles(library, found.unclaimed);
    display.clear();
    std::ranges::copy(intake.skipped, std::back_inserter(found.skipped));

    std::vector<Entry> entries;
    for (const StudyId id : intake.studies) {
        entries.push_back(library.entry(id));
        if (!manifest && entries.back().identity.studyUid.empty() && entries.back().images > 1)
            printMessage(std::format("Study {}: {}", id,
                                     because(Code::FolderAsStudy, entries.back().images).text()));
    }
    Json json = listed(entries, options);
    json.update({{"new_studies", intake.newStudies},
                 {"new_images", intake.newImages},
                 {"known_images", intake.knownImages}});
    return said(options,
                std::format("New studies: {}. New images: {}. Images already in the library: {}.",
                            intake.newStudies, intake.newImages, intake.knownImages),
                json, found.skipped);
}

ExitStatus list(const Options &options)
{
    Library library(options.folder());
    catchUp(library);
    const std::vector<Entry> entries = library.list(options.search);
    if (entries.empty() && !options.json)
        printMessage("No studies.");
    return finish(options.json, listed(entries, options), {});
}

ExitStatus scoreStored(const Options &options)
{
    Library library(options.folder());
    catchUp(library);
    ModelCache cache;
    ModelNames names;
    for (const std::string &name : options.models)
        names[cache.get(name)->card().purpose] = name;
    std::vector<Entry> entries = chosenIn(library, options);
    if (!options.all && options.ids.empty() && names.empty())
        std::erase_if(entries, [](const Entry &entry) { return entry.result.has_value(); });

    if (entries.empty())
        printMessage(chosenIn(library, options).empty()
                         ? "No studies."
                         : "Every study has a result. --all scores them again.");
    ProgressDisplay display;
    Decoder decoder;
    std::vector<Skipped> skipped;
    for (Entry &entry : entries) {
        Case open(library.record(entry.id));
        open.take(scoreRecord(
            open, names, cache, decoder,
            display.progress().part(Stage::Scoring, &entry - entries.data(), entries.size())));
        library.keepResult(open, open.scored.skipped.empty());
        std::ranges::copy(open.scored.skipped, std::back_inserter(skipped));
        entry = library.entry(entry.id);
        display.clear();
        for (const Reason &reason : open.assessment.reasons)
            printMessage(std::format("Study {}: {}", entry.id, reason.text()));
    }
    display.clear();
    return said(options, because(Code::ResearchUse).text(), listed(entries, options), skipped);
}

ExitStatus writeReport(const Options &options)
{
    Library library(options.folder());
    catchUp(library);
    Case open(library.record(options.ids.at(0)));
    InputFiles inputs;
    for (const Image &image : open.study.images)
        inputs.add(image.location.name);
    requireNewFile(options.out, options, inputs);

    const Paper paper = named<Paper>(options.paper).value_or(localPaper());
    Decoder decoder;
    const ReportFiles report = reportFilesOf(
        library, open, options.version, !options.dicom.empty(),
        [=](const Report &whole, Decoder &own) { return reportPdf(whole, own, paper); }, decoder);
    std::vector<std::string> dicom;
    if (!options.dicom.empty()) {
        for (const std::filesystem::path &file :
             existingDicomResults(open.study, report.version, options.dicom))
            requireNewFile(file, options);
        std::ranges::copy(
            writeDicomResults(open.study, report.version, report.dicom, options.dicom),
            std::back_inserter(dicom));
    }
    writeFile(options.out, report.pdf);
    return said(options,
                std::format("Version {} ({}) is in {}", report.version,
                            report.isSigned ? "signed" : "a draft", options.out.string()),
                {{"report", options.out.string()},
                 {"version", report.version},
                 {"signed", report.isSigned},
                 {"dicom", dicom}});
}

ExitStatus report(const Inspection &found, const Options &options)
{
    for (const Reason &problem : found.problems)
        printMessage(problem.text());
    said(options,
         std::format("Studies: {}. Images: {}, of which {} are left in place and have no copy. "
                     "Problems: {}.",
                     found.studies, found.images, found.linked, found.problems.size()),
         {{"studies", found.studies},
          {"images", found.images},
          {"linked", found.linked},
          {"problems", toJson(found.problems)}});
    return found.problems.empty() ? Done : Failed;
}

ExitStatus verifyAll(const Options &options)
{
    const Inspection found = verify(Library(options.folder()), ProgressDisplay().progress());
    return report(found, options);
}

ExitStatus backUpAll(const Options &options)
{
    const Inspection found =
        backUp(Library(options.folder()), options.out, ProgressDisplay().progress());
    return report(found, options);
}

ExitStatus exportChosen(const Options &options)
{
    Library library(options.folder());
    catchUp(library);
    std::vector<StudyId> ids;
    std::ranges::transform(chosenIn(library, options), std::back_inserter(ids), &Entry::id);
    exportStudies(library, ids, options.out, ProgressDisplay().progress());
    return said(options,
                std::format("Studies written to {}: {}. They identify their patients.",
                            options.out.string(), ids.size()),
                {{"studies", ids.size()}, {"folder", options.out.string()}});
}

ExitStatus exportAnnotated(const Options &options)
{
    Library library(options.folder());
    catchUp(library);
    exportLabels(library, options.search, options.out, ProgressDisplay().progress());
    return said(options, "The images and their labels are in " + options.out.string(),
                {{"folder", options.out.string()}});
}

template <bool removed>
ExitStatus move(const Options &options)
{
    Library(options.folder()).setRemoved(options.ids, removed);
    return said(
        options,
        std::format("Studies moved {} the bin: {}.", removed ? "to" : "out of", options.ids.size()),
        {{"studies", options.ids.size()}});
}

ExitStatus purge(const Options &options)
{
    Library library(options.folder());
    const int deleted = emptyBinAndRuns(library);
    return said(options, std::format("Studies deleted for good: {}.", deleted),
                {{"studies", deleted}});
}

} // namespace

void addLibraryCommands(Command &chosen, CLI::App &parent)
{
    CLI::App &library = *parent.add_subcommand("library", "The studies that the workstation keeps")
                             ->require_subcommand(1);
    const auto folder = std::make_shared<std::filesystem::path>();
    constexpr auto which = "The library's folder (default: your own)";
    library.add_option("--library", *folder, which);
    const auto add = [&](const char *name, const char *description, auto function) {
        const auto command = addCommand<Options>(chosen, library, name, description, function);
        command.second.library = folder;
        command.first.add_option("--library", *folder, which);
        return command;
    };
    const auto addChoice = [](CLI::App &app, Options &options) {
        app.add_option("--study", options.ids, "Only these, by their numbers")->delimiter(',');
        app.add_option("--search", options.search.text, "Only those that have all these words");
    };
    constexpr auto fresh = "A new or empty folder";

    auto [in, inOptions] = add("import", "Copy studies into it", import);
    in.add_option("PATH", inOptions.paths, "Files, folders, a DICOMDIR, a ZIP, or one manifest")
        ->required();
    in.add_flag("--each", inOptions.each, "Take each plain picture as a study of its own");
    addViewOption(in, inOptions.view);
    in.add_flag("--link", inOptions.link, "Leave the files where they are");

    auto [all, allOptions] = add("list", "List its studies", list);
    all.add_option("--search", allOptions.search.text, "Only those that have all these words");
    all.add_flag("--bin", allOptions.search.removed, "Those in the bin");

    auto [grade, gradeOptions] =
        add("score", "Score studies with their readers' marks", scoreStored);
    addChoice(grade, gradeOptions);
    grade.add_flag("--all", gradeOptions.all, "Also those that have a result");
    grade.add_option("--model", gradeOptions.models, "Models to use for their own tasks");

    auto [out, outOptions] = add("export", "Write files, manifest and findings", exportChosen);
    addChoice(out, outOptions);
    out.add_option("--out,OUT", outOptions.out, fresh)->required();
    auto [labels, labelOptions] =
        add("labels", "Write files, manifest and every reader's labels", exportAnnotated);
    labels.add_option("--search", labelOptions.search.text, "Only those that have all these words");
    labels.add_option("--out,OUT", labelOptions.out, fresh)->required();
    auto [pdf, pdfOptions] = addWriter<Options>(chosen, library, "report",
                                                "Write a study's signed report, or else a draft",
                                                writeReport, [](const Options &) { return true; });
    pdfOptions.library = folder;
    pdf.add_option("--library", *folder, which);
    pdf.add_option("STUDY", pdfOptions.ids, "Its number")->required()->expected(1);
    pdf.add_option("--out", pdfOptions.out, "The PDF to write")->required();
    pdf.add_option("--dicom", pdfOptions.dicom, "Write DICOM results into this folder");
    pdf.add_option("--paper", pdfOptions.paper, "A draft's paper (default: the locale's)")
        ->check(oneOf<Paper>());
    pdf.add_option("--signed", pdfOptions.version,
                   "This signed version, whatever has changed since")
        ->check(CLI::PositiveNumber);

    auto [copy, copyOptions] =
        add("backup", "Make a checked copy, which is itself a library", backUpAll);
    copy.add_option("--out,OUT", copyOptions.out, fresh)->required();
    add("verify", "Check the database and every file", verifyAll);

    for (auto [app, options] : {add("remove", "Move studies to the bin", move<true>),
                                add("restore", "Take studies out of the bin", move<false>)})
        app.add_option("STUDY", options.ids, "Their numbers")->required();
    add("empty-bin", "Delete the studies in the bin for good", purge);
}

} // namespace sonograde
