#pragma once

// A job is a runner process with a folder of its own. Everything here reads that folder, so it
// works whoever started the job: a terminal, the window, or a scheduler on another machine.

#include "core/base/Json.h"
#include "core/jobs/JobRequest.h"

#include <chrono>

namespace sonograde {

/// Interrupted is a job whose process ended without a word: killed, or its machine restarted.
enum class JobState : std::uint8_t { Running, Finished, Stopped, Failed, Interrupted, Queued };

constexpr auto namesOf(JobState)
{
    return std::to_array<std::string_view>(
        {"running", "finished", "stopped", "failed", "interrupted", "queued"});
}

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
void startJob(const std::filesystem::path &folder, const JobRequest &job, Start start);

/// Starts it again from where it got to, wherever its folder now is. With `queue`, it waits its
/// turn.
void resumeJob(const std::filesystem::path &folder, bool queue = false);
/// The table that the job was given, which its `scores.csv` names files relative to.
std::filesystem::path manifestOfJob(const std::filesystem::path &folder);

/// Adds the folder to this user's list, unless it is there.
void enlistJob(const std::filesystem::path &folder);

/// The files that a job's folder holds for these functions.
namespace jobfile {
constexpr auto command = ".job/command.json";
/// The request that a runner is about to take up. It becomes `command` once the folder is claimed.
constexpr auto next = ".job/next.json";
constexpr auto progress = ".job/progress.json";
constexpr auto stop = ".job/stop";
constexpr auto queued = ".job/queued";
constexpr auto error = ".job/error.json";
constexpr auto output = ".job/output.txt";
} // namespace jobfile

} // namespace sonograde
