#pragma once

#include "core/imaging/Study.h"

namespace sonograde {

/// Whether a file ends before its own structure does. Its decoder would give the frames that are
/// left and say nothing, and a declared frame count is too often only an estimate.
bool pointsPastItsEnd(const std::filesystem::path &file, Format format);

} // namespace sonograde
