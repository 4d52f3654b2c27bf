#pragma once

#include "core/imaging/Study.h"

namespace sonograde {

/// Whether an AVI, MP4 or TIFF file points past its own end. Their decoders would give the frames
/// that are left and say nothing, and a declared frame count is too often only an estimate.
bool pointsPastItsEnd(const std::filesystem::path &file, Format format);

} // namespace sonograde
