#pragma once

#include "core/base/Progress.h"
#include "core/jobs/Jobs.h"

#include <thread>

namespace sonograde {

/// The job's own side: it publishes its progress, and stops when it is asked to.
class RunningJob
{
public:
    /// `shown` is told of progress too.
    RunningJob(std::filesystem::path folder, JobRequest request, const Progress &shown);

    /// Call once the folder is claimed. Until then nothing is written. A queued job then waits
    /// here for the user's other jobs to end.
    void begin();
    /// Leaves the reason where `sonograde jobs` finds it.
    void fail(const std::exception &error) const;
    const Progress &progress() const { return m_progress; }
    /// Safe in a signal handler. It stops the job that this process is running.
    static void interrupt();

private:
    void waitForTurn() const;
    void publish(Stage stage, double fraction);

    using Clock = std::chrono::steady_clock;
    std::filesystem::path m_folder;
    JobRequest m_request;
    std::stop_source m_stop;
    Progress m_progress;
    std::atomic<bool> m_begun = false;
    Stage m_stage = Stage::Reading;
    Clock::time_point m_published;
    /// Where and when the stage's pace is measured from.
    std::optional<std::pair<double, Clock::time_point>> m_pace;
    std::jthread m_watcher;
};

} // namespace sonograde
