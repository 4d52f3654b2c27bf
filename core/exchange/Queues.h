#pragma once

// Which archive each folder of queued objects is for. A queue belongs to the host, port and AE
// title that it was made for, and never to a name, which another archive may take.

#include "core/exchange/Archives.h"

namespace sonograde {

struct Queue
{
    std::filesystem::path folder;
    /// As it was when the queue was made.
    PacsArchive archive;

    std::vector<std::filesystem::path> objects() const;
};

/// Throws if the address of any cannot be read.
std::vector<Queue> allQueues();
std::vector<Queue> queuesFor(const PacsArchive &archive);
/// The archive's queue, which is made if it has none.
Queue openQueue(const PacsArchive &archive);

/// The saved archive at the same address, if one has the same name or calls under the same title.
std::optional<PacsArchive> savedAs(const PacsArchive &archive);

/// Keeps an archive's queues with it when its port changes, but not its host or its AE title.
void followCorrectedPort(const PacsArchive &before, const PacsArchive &after);

/// A note for each queue that was made under `name`, and whose archive is no longer saved.
std::vector<Reason> queuesLeftBehind(const std::string &name);

} // namespace sonograde
