#pragma once

#include "core/base/Json.h"

namespace sonograde {

/// Adds one line to `events.jsonl` in a job's folder: the time, `event`, and `details`, which must
/// not identify a patient.
void logEvent(const std::filesystem::path &job, std::string_view event,
              const Json &details = Json::object());

/// Records why a job ended, as far as the disk still allows. Only the code is kept: the sentence
/// may name a patient's file.
void logEnding(const std::filesystem::path &job, const std::exception &error);

/// Runs a job's `work` after a "started" event, and records it if that throws.
auto logged(const std::filesystem::path &job, const auto &work)
{
    logEvent(job, "started");
    try {
        return work();
    } catch (const std::exception &error) {
        logEnding(job, error);
        throw;
    }
}

/// Every whole line of the job's `events.jsonl`, oldest first.
std::vector<Json> readEvents(const std::filesystem::path &job);

} // namespace sonograde
