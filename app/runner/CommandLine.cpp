#include "app/runner/CommandLine.h"

#include "app/runner/Grammar.h"
#include "core/base/Version.h"

namespace sonograde {

Command parseCommandLine(int argc, char **argv)
{
    CLI::App app("Grades fatty liver, and helps assess biliary atresia, from ultrasound.",
                 "sonograde");
    app.footer(because(Code::ResearchUse).text());
    app.set_version_flag("--version", std::string("sonograde ") + version());
    app.require_subcommand(1);

    Command chosen;
    addScoreCommand(chosen, app);
    addLibraryCommands(chosen, app);
    addFileCommands(chosen, app);
    addExchangeCommands(chosen, app);
    addCohortCommands(chosen, app, {argv + 1, argv + argc});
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
