#include "app/runner/tasks/TaskCommands.h"
#include "core/assessment/Grade.h"
#include "core/tasks/Tasks.h"
#include "core/tasks/samples/Cohorts.h"
#include "core/tasks/samples/Demo.h"
#include "core/tasks/samples/PublicCohorts.h"

#include <format>
#include <ranges>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

template <typename Write>
ExitStatus writeSamples(const SamplesOptions &options, Write write)
{
    if (std::error_code error;
        !options.force && fs::exists(options.out, error) && !fs::is_empty(options.out, error))
        throw Error(Code::OutputExists, options.out);
    ProgressDisplay display;
    write(display.progress());
    display.clear();
    if (!options.json)
        printLine("Simulated studies written to " + options.out.string());
    return finish(options.json, {{"output", options.out.string()}}, {});
}

} // namespace

ExitStatus publicSamples(const PublicCohortOptions &options)
{
    Json cohorts = Json::array();
    for (const PublicCohort cohort : {PublicCohort::Liver, PublicCohort::Gallbladder}) {
        if (!options.cohort.empty() && options.cohort != nameOf(cohort))
            continue;
        const std::string credit = creditOf(cohort);
        for (const auto line : std::views::split(credit, '\n'))
            printMessage({line.begin(), line.end()});
        const FetchedCohort fetched =
            fetchCohort({cohort, options.out.empty() ? samplesFolder() : options.out, options.from,
                         options.checksum},
                        ProgressDisplay().progress());
        if (!options.json)
            printLine(std::format("{} images of {} patients: {}", fetched.images, fetched.patients,
                                  fetched.manifest.string()));
        cohorts.push_back({{"cohort", nameOf(cohort)},
                           {"manifest", fetched.manifest.string()},
                           {"patients", fetched.patients},
                           {"images", fetched.images},
                           {"credit", credit}});
    }
    return finish(options.json, {{"cohorts", cohorts}}, {});
}

ExitStatus demoSamples(const SamplesOptions &options)
{
    return writeSamples(options,
                        [&](const Progress &progress) { writeDemo(options.out, progress); });
}

ExitStatus cohortSamples(const SamplesOptions &options)
{
    return writeSamples(options, [&](const Progress &progress) {
        if (named<Task>(options.task) == gallbladderTask) {
            writeSimulatedInfants(options.out, options.patients, options.seed, progress);
            return;
        }
        std::vector<SimulatedScanner> scanners;
        scanners.reserve(options.scanners.size());
        for (const std::string &name : options.scanners)
            scanners.push_back(named<SimulatedScanner>(name).value());
        writeSimulatedCohort(options.out, options.patients, options.seed, scanners, progress);
    });
}

} // namespace sonograde
