#pragma once

// How a command's options and its function become part of the command line.

#include "app/runner/CommandLine.h"

#include <CLI/CLI.hpp>

namespace sonograde {

inline CLI::IsMember oneOf(const std::vector<std::string> &names)
{
    return CLI::IsMember(names, CLI::ignore_case);
}

template <Named Enum>
CLI::IsMember oneOf()
{
    const auto names = namesOf(Enum{});
    return oneOf({names.begin(), names.end()});
}

inline void addViewOption(CLI::App &app, std::string &view)
{
    app.add_option("--view", view, "The viewpoint or view group of every image")
        ->check(oneOf({"a", "b", "c", "d", "e", "f", "LLL", "RLL", "LKC", "SC"}));
}

/// Adds a subcommand with `--json`. If it is the one given, `chosen` will call `function`, and
/// `draws` says whether that needs widgets.
template <typename Options>
std::pair<CLI::App &, Options &>
addCommand(Command &chosen, CLI::App &parent, const char *name, const char *description,
           ExitStatus (*function)(const Options &),
           std::type_identity_t<bool (*)(const Options &)> draws = nullptr)
{
    const auto options = std::make_shared<Options>();
    CLI::App &app = *parent.add_subcommand(name, description);
    app.add_flag("--json", options->json, "Print the result as JSON");
    app.callback([&chosen, &app, options, function, draws] {
        if (app.get_subcommands().empty())
            chosen = {[=] { return function(*options); }, draws && draws(*options)};
    });
    return {app, *options};
}

/// The same, with `--force`, for a command that writes files.
template <typename Options>
std::pair<CLI::App &, Options &>
addWriter(Command &chosen, CLI::App &parent, const char *name, const char *description,
          ExitStatus (*function)(const Options &),
          std::type_identity_t<bool (*)(const Options &)> draws = nullptr)
{
    const auto command = addCommand(chosen, parent, name, description, function, draws);
    command.first.add_flag("--force", command.second.force, "Replace existing output");
    return command;
}

void addScoreCommand(Command &chosen, CLI::App &parent);
void addLibraryCommands(Command &chosen, CLI::App &parent);
void addFileCommands(Command &chosen, CLI::App &parent);
void addExchangeCommands(Command &chosen, CLI::App &parent);
void addCohortCommands(Command &chosen, CLI::App &parent);
void addEvaluateCommands(Command &chosen, CLI::App &parent);
void addSampleCommands(Command &chosen, CLI::App &parent);

} // namespace sonograde
