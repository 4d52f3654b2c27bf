#pragma once

#include "core/library/Library.h"

namespace sonograde {

/// Where the window keeps the folders of the jobs that it starts.
std::filesystem::path runsFolder();

/// emptyBin(), which also takes those studies out of the window's job folders: their packed images
/// and checkpoints go, and their rows in the tables. A finished model stays. Throws JobUsesBin,
/// before deleting anything, if such a job is running.
int emptyBinAndRuns(Library &library);

} // namespace sonograde
