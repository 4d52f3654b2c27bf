#include "tests/support/Support.h"

#include "core/tasks/Tasks.h"

#include <QProcess>

namespace sonograde::test {
namespace {

/// Jobs that tests start stay out of the user's own list.
const Scratch userData;
const bool userDataIsSet = qputenv("SONOGRADE_DATA", userData.path().string());
const bool tasksAreAdded = (addBuiltInTasks(), true);

fs::path ownFolder()
{
    return QCoreApplication::applicationDirPath().toStdString();
}

} // namespace

fs::path sourceFolder()
{
    return fs::canonical(ownFolder() / SONOGRADE_SOURCE);
}

fs::path realData(const fs::path &part)
{
    return sourceFolder().parent_path() / "shared" / "data" / part;
}

fs::path Scratch::write(const fs::path &name, std::string_view bytes) const
{
    writeFile(*this / name, bytes);
    return *this / name;
}

Run run(const std::vector<std::string> &arguments, const std::string &program)
{
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    QProcess process;
    process.start(QString::fromStdString(ownFolder().parent_path() / "bin" / program), words);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace sonograde::test
