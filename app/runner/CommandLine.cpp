#include "app/runner/CommandLine.h"

#include "app/runner/Grammar.h"
#include "core/base/Version.h"

namespace sonograde {
namespace {

/// Where a command is missing or mistyped, names those that would do.
std::string complaint(const CLI::App *app, const CLI::Error &error)
{
    const CLI::App *last = app;
    while (!last->get_subcommands().empty())
        last = last->get_subcommands().front();
    if (last->get_require_subcommand_min() == 0)
        return CLI::FailureMessage::simple(app, error);

    std::vector<std::string> names;
    for (const CLI::App *command : last->get_subcommands({}))
        names.push_back(command->get_name());
    const std::vector<std::string> unknown = app->remaining(true);
    return (unknown.empty() ? "A command is missing" : unknown.front() + " is not a command")
           + ". Choose one of: " + joined(names, ", ") + ".\n";
}

} // namespace

Command parseCommandLine(int argc, char **argv)
{
    CLI::App app("Grades fatty liver, and helps assess biliary atresia, from ultrasound.",
                 "sonograde");
    app.footer(because(Code::ResearchUse).text());
    app.set_version_flag("--version", std::string("sonograde ") + version());
    app.require_subcommand(1);
    app.failure_message(complaint);

    Command chosen;
    addScoreCommand(chosen, app);
    addLibraryCommands(chosen, app);
    addFileCommands(chosen, app);
    addExchangeCommands(chosen, app);
    addCohortCommands(chosen, app);
    addEvaluateCommands(chosen, app);
    addSampleCommands(chosen, app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return {[status = app.exit(error) == 0 ? Done : WrongUsage] { return status; }};
    }
    return chosen;
}

} // namespace sonograde
