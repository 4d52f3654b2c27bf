// The commands that run as jobs.
#include "app/runner/Commands.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/Preflight.h"
#include "core/cohort/SiteCalibration.h"
#include "core/cohort/Validation.h"
#include "core/experiments/Experiments.h"
#include "core/jobs/RunningJob.h"
#include "ui/report/EvaluationReport.h"

#include <sys/resource.h>

#include <csignal>
#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

TrainingRequest completed(TrainingRequest request, const JobOptions &options)
{
    request.folder = options.out;
    if (!options.notes.empty())
        readInto(request.notes, readJson(options.notes));
    request.device = named<Device>(options.device).value();
    request.missing = options.skipMissing ? MissingFiles::Skip : MissingFiles::Refuse;
    if (options.resume || options.force)
        request.start = options.resume ? Start::Resume : Start::Replace;
    return request;
}

TrainingRequest requestOf(const RecipeOptions &options)
{
    std::vector<std::string> changes = options.changes;
    if (options.folds)
        changes.push_back("training.folds=" + std::to_string(*options.folds));
    return completed({.recipe = loadRecipe(options.recipe, changes),
                      .manifest = options.manifest,
                      .part = options.part},
                     options);
}

/// `work` is given the request and its progress, and must wipe the display before it prints.
ExitStatus runAsJob(TrainingRequest request, const JobOptions &options,
                    const std::function<ExitStatus(const TrainingRequest &, const Progress &,
                                                   ProgressDisplay &)> &work)
{
    JobCommand command{.workingFolder = fs::current_path(), .arguments = options.arguments};
    std::erase_if(command.arguments, [](const std::string &word) {
        return word == "--resume" || word == "--force" || word == "--background";
    });
    if (options.background) {
        std::vector<std::string> how;
        if (request.start != Start::Fresh)
            how.emplace_back(options.resume ? "--resume" : "--force");
        startJob(options.out, command, how);
        return showJobs({{options.json}, options.out});
    }

    constexpr int courtesy = 15;
    if (options.queue) // Before any thread is started, so that all inherit it.
        setpriority(PRIO_PROCESS, 0, courtesy);

    // The first interruption stops at the next batch; a second ends the process as usual.
    struct sigaction action{};
    action.sa_handler = [](int) { RunningJob::interrupt(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND) | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);

    ProgressDisplay display;
    RunningJob job(options.out, command, display.progress());
    request.claimed = [&] { job.begin(options.queue); };
    try {
        return work(request, job.progress(), display);
    } catch (const std::exception &error) {
        job.fail(error);
        throw;
    }
}

/// A part is one task of a scheduler's, and not a job of ours.
ExitStatus runPart(const RecipeOptions &options, const auto &work)
{
    const std::vector<Skipped> skipped =
        work(requestOf(options), ProgressDisplay().progress()).skipped;
    if (!options.json)
        printLine("This part is trained. After the others, run with --resume in place of --part.");
    return finish(options.json, {{"output", options.out.string()}}, skipped);
}

void printNotes(const std::vector<Reason> &findings)
{
    for (const Reason &finding : findings)
        printMessage("Note: " + finding.text());
}

ExitStatus runTraining(const TrainingRequest &asked, const JobOptions &options)
{
    return runAsJob(
        asked, options,
        [&](const TrainingRequest &request, const Progress &progress, ProgressDisplay &display) {
            const TrainingOutcome outcome = trainCohort(request, progress);
            display.clear();
            printNotes(outcome.findings);
            Json result{{"model", nullptr},
                        {"scores", nullptr},
                        {"card", toJson(outcome.card)},
                        {"notes", toJson(outcome.findings)}};
            if (outcome.card) {
                result["model"] = (options.out / "model").string();
                result["scores"] = (options.out / "scores.csv").string();
            }
            if (!options.json && outcome.card) {
                printCard(*outcome.card);
                printLine("The model and its out-of-fold scores are in " + options.out.string());
            } else if (!options.json) {
                printLine(
                    "The fold is trained. Run again with --resume, and without --fold, to finish.");
            }
            return finish(options.json, result, outcome.skipped);
        });
}

ExitStatus runExperiment(
    const RecipeOptions &options,
    const std::function<ExperimentOutcome(const TrainingRequest &, const Progress &)> &experiment)
{
    if (options.part)
        return runPart(options, experiment);
    return runAsJob(
        requestOf(options), options,
        [&](const TrainingRequest &request, const Progress &progress, ProgressDisplay &display) {
            const ExperimentOutcome outcome = experiment(request, progress);
            display.clear();
            if (!options.json) {
                printFindings(outcome.findings);
                printLine("The report, tables and charts are in "
                          + (options.out / JobFolder::reportName).string());
            }
            return finish(options.json, jsonOf(outcome.findings), outcome.skipped);
        });
}

void writeReport(const Findings &findings, const fs::path &job)
{
    fs::remove_all(job / JobFolder::reportName);
    writeFindings(findings, job / JobFolder::reportName);
}

ExitStatus check(const TrainingRequest &request, bool json)
{
    const Preflight found = preflight(request, ProgressDisplay().progress());
    const std::vector<int> &counts = found.patientsByClass;
    Json patients;
    std::vector<std::vector<std::string>> rows{
        {"Device", found.hardware.name},
        {"Time", std::format("about {:.0f} min", std::ceil(found.seconds / 60))},
        {"Images", std::to_string(found.images)}};
    for (std::size_t label = 0; label < counts.size(); ++label) {
        const std::string name(classesOf(request.recipe.task)[label]);
        patients[name] = counts[label];
        rows.push_back({"Patients, " + name, std::to_string(counts[label])});
    }
    printNotes(found.findings);
    if (!json) {
        printLine("The cohort can be trained on.");
        printColumns(rows);
    }
    return finish(json,
                  {{"device", found.hardware.name},
                   {"seconds", found.seconds},
                   {"images", found.images},
                   {"patients", patients},
                   {"notes", toJson(found.findings)}},
                  found.skipped);
}

} // namespace

ExitStatus train(const TrainOptions &options)
{
    if (options.part && !options.check)
        return runPart(options, trainCohort);
    TrainingRequest request = requestOf(options);
    request.onlyFold = options.fold;
    return options.check ? check(request, options.json) : runTraining(request, options);
}

ExitStatus calibrateSite(const CalibrateOptions &options)
{
    return runTraining(completed(calibrationOf(options.model, options.manifest), options), options);
}

ExitStatus validate(const CalibrateOptions &options)
{
    return runAsJob(
        completed({{}, options.manifest}, options), options,
        [&](const TrainingRequest &request, const Progress &progress, ProgressDisplay &display) {
            const CohortScores scores = validateModel(options.model, request, progress);
            const std::string table = options.out / "scores.csv";
            display.clear();
            if (!options.json)
                printLine(std::format("Scored {} of {} rows into {}", scores.scored,
                                      scores.table.size(), table));
            return finish(options.json, {{"scored", scores.scored}, {"scores", table}},
                          scores.skipped);
        });
}

ExitStatus compare(const CompareOptions &options)
{
    Comparison comparison{{}, {}, options.mixed, options.test};
    for (const std::string &name : options.backbones)
        comparison.backbones.push_back(named<Architecture>(name).value());
    std::ranges::transform(options.schemes, std::back_inserter(comparison.schemes), Scheme::parse);
    return runExperiment(options, [&](const TrainingRequest &request, const Progress &progress) {
        return compareEnsembles(request, comparison, writeReport, progress);
    });
}

ExitStatus transfer(const TransferOptions &options)
{
    return runExperiment(options, [&](const TrainingRequest &request, const Progress &progress) {
        return testTransfer(request, options.by, writeReport, progress);
    });
}

} // namespace sonograde
