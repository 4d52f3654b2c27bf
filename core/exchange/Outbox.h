#pragma once

#include "core/exchange/Pacs.h"

namespace sonograde {

struct Sent : Contact
{
    /// Objects that the archive took, with or without a warning.
    int stored = 0;
    int queued = 0;
    /// Why any are still queued.
    std::vector<Reason> failures;
};

/// The objects that are waiting to go to one archive. They are copies under dataFolder(), and each
/// stays there, through crashes and restarts, until the archive has said that it is stored.
class Outbox
{
public:
    explicit Outbox(PacsArchive archive);

    /// Every archive that has something waiting. One that is no longer saved keeps its name only
    /// while no other has taken it.
    static std::vector<Outbox> all();

    const PacsArchive &archive() const { return m_archive; }
    int size() const;

    /// Queues the DICOM objects at or under `paths`, and gives the files that are not.
    std::vector<Skipped> add(const std::vector<std::filesystem::path> &paths, Decoder &decoder,
                             const Progress &progress) const;
    /// Sends all that is waiting. A failure of the archive is in the result, and is not thrown.
    Sent send(Decoder &decoder, const Progress &progress) const;
    void clear() const;

private:
    std::vector<std::filesystem::path> objects() const;

    PacsArchive m_archive;
};

} // namespace sonograde
