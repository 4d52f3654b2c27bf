#pragma once

// One DICOM association. It is not for other modules.

#include "core/base/Progress.h"
#include "core/exchange/Tags.h"
#include "core/exchange/Transport.h"

#include <dcmtk/dcmnet/dimse.h>

#include <bit>

namespace sonograde {

struct Proposal
{
    std::string sopClass;
    std::vector<const char *> syntaxes{UID_LittleEndianExplicitTransferSyntax,
                                       UID_LittleEndianImplicitTransferSyntax};
    T_ASC_SC_ROLE role = ASC_SC_ROLE_DEFAULT;
};

/// DCMTK's C structs start as zeros, though their enumerations have no such value.
template <typename Struct>
Struct zeroed()
{
    return std::bit_cast<Struct>(std::array<std::byte, sizeof(Struct)>{});
}

inline T_DIMSE_Message messageOf(T_DIMSE_Command command)
{
    auto message = zeroed<T_DIMSE_Message>();
    message.CommandField = command;
    return message;
}

// PS3.7 Annex C.
inline bool isPending(DIC_US status)
{
    return DICOM_PENDING_STATUS(status);
}
inline bool isWarning(DIC_US status)
{
    return DICOM_WARNING_STATUS(status);
}

struct Incoming
{
    T_DIMSE_Message message = messageOf(DIMSE_NOTHING);
    T_ASC_PresentationContextID context = 0;
    /// The archive's own words about a failure.
    std::string comment;
};

/// Data sets that arrive are never parsed here: they go to a file, for the Decoder. Every failure
/// is an Error that names the archive.
class Association
{
public:
    /// Calls the archive.
    Association(const PacsArchive &archive, const std::vector<Proposal> &proposals,
                Progress progress);
    /// Answers its call on `socket`, which this takes over, and accepts whatever it offers to
    /// store.
    Association(const PacsArchive &archive, int socket, bool secure, Progress progress);
    ~Association();
    Association(const Association &) = delete;
    Association &operator=(const Association &) = delete;

    bool secure() const { return m_secure; }
    /// That the connection is not encrypted, unless the user chose so.
    std::vector<Reason> notes() const;
    Transport &transport() { return *m_link->transport; }
    T_ASC_Association *handle() { return m_link->association; }

    /// 0 if the archive accepted none.
    T_ASC_PresentationContextID context(const std::string &sopClass,
                                        const std::string &syntax = {});
    /// Throws ArchiveUnsupported, with `service` as its name, if it accepted none.
    T_ASC_PresentationContextID require(const char *sopClass, const char *service);

    void send(T_ASC_PresentationContextID context, T_DIMSE_Message &message, DcmDataset *data);
    /// A piece of a command or a data set, already encoded.
    void sendBytes(T_ASC_PresentationContextID context, DUL_DATAPDV kind, std::string_view bytes,
                   bool last);
    /// Empty if the peer has ended the association in good order.
    std::optional<Incoming> receiveUnlessReleased();
    /// Throws unless the next message is a `command`.
    Incoming receive(T_DIMSE_Command command);
    void receiveInto(const std::filesystem::path &file, const Incoming &incoming,
                     const T_DIMSE_C_StoreRQ &about);
    void skipDataSet();
    /// Ends it in good order. Otherwise it is aborted.
    void release();

    void check(const OFCondition &status);
    /// The reason for a status that is a failure.
    Reason failure(int status, const char *meaning, const std::string &comment) const;

private:
    struct Link
    {
        ~Link();

        std::unique_ptr<Transport> transport;
        T_ASC_Network *network = nullptr;
        T_ASC_Association *association = nullptr;
        bool open = false;
    };

    /// Empty if it succeeded.
    std::optional<Reason> call(const std::vector<Proposal> &proposals, bool secure);
    Reason explain(const OFCondition &status) const;

    PacsArchive m_archive;
    Progress m_progress;
    std::unique_ptr<Link> m_link;
    bool m_secure = false;
};

/// Such as "Refused: OutOfResources, status A700".
std::string statusText(int status, const char *meaning, const std::string &comment);

} // namespace sonograde
