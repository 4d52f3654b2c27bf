#include "app/runner/tasks/TaskCommands.h"

#include "core/cohort/JobFolder.h"
#include "core/tasks/gallbladder/Experiments.h"
#include "ui/report/EvaluationReport.h"

namespace fs = std::filesystem;

namespace sonograde {
namespace {

void writeReport(const Findings &findings, const fs::path &job)
{
    fs::remove_all(job / JobFolder::reportName);
    writeFindings(findings, job / JobFolder::reportName);
}

Comparison comparisonOf(const JobOptions &options)
{
    Comparison comparison{{}, {}, options.mixed, options.test};
    for (const std::string &name : options.backbones)
        comparison.backbones.push_back(named<Architecture>(name).value());
    const std::vector<std::string> usual{"5-fold", "3-fold", "10-fold",
                                         "single", "5-all",  "10-all"};
    std::ranges::transform(options.schemes.empty() ? usual : options.schemes,
                           std::back_inserter(comparison.schemes), Scheme::parse);
    return comparison;
}

} // namespace

ExitStatus runExperiment(const JobOptions &options, const TrainingRequest &request,
                         ProgressDisplay &display, const Progress &progress)
{
    const ExperimentOutcome outcome =
        options.kind == JobKind::Compare
            ? compareEnsembles(request, comparisonOf(options), writeReport, progress)
            : testTransfer(request, options.by, writeReport, progress);
    display.clear();
    if (options.part)
        return finishPart(options, outcome.skipped);
    if (!options.json) {
        printFindings(outcome.findings);
        printLine("The report, tables and charts are in "
                  + (options.out / JobFolder::reportName).string());
    }
    return finish(options.json, jsonOf(outcome.findings), outcome.skipped);
}

} // namespace sonograde
