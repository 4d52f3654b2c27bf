#include "core/jobs/Jobs.h"
#include "app/runner/Commands.h"

#include <format>
#include <thread>

using namespace std::chrono_literals;

namespace sonograde {
namespace {

std::string progressOf(const JobStatus &job)
{
    if (!job.fraction)
        return {};
    std::string text = std::format("{} {:.0f}%", job.stage, 100 * *job.fraction);
    if (job.secondsLeft)
        text += std::format(", {:.0f} min left", std::ceil(*job.secondsLeft / 60));
    return text;
}

} // namespace

ExitStatus showJobs(const JobsOptions &options)
{
    while (options.wait && jobStatus(findJob(options.job)).alive())
        std::this_thread::sleep_for(200ms);
    const std::vector<JobStatus> jobs =
        options.job.empty() ? listJobs() : std::vector{jobStatus(findJob(options.job))};

    std::vector<std::vector<std::string>> rows{
        {"Job", "State", "Command", "Progress", "Device", "Folder"}};
    for (const JobStatus &job : jobs) {
        rows.push_back({job.number ? std::to_string(*job.number) : "-",
                        std::string(nameOf(job.state)), job.command, progressOf(job), job.device,
                        job.folder});
    }
    if (!options.json && jobs.empty())
        printLine("No jobs. \"sonograde train\" starts one.");
    else if (!options.json)
        printColumns(rows, 0);
    for (const JobStatus &job : jobs) {
        if (!options.json && !job.message.empty())
            printLine(job.folder + ": " + job.message);
    }
    const ExitStatus status = finish(options.json, {{"jobs", toJson(jobs)}}, {});
    return options.wait && jobs.front().state != JobState::Finished ? Failed : status;
}

ExitStatus stop(const JobsOptions &options)
{
    if (!stopJob(findJob(options.job), 60s))
        printMessage("The job has been asked to stop, and will when its current step ends.");
    return showJobs(options);
}

ExitStatus resume(const JobsOptions &options)
{
    resumeJob(findJob(options.job));
    return showJobs(options);
}

} // namespace sonograde
