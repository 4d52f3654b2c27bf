#include "app/runner/Grammar.h"
#include "app/runner/tasks/TaskCommands.h"

namespace sonograde {
namespace {

void addPublicOptions(CLI::App &app, PublicCohortOptions &options)
{
    app.add_option("--out", options.out,
                   "Each cohort gets a folder in here (default: in your data folder)");
    app.add_option("--checksum", options.checksum, "Accept this SHA-256 in place of ours");
}

} // namespace

void addSampleCommands(Command &chosen, CLI::App &parent)
{
    auto [samples, both] =
        addCommand(chosen, parent, "samples",
                   "Download the public cohorts, or make simulated studies", publicSamples);
    samples.require_subcommand(0, 1);
    addPublicOptions(samples, both);
    for (const auto &[name, description, own] :
         {std::tuple("liver", "Only the 55 biopsied livers", "The MAT file, if you have it"),
          std::tuple("gallbladder", "Only the 1,141 infants",
                     "The folder training_data, if you have it")}) {
        auto [one, oneOptions] = addCommand(chosen, samples, name, description, publicSamples);
        oneOptions.cohort = name;
        addPublicOptions(one, oneOptions);
        one.add_option("--from", oneOptions.from, own);
    }

    auto [demo, demoOptions] =
        addWriter(chosen, samples, "demo", "The demo's studies and model", demoSamples);
    demo.add_option("--out", demoOptions.out, "The folder to write")->required();

    auto [app, options] =
        addWriter(chosen, samples, "cohort", "A labelled cohort with its manifest", cohortSamples);
    app.add_option("--out", options.out, "The folder to write")->required();
    app.add_option("--patients", options.patients, "How many")
        ->check(CLI::Range(1, 100000))
        ->capture_default_str();
    app.add_option("--seed", options.seed, "Another seed gives other patients")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_option("--task", options.task, "Adults' livers, or infants' gallbladders")
        ->check(oneOf({"liver", "gallbladder"}))
        ->capture_default_str();
    app.add_option("--scanners", options.scanners, "Each adult is scanned on each of these")
        ->delimiter(',')
        ->check(oneOf({"a", "b", "c"}))
        ->capture_default_str();
}

} // namespace sonograde
