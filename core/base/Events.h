#pragma once

#include "core/base/Json.h"

namespace sonograde {

/// Adds one line to `events.jsonl` in a job's folder: the time, `event`, and `details`, which must
/// not identify a patient.
void logEvent(const std::filesystem::path &job, std::string_view event,
              const Json &details = Json::object());

} // namespace sonograde
