#pragma once

#include "app/runner/Console.h"

namespace sonograde {

struct Command
{
    std::function<ExitStatus()> run;
    /// It draws charts, which are widgets.
    bool draws = false;
};

/// For a request for help, or wrong usage, the answer is printed and the command only gives the
/// exit status.
Command parseCommandLine(int argc, char **argv);

} // namespace sonograde
