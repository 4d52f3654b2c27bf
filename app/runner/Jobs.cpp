#include "core/jobs/Jobs.h"
#include "app/runner/Commands.h"

#include "core/base/Events.h"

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
    while (options.wait && jobStatus(findJob(options.job)).state == JobState::Running)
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
    const std::filesystem::path folder = findJob(options.job);
    JobCommand command = commandOf(folder);
    // The folder may have been moved or copied since.
    for (std::size_t i = 0; i < command.arguments.size(); ++i) {
        std::string &word = command.arguments[i];
        if (word.starts_with("--out="))
            word = "--out=" + std::filesystem::absolute(folder).string();
        else if (i > 0 && command.arguments[i - 1] == "--out")
            word = std::filesystem::absolute(folder);
    }
    // A job that was asked for one fold, and has done it, goes on to the rest.
    if (const auto events = readEvents(folder);
        !events.empty() && !events.back().value("complete", true)) {
        std::vector<std::string> &words = command.arguments;
        if (const auto fold = std::ranges::find(words, "--fold"); words.end() - fold > 1)
            words.erase(fold, fold + 2);
        std::erase_if(words, [](const std::string &word) { return word.starts_with("--fold="); });
    }
    startJob(folder, command, {"--resume"});
    return showJobs(options);
}

} // namespace sonograde
