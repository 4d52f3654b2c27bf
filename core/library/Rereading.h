#pragma once

#include "core/base/Progress.h"
#include "core/imaging/Decoder.h"
#include "core/library/Library.h"

namespace sonograde {

// Release 0.1.0 misread some files: interlaced clips, pixels that are not square, some ages. A
// migration cannot open files, so it lists the studies, and these functions finish the work.

bool needsRereading(const Library &library);

/// Describes those studies' files again, a study at a time, so it can be stopped at any moment.
/// Marks and labels move with stretched pixels. Only a study that now reads differently loses its
/// result. One with a file that cannot be reached stays on the list.
void rereadOldStudies(Library &library, Decoder &decoder, const Progress &progress);

} // namespace sonograde
