#pragma once

#include "core/base/Progress.h"

namespace sonograde {

/// Writes the demo's studies into `studies/`, with a case of every status. `model/` and
/// `gallbladder-model/` get bundled networks, refitted on other simulated patients.
void writeDemo(const std::filesystem::path &folder, const Progress &progress);

} // namespace sonograde
