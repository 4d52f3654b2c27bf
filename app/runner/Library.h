#pragma once

#include "app/runner/CommandLine.h"

namespace CLI {
class App;
}

namespace sonograde {

/// `sonograde library` and its subcommands.
void addLibraryCommands(Command &chosen, CLI::App &parent);

} // namespace sonograde
