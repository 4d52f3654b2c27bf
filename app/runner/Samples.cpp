#include "app/runner/Commands.h"
#include "core/assessment/Grade.h"
#include "core/samples/Cohorts.h"
#include "core/samples/Demo.h"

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

ExitStatus demoSamples(const SamplesOptions &options)
{
    return writeSamples(options,
                        [&](const Progress &progress) { writeDemo(options.out, progress); });
}

ExitStatus cohortSamples(const SamplesOptions &options)
{
    return writeSamples(options, [&](const Progress &progress) {
        if (named<Task>(options.task) == Task::Gallbladder) {
            writeSimulatedInfants(options.out, options.patients, options.seed, progress);
            return;
        }
        std::vector<SimulatedScanner> scanners;
        for (const std::string &name : options.scanners)
            scanners.push_back(named<SimulatedScanner>(name).value());
        writeSimulatedCohort(options.out, options.patients, options.seed, scanners, progress);
    });
}

} // namespace sonograde
