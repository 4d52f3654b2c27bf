#pragma once

// Putting the runner's command lines together.

#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <QProcess>

namespace sonograde::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words &more)
{
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// Options that make any recipe small enough for a test.
inline Words tinySettings(int epochs)
{
    Words words{"--device", "cpu", "--set", "training.tuning.epochs=" + std::to_string(epochs)};
    for (const std::string &change : tinyNetwork())
        words.insert(words.end(), {"--set", change});
    return words;
}

inline Words tiny(const Words &command, const fs::path &manifest, const fs::path &job, int epochs)
{
    return command + Words{"--manifest", manifest, "--out", job, "--json"} + tinySettings(epochs);
}

inline QString runnerPath()
{
    return QCoreApplication::applicationDirPath() + "/../bin/sonograde";
}

inline void start(QProcess &process, const Words &command)
{
    QStringList words;
    std::ranges::transform(command, std::back_inserter(words), QString::fromStdString);
    process.start(runnerPath(), words);
}

} // namespace sonograde::test
