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
    std::ofstream stream(file, std::ios::app);
    if (!(stream << jsonText(line, -1) + '\n' << std::flush))
        throw Error(Code::CannotWrite, file, lastSystemError());
}

} // namespace sonograde
