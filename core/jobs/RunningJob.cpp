#include "core/jobs/RunningJob.h"

#include "core/base/Events.h"
#include "core/base/File.h"
#include "core/base/StoredReason.h"

#include <condition_variable>
#include <mutex>

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace sonograde {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

RunningJob::RunningJob(fs::path folder, JobRequest request, const Progress &shown)
    : m_folder(std::move(folder)), m_request(std::move(request)),
      m_progress{[this, &shown](Stage stage, double fraction) {
                     if (shown.listener)
                         shown.listener(stage, fraction);
                     publish(stage, fraction);
                 },
                 m_stop.get_token()},
      m_watcher([this](const std::stop_token &ended) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any waiter;
          while (!waiter.wait_for(lock, ended, 100ms, [&] { return ended.stop_requested(); })) {
              if (std::error_code error;
                  interrupted || (m_begun && fs::exists(m_folder / jobfile::stop, error)))
                  m_stop.request_stop();
          }
      })
{}

void RunningJob::begin()
{
    for (const char *stale :
         {jobfile::stop, jobfile::progress, jobfile::error, jobfile::queued, jobfile::next})
        fs::remove(m_folder / stale);
    if (m_request.queue)
        writeFile(m_folder / jobfile::queued, {});
    writeJson(m_folder / jobfile::command, toJson(m_request));
    m_begun = true;
    try {
        enlistJob(m_folder);
    } catch (const std::exception &) { // NOLINT(bugprone-empty-catch)
        // A cluster's home folder may be read-only. The job is still found by its folder.
    }
    if (m_request.queue)
        waitForTurn();
}

void RunningJob::waitForTurn() const
{
    logEvent(m_folder, "queued");
    const std::optional<int> own = jobStatus(m_folder).number;
    const auto ahead = [&](const JobStatus &other) {
        return other.state == JobState::Running
               || (other.state == JobState::Queued && other.number < own);
    };
    while (std::ranges::any_of(listJobs(), ahead)) {
        if (m_stop.stop_requested()) {
            logEnding(m_folder, Error(Code::Cancelled));
            throw Error(Code::Cancelled);
        }
        std::this_thread::sleep_for(500ms);
    }
    fs::remove(m_folder / jobfile::queued);
}

void RunningJob::fail(const std::exception &error) const
try {
    if (m_begun)
        writeJson(m_folder / jobfile::error, storedReason(reasonOf(error)));
} catch (const Error &) { // NOLINT(bugprone-empty-catch): the first error is the one to report.
}

void RunningJob::interrupt()
{
    interrupted = true;
}

void RunningJob::publish(Stage stage, double fraction)
{
    const Clock::time_point now = Clock::now();
    if (!m_begun || now - m_published < 2s)
        return;
    m_published = now;
    // Work that was done before a resumption flashes by, so the pace is measured from here on.
    if (std::exchange(m_stage, stage) != stage || !m_pace || fraction < m_pace->first)
        m_pace = {fraction, now};
    const double done = fraction - m_pace->first;
    const std::chrono::duration<double> taken = now - m_pace->second;
    writeJson(m_folder / jobfile::progress,
              {{"stage", nameOf(stage)},
               {"fraction", fraction},
               {"seconds_left", done > 0 ? Json(taken.count() / done * (1 - fraction)) : Json()}});
}

} // namespace sonograde
