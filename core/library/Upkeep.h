#pragma once

// Checking a library, backing it up, and emptying its bin.

#include "core/base/Progress.h"
#include "core/library/Library.h"

namespace sonograde {

struct Inspection
{
    int studies = 0;
    int images = 0;
    /// Images that were left in place, and that no backup holds.
    int linked = 0;
    std::vector<Reason> problems;
};

/// Checks the database, that every study can be read, and every copy against its checksum.
Inspection verify(const Library &library, const Progress &progress);

/// Makes `folder`, which must be new or empty, a library like this one at one moment, and returns
/// what verify() says of it. Others may go on working meanwhile.
Inspection backUp(const Library &library, const std::filesystem::path &folder,
                  const Progress &progress);

/// The names of the copies that only studies in the bin need, and the paths that they came from.
std::set<std::string> filesInBin(const Library &library);

/// Deletes the studies in the bin for good, with every copy that no other study needs. Returns how
/// many there were.
int emptyBin(Library &library);

} // namespace sonograde
