#pragma once

// A job is a runner process with a folder of its own. Everything here reads that folder, so it
// works whoever started the job: a terminal, the window, or a scheduler on another machine.

#include "core/base/Json.h"

#include <chrono>

namespace sonograde {

/// Interrupted is a job whose process ended without a word: killed, or its machine restarted.
enum class JobState : std::uint8_t { Running, Finished, Stopped, Failed, Interrupted, Queued };

constexpr auto namesOf(JobState)
{
    return std::to_array<std::string_view>(
        {"running", "finished", "stopped", "failed", "interrupted", "queued"});
}

/// How to run a job again. It names the user's files, so it is not among the events.
struct JobCommand
{
    static constexpr int currentFormat = 1;

    int formatVersion = currentFormat;
    std::string workingFolder;
    /// The runner's, without any that say how to start.
    std::vector<std::string> arguments;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("working_folder", self.workingFolder);
        field("arguments", self.arguments);
    }
};

struct JobStatus
{
    /// Its place in this user's list, from 1.
    std::optional<int> number;
    std::string folder;
    /// Such as "train liver".
    std::string command;
    JobState state = JobState::Interrupted;
    std::string device;
    /// The stage that it last reported, how much of that is done, and the seconds that the rest of
    /// the stage will take.
    std::string stage;
    std::optional<double> fraction;
    std::optional<double> secondsLeft;
    /// The code and the sentence, if it failed.
    std::string failure;
    std::string message;
    /// Why it failed or was interrupted.
    std::optional<Reason> reason;

    /// Its process is there.
    bool alive() const { return state == JobState::Running || state == JobState::Queued; }

    static void fields(auto &self, auto &&field)
    {
        field("number", self.number);
        field("folder", self.folder);
        field("command", self.command);
        field("state", self.state);
        field("device", self.device);
        field("stage", self.stage);
        field("fraction", self.fraction);
        field("seconds_left", self.secondsLeft);
        field("failure", self.failure);
        field("message", self.message);
    }
};

/// The jobs that this user has started and whose folders still exist, oldest first.
std::vector<JobStatus> listJobs();
JobStatus jobStatus(const std::filesystem::path &folder);
/// The folder of a job, given as that or as its number.
std::filesystem::path findJob(const std::string &folderOrNumber);

/// Asks the job to stop, and waits a while for it to. Returns whether it did.
bool stopJob(const std::filesystem::path &folder, std::chrono::seconds patience);

/// Starts the runner as a process that outlives this one, and returns once it holds the folder.
/// Throws JobNotStarted, with what the runner said, if it ends before that.
void startJob(const std::filesystem::path &folder, const JobCommand &command,
              const std::vector<std::string> &startOptions);

/// Starts it again from where it got to, wherever its folder now is, with `more` arguments for
/// good.
void resumeJob(const std::filesystem::path &folder, const std::vector<std::string> &more = {});

/// The table that the job was given, which its `scores.csv` names files relative to.
std::filesystem::path manifestOfJob(const std::filesystem::path &folder);

/// Adds the folder to this user's list, unless it is there.
void enlistJob(const std::filesystem::path &folder);

/// The files that a job's folder holds for these functions.
namespace jobfile {
constexpr auto command = ".job/command.json";
constexpr auto progress = ".job/progress.json";
constexpr auto stop = ".job/stop";
constexpr auto queued = ".job/queued";
constexpr auto error = ".job/error.json";
constexpr auto output = ".job/output.txt";
} // namespace jobfile

} // namespace sonograde
