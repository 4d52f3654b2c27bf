#include "core/base/Events.h"

#include "core/base/File.h"

#include <chrono>
#include <fstream>

namespace sonograde {

void logEvent(const std::filesystem::path &job, std::string_view event, const Json &details)
{
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    Json line{{"time", std::chrono::duration<double>(now).count()}, {"event", event}};
    line.update(details);

    const auto file = job / "events.jsonl";
    // A full disk may have cut the last line short, and this one must not be joined to it.
    std::ifstream before(file, std::ios::binary);
    const bool torn = before.seekg(-1, std::ios::end) && before.get() != '\n';
    std::ofstream stream(file, std::ios::app);
    if (!(stream << (torn ? "\n" : "") + jsonText(line, -1) + '\n' << std::flush))
        throw Error(Code::CannotWrite, file, lastSystemError());
}

void logEnding(const std::filesystem::path &job, const std::exception &error)
try {
    const Reason reason = reasonOf(error);
    logEvent(job, reason.code == Code::Cancelled ? "stopped" : "failed", {{"code", reason.id()}});
} catch (const Error &) { // NOLINT(bugprone-empty-catch): the first error is the one to report.
}

std::vector<Json> readEvents(const std::filesystem::path &job)
{
    std::vector<Json> events;
    std::ifstream stream(job / "events.jsonl");
    for (std::string line; std::getline(stream, line);) {
        if (Json event = Json::parse(line, nullptr, false); event.is_object())
            events.push_back(std::move(event));
    }
    return events;
}

} // namespace sonograde
