#pragma once

#include "tests/support/Tools.h"

namespace sonograde::test {

/// A real Slurm of one node, run from a private folder on the loopback interface.
class Slurm
{
public:
    Slurm();
    ~Slurm();
    Slurm(const Slurm &) = delete;
    Slurm &operator=(const Slurm &) = delete;

    /// Runs a shell script as tasks 1 to `tasks` of an array, and waits for all of them.
    Run array(const std::string &script, int tasks);

private:
    void launch(QProcess &process, const QString &tool,
                const std::vector<std::string> &arguments) const;

    Scratch m_folder;
    std::array<QProcess, 3> m_daemons;
};

} // namespace sonograde::test
