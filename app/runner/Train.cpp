// The commands that run as jobs.
#include "app/runner/Commands.h"
#include "core/base/Json.h"
#include "core/cohort/Preflight.h"
#include "core/cohort/Validation.h"
#include "core/jobs/RunningJob.h"

#include <sys/resource.h>

#include <csignal>
#include <format>

namespace sonograde {
namespace {

void printNotes(const std::vector<Reason> &findings)
{
    for (const Reason &finding : findings)
        printMessage("Note: " + finding.text());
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
        const std::string name(request.recipe.purpose.classes()[label]);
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

ExitStatus train(const JobOptions &options, const TrainingRequest &request,
                 ProgressDisplay &display, const Progress &progress)
{
    const TrainingOutcome outcome = trainCohort(request, progress);
    display.clear();
    if (options.part)
        return finishPart(options, outcome.skipped);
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
        printLine("The fold is trained. Run again with --resume, and without --fold, to finish.");
    }
    return finish(options.json, result, outcome.skipped);
}

ExitStatus validate(const JobOptions &options, const TrainingRequest &request,
                    ProgressDisplay &display, const Progress &progress)
{
    const CohortScores scores = validateModel(options.model, request, progress);
    const std::string table = options.out / "scores.csv";
    display.clear();
    if (!options.json)
        printLine(
            std::format("Scored {} of {} rows into {}", scores.scored, scores.table.size(), table));
    return finish(options.json, {{"scored", scores.scored}, {"scores", table}}, scores.skipped);
}

/// The first interruption stops at the next batch; a second ends the process as usual.
void stopGentlyOnSignals()
{
    struct sigaction action{};
    action.sa_handler = [](int) { RunningJob::interrupt(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND) | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

} // namespace

ExitStatus finishPart(const JobOptions &options, const std::vector<Skipped> &skipped)
{
    if (!options.json)
        printLine("This part is trained. After the others, run with --resume in place of --part.");
    return finish(options.json, {{"output", options.out.string()}}, skipped);
}

ExitStatus runJob(const JobOptions &options)
{
    auto asked = static_cast<const JobRequest &>(options);
    asked.workingFolder = std::filesystem::current_path();
    if (options.folds)
        asked.changes.push_back("training.folds=" + std::to_string(*options.folds));
    const Start start = options.force ? Start::Replace : Start::Fresh;
    TrainingRequest request =
        trainingOf(asked, options.out, options.resume ? Start::Resume : start);
    request.part = options.part;
    if (options.check)
        return check(request, options.json);
    if (options.background) {
        startJob(options.out, asked, request.start);
        return showJobs({{options.json}, options.out});
    }

    constexpr std::array works{train, train, validate, runExperiment, runExperiment};
    const auto work = works.at(static_cast<std::size_t>(options.kind));
    ProgressDisplay display;
    if (options.part) // It is one task of a scheduler's, and not a job of ours.
        return work(options, request, display, display.progress());

    constexpr int courtesy = 15;
    if (options.queue) // Before any thread is started, so that all inherit it.
        setpriority(PRIO_PROCESS, 0, courtesy);
    stopGentlyOnSignals();
    RunningJob job(options.out, asked, display.progress());
    request.claimed = [&] { job.begin(); };
    try {
        return work(options, request, display, job.progress());
    } catch (const std::exception &error) {
        job.fail(error);
        throw;
    }
}

} // namespace sonograde
