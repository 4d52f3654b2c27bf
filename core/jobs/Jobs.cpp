#include "core/jobs/Jobs.h"

#include "core/base/Events.h"
#include "core/base/File.h"
#include "core/base/StoredReason.h"
#include "core/cohort/JobFolder.h"
#include "core/files/Places.h"

#include <QLockFile>
#include <QProcess>
#include <QSysInfo>

#include <charconv>
#include <fstream>
#include <thread>

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace sonograde {
namespace {

/// A file for each job, named by its number and holding its folder.
fs::path listFolder()
{
    return dataFolder() / "jobs";
}

std::optional<int> numberIn(const std::string &text)
{
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

std::map<int, fs::path> enlisted()
{
    std::map<int, fs::path> jobs;
    std::error_code none;
    for (const auto &entry : fs::directory_iterator(listFolder(), none)) {
        if (const auto number = numberIn(entry.path().filename()))
            jobs[*number] = readFile(entry.path());
    }
    return jobs;
}

bool isJob(const fs::path &folder)
{
    std::error_code error;
    return fs::exists(folder / JobFolder::requestName, error);
}

/// A killed process lingers as a zombie until its parent notices.
bool isAlive(qint64 process)
{
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    const std::size_t afterName = status.rfind(") ");
    return afterName != std::string::npos && status[afterName + 2] != 'Z';
}

/// The process that holds the folder. One on another machine is taken at its word.
std::optional<qint64> holderOf(const fs::path &folder)
{
    qint64 process = 0;
    QString host;
    QString program;
    if (!QLockFile(QString::fromStdString(folder / JobFolder::lockName))
             .getLockInfo(&process, &host, &program))
        return std::nullopt;
    if (host != QSysInfo::machineHostName())
        return process;
    std::error_code othersProcess; // Its number may have been reused since a restart.
    const fs::path running =
        fs::read_symlink("/proc/" + std::to_string(process) + "/exe", othersProcess);
    const bool same =
        othersProcess || running.filename().string().starts_with(program.toStdString());
    return isAlive(process) && same ? std::optional(process) : std::nullopt;
}

/// What the C++ runtime prints when an exception ends the process, which is all there is to go by.
std::string lastErrorOutput(const fs::path &folder)
{
    std::string last;
    std::ifstream output(folder / jobfile::output);
    for (std::string line; std::getline(output, line);)
        last = line.find("what():") == std::string::npos ? last : line;
    return last;
}

JobStatus statusOf(const fs::path &folder)
{
    JobStatus status{.folder = folder};
    const bool running = holderOf(folder).has_value();
    for (const Json &event : readEvents(folder)) {
        const std::string name = event.value("event", "");
        if (name == "training")
            status.device = event.value("device", "");
        if (name == "queued" || name == "started" || name == "finished" || name == "stopped"
            || name == "failed") {
            status.state = named<JobState>(event.value("complete", true) ? name : "stopped")
                               .value_or(JobState::Interrupted);
            status.state = name == "queued" ? JobState::Interrupted : status.state;
            status.failure = name == "failed" ? event.value("code", "") : "";
        }
    }
    if (running)
        status.state = fs::exists(folder / jobfile::queued) ? JobState::Queued : JobState::Running;
    if (fs::exists(folder / jobfile::command)) {
        const JobRequest job = readJobRequest(folder / jobfile::command);
        status.command =
            std::string(nameOf(job.kind)) + (job.recipe.empty() ? "" : ' ' + job.recipe);
    }
    if (status.state != JobState::Finished && fs::exists(folder / jobfile::progress))
        readInto(status, readJson(folder / jobfile::progress));
    if (!running)
        status.secondsLeft.reset();
    if (status.state == JobState::Failed && fs::exists(folder / jobfile::error))
        status.reason = reasonFrom(readJson(folder / jobfile::error));
    if (status.state == JobState::Interrupted)
        status.reason = because(Code::JobDied, lastErrorOutput(folder));
    if (status.reason)
        status.message = status.reason->text();
    return status;
}

} // namespace

void enlistJob(const fs::path &folder)
{
    fs::create_directories(listFolder());
    QLockFile turn(QString::fromStdString(listFolder() / ".lock"));
    turn.lock();
    const std::map<int, fs::path> jobs = enlisted();
    const fs::path own = fs::canonical(folder);
    if (std::ranges::none_of(jobs, [&](const auto &job) { return job.second == own; }))
        writeFile(listFolder() / std::to_string(jobs.empty() ? 1 : jobs.rbegin()->first + 1),
                  own.string());
}

std::vector<JobStatus> listJobs()
{
    std::vector<JobStatus> jobs;
    for (const auto &[number, folder] : enlisted()) {
        if (!isJob(folder))
            continue;
        try {
            jobs.push_back(statusOf(folder));
        } catch (const Error &error) { // One damaged folder must not hide the others.
            jobs.push_back({.folder = folder,
                            .state = JobState::Failed,
                            .failure = std::string(error.reason().id()),
                            .message = error.what(),
                            .reason = error.reason()});
        }
        jobs.back().number = number;
    }
    return jobs;
}

JobStatus jobStatus(const fs::path &folder)
{
    JobStatus status = statusOf(fs::canonical(folder));
    for (const auto &[number, listed] : enlisted()) {
        if (listed == status.folder)
            status.number = number;
    }
    return status;
}

fs::path findJob(const std::string &folderOrNumber)
{
    fs::path folder = folderOrNumber;
    if (const auto number = numberIn(folderOrNumber); number && !isJob(folder))
        folder = enlisted()[*number];
    if (folder.empty() || !isJob(folder))
        throw Error(Code::UnknownJob, folderOrNumber);
    return folder;
}

bool stopJob(const fs::path &folder, std::chrono::seconds patience)
{
    if (!holderOf(folder))
        throw Error(Code::JobNotRunning, folder);
    writeFile(folder / jobfile::stop, {});
    for (auto waited = 0ms; holderOf(folder) && waited < patience; waited += 50ms)
        std::this_thread::sleep_for(50ms);
    return !holderOf(folder);
}

void resumeJob(const fs::path &folder, bool queue)
{
    JobRequest job = readJobRequest(folder / jobfile::command);
    job.queue = job.queue || queue;
    // A job that was asked for one fold, and has done it, goes on to the rest.
    if (const auto events = readEvents(folder);
        !events.empty() && !events.back().value("complete", true))
        job.fold.reset();
    startJob(folder, job, Start::Resume);
}

fs::path manifestOfJob(const fs::path &folder)
{
    const JobRequest job = readJobRequest(folder / jobfile::command);
    return fs::path(job.workingFolder) / job.manifest;
}

void startJob(const fs::path &folder, const JobRequest &job, Start start)
{
    if (holderOf(folder))
        throw Error(Code::JobBusy, folder);
    const fs::path output = fs::absolute(folder) / jobfile::output;

    writeFile(output, {});
    const std::size_t eventsBefore = readEvents(folder).size();

    writeJson(folder / jobfile::next, toJson(job));
    QStringList arguments{"jobs", "run", QString::fromStdString(fs::absolute(folder))};
    if (start != Start::Fresh)
        arguments += start == Start::Resume ? "--resume" : "--force";
    QProcess runner;
    runner.setProgram(QString::fromStdString(installationFolder() / "bin" / "sonograde"));
    runner.setArguments(arguments);
    runner.setWorkingDirectory(QString::fromStdString(job.workingFolder));
    runner.setStandardInputFile(QProcess::nullDevice());
    runner.setStandardOutputFile(QString::fromStdString(output), QIODevice::Append);
    runner.setStandardErrorFile(QString::fromStdString(output), QIODevice::Append);
    qint64 process = 0;
    if (!runner.startDetached(&process))
        throw Error(Code::JobNotStarted, folder, runner.errorString().toStdString());

    const auto begun = [&] {
        return readEvents(folder).size() != eventsBefore && fs::exists(folder / jobfile::command);
    };
    while (isAlive(process) && !begun())
        std::this_thread::sleep_for(50ms);
    if (!begun())
        throw Error(Code::JobNotStarted, folder,
                    QByteArray::fromStdString(readFile(output)).simplified().toStdString());
}

} // namespace sonograde
