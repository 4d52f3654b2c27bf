#include "core/exchange/Association.h"

#include "core/base/File.h"
#include "core/imaging/Limits.h"

#include <QString>
#include <dcmtk/dcmdata/dcostrmf.h>
#include <dcmtk/dcmnet/dul.h>
#include <dcmtk/oflog/oflog.h>

#include <format>
#include <span>

namespace sonograde {
namespace {

constexpr long pduBytes = ASC_DEFAULTMAXPDU;
/// DCMTK parses a command itself, by recursion. A real one is a few hundred bytes, in at most two
/// PDUs, and this many cannot nest deeply enough to overflow the stack.
constexpr std::int64_t commandBytes = pduBytes + 2048;
constexpr auto objectBytes = static_cast<std::int64_t>(limits::memberGigabytes << 30);
/// Connecting cannot be interrupted, so it gets little time.
constexpr int longestConnect = 5;

void configureOnce()
{
    static std::once_flag once;
    std::call_once(once, [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL); // Its log would name patients.
        dcmDisableGethostbyaddr.set(OFTrue);
    });
}

std::string rejection(T_ASC_Parameters *parameters)
{
    auto rejected = zeroed<T_ASC_RejectParameters>();
    ASC_getRejectParameters(parameters, &rejected);
    OFString text;
    ASC_printRejectParameters(text, &rejected);
    return QString(text.c_str()).section("Reason: ", -1).simplified().toStdString();
}

/// The last line of DCMTK's chain of causes, without its code.
std::string rootCause(const OFCondition &status)
{
    const QString cause = QString(status.text()).trimmed().section('\n', -1).section(": ", -1);
    // For a connection that fails, it reports a stale error number, and not the socket's.
    return cause.contains("in progress") ? "nothing answers there" : cause.toStdString();
}

/// So that nobody can later make it fall back to a plain connection.
void insistOnTls(const PacsArchive &used)
{
    if (used.name.empty())
        return;
    for (PacsArchive saved : savedArchives()) {
        if (saved.name == used.name && saved.host == used.host && saved.port == used.port
            && saved.tls == Tls::Auto) {
            saved.tls = Tls::Required;
            saveArchive(saved);
        }
    }
}

void acceptStorage(T_ASC_Parameters *parameters)
{
    for (int i = 0; i < ASC_countPresentationContexts(parameters); ++i) {
        T_ASC_PresentationContext offered{};
        ASC_getPresentationContext(parameters, i, &offered);
        const std::span syntaxes(offered.proposedTransferSyntaxes, offered.transferSyntaxCount);
        // The archive's first choice is most likely the way that it has the object stored.
        const auto known = std::ranges::find_if(syntaxes, [](const char *syntax) {
            const DcmXfer meaning(syntax);
            return meaning.isValid() && !meaning.usesReferencedPixelData();
        });
        if (known == syntaxes.end())
            ASC_refusePresentationContext(parameters, offered.presentationContextID,
                                          ASC_P_TRANSFERSYNTAXESNOTSUPPORTED);
        else
            ASC_acceptPresentationContext(parameters, offered.presentationContextID, *known);
    }
}

} // namespace

Association::Link::~Link()
{
    if (open) {
        transport->stopListening(); // An abort would otherwise wait for the peer to hang up.
        ASC_abortAssociation(association);
    }
    if (association)
        ASC_destroyAssociation(&association);
    if (network)
        ASC_dropNetwork(&network);
}

Association::Association(const PacsArchive &archive, const std::vector<Proposal> &proposals,
                         Progress progress)
    : m_archive(archive), m_progress(std::move(progress))
{
    archive.validate();
    configureOnce();
    const bool secure =
        archive.tls == Tls::Required || !archive.trusted.empty() || !archive.certificate.empty();
    std::optional<Reason> failed = call(proposals, secure);
    // A port speaks either TLS or plain DICOM. One that speaks TLS hangs up on a plain request,
    // which holds nothing but the AE titles; a plain one can be upset by a TLS greeting.
    if (failed && failed->code == Code::ArchiveBrokeOff && !secure && archive.tls == Tls::Auto) {
        const std::optional<Reason> again = call(proposals, true);
        if (!again || again->code == Code::ArchiveRefused || !transport().distrust().empty())
            failed = again;
    }
    m_progress.silent().report(Stage::Transferring, 0, 1);
    if (failed)
        throw Error(*failed);
    if (m_secure)
        insistOnTls(archive);
}

std::optional<Reason> Association::call(const std::vector<Proposal> &proposals, bool secure)
{
    const int patience = m_archive.timeoutSeconds;
    m_secure = secure;
    m_link = std::make_unique<Link>();
    m_link->transport =
        std::make_unique<Transport>(m_archive, secure, NET_REQUESTOR, m_progress.stop);
    check(ASC_initializeNetwork(NET_REQUESTOR, 0, patience, &m_link->network));
    check(ASC_setTransportLayer(m_link->network, m_link->transport.get(), 0));

    T_ASC_Parameters *parameters = nullptr;
    check(
        ASC_createAssociationParameters(&parameters, pduBytes, std::min(patience, longestConnect)));
    ASC_setTransportLayerType(parameters, secure);
    ASC_setProtocolFamily(parameters, ASC_AF_INET);
    ASC_setAPTitles(parameters, m_archive.callingAe.c_str(), m_archive.calledAe.c_str(), nullptr);
    ASC_setPresentationAddresses(parameters, "localhost",
                                 std::format("{}:{}", m_archive.host, m_archive.port).c_str());
    int id = -1;
    for (Proposal proposal : proposals)
        ASC_addPresentationContext(parameters, id += 2, proposal.sopClass.c_str(),
                                   proposal.syntaxes.data(),
                                   static_cast<int>(proposal.syntaxes.size()), proposal.role);

    const OFCondition status = ASC_requestAssociation(
        m_link->network, parameters, &m_link->association, nullptr, nullptr, DUL_NOBLOCK, patience);
    m_link->open = status.good();
    if (!m_link->association)
        ASC_destroyAssociationParameters(&parameters);
    if (status.good())
        return std::nullopt;
    const std::string name = m_archive.label();
    if (status == DUL_ASSOCIATIONREJECTED)
        return because(Code::ArchiveRefused, name, rejection(parameters));
    if (transport().socket() < 0)
        return because(Code::ArchiveUnreachable, name, rootCause(status));
    if (!transport().distrust().empty())
        return because(Code::ArchiveNotTrusted, name, transport().distrust());
    if (secure && !transport().timedOut())
        return because(Code::ArchiveNotTrusted, name,
                       TEXT("Cause", "it does not speak TLS on this port, or wants a certificate "
                                     "of ours that it trusts"));
    return explain(status);
}

Association::Association(const PacsArchive &archive, int socket, bool secure, Progress progress)
    : m_archive(archive), m_progress(std::move(progress)), m_link(std::make_unique<Link>()),
      m_secure(secure)
{
    m_link->transport = std::make_unique<Transport>(archive, secure, NET_ACCEPTOR, m_progress.stop);
    {
        // The one way to give DCMTK a socket, so that it opens no port of its own, is a global.
        static std::mutex turn;
        const std::scoped_lock lock(turn);
        dcmExternalSocketHandle.set(socket);
        OFCondition status = ASC_initializeNetwork(NET_ACCEPTOR, archive.movePort.value(),
                                                   archive.timeoutSeconds, &m_link->network);
        if (status.good())
            status = ASC_setTransportLayer(m_link->network, m_link->transport.get(), 0);
        if (status.good())
            status =
                ASC_receiveAssociation(m_link->network, &m_link->association, pduBytes, nullptr,
                                       nullptr, secure, DUL_NOBLOCK, archive.timeoutSeconds);
        dcmExternalSocketHandle.set(DCMNET_INVALID_SOCKET);
        check(status);
    }
    acceptStorage(handle()->params);
    check(ASC_acknowledgeAssociation(handle()));
    m_link->open = true;
}

Association::~Association() = default;

std::vector<Reason> Association::notes() const
{
    if (m_secure || m_archive.tls == Tls::Off)
        return {};
    return {because(Code::NoTls, m_archive.label())};
}

T_ASC_PresentationContextID Association::context(const std::string &sopClass,
                                                 const std::string &syntax)
{
    // DCMTK's own search would settle for another transfer syntax.
    for (int i = 0; i < ASC_countPresentationContexts(handle()->params); ++i) {
        T_ASC_PresentationContext each{};
        ASC_getPresentationContext(handle()->params, i, &each);
        if (each.resultReason == ASC_P_ACCEPTANCE && sopClass == each.abstractSyntax
            && (syntax.empty() || syntax == each.acceptedTransferSyntax))
            return each.presentationContextID;
    }
    return 0;
}

T_ASC_PresentationContextID Association::require(const char *sopClass, const char *service)
{
    if (const auto id = context(sopClass))
        return id;
    throw Error(Code::ArchiveUnsupported, m_archive.label(), service);
}

void Association::send(T_ASC_PresentationContextID context, T_DIMSE_Message &message,
                       DcmDataset *data)
{
    check(DIMSE_sendMessageUsingMemoryData(handle(), context, &message, nullptr, data, nullptr,
                                           nullptr));
}

void Association::sendBytes(T_ASC_PresentationContextID context, DUL_DATAPDV kind,
                            std::string_view bytes, bool last)
{
    const std::size_t most = handle()->sendPDVLength & ~1UL;
    do {
        std::string part(bytes.substr(0, most));
        bytes.remove_prefix(part.size());
        part.resize(part.size() + part.size() % 2); // A deflated data set can be of odd length.
        DUL_PDV value{part.size(), context, kind, last && bytes.empty(), part.data()};
        DUL_PDVLIST list{1, nullptr, 0, {}, &value};
        check(DUL_WritePDVs(&handle()->DULassociation, &list));
    } while (!bytes.empty());
}

std::optional<Incoming> Association::receiveUnlessReleased()
{
    Incoming incoming;
    DcmDataset *given = nullptr;
    transport().allow(commandBytes);
    transport().touch();
    const OFCondition status =
        DIMSE_receiveCommand(handle(), DIMSE_NONBLOCKING, m_archive.timeoutSeconds,
                             &incoming.context, &incoming.message, &given);
    if (const std::unique_ptr<DcmDataset> detail(given); detail) {
        OFString comment;
        detail->findAndGetOFString(DCM_ErrorComment, comment);
        incoming.comment =
            QString::fromLatin1(comment.c_str()).simplified().left(200).toStdString();
    }
    if (status == DUL_PEERREQUESTEDRELEASE) {
        ASC_acknowledgeRelease(handle());
        m_link->open = false;
        return std::nullopt;
    }
    check(status);
    return incoming;
}

Incoming Association::receive(T_DIMSE_Command command)
{
    const std::optional<Incoming> incoming = receiveUnlessReleased();
    if (!incoming || incoming->message.CommandField != command)
        throw Error(Code::ArchiveBrokeOff, m_archive.label());
    return *incoming;
}

void Association::receiveInto(const std::filesystem::path &file, const Incoming &incoming,
                              const T_DIMSE_C_StoreRQ &about)
{
    DcmOutputFileStream *made = nullptr;
    if (DIMSE_createFilestream(file.c_str(), &about, handle(), incoming.context, 1, &made).bad())
        throw Error(Code::CannotWrite, file, lastSystemError());
    const std::unique_ptr<DcmOutputFileStream> stream(made);
    T_ASC_PresentationContextID context = incoming.context;
    transport().allow(objectBytes);
    const OFCondition status = DIMSE_receiveDataSetInFile(
        handle(), DIMSE_NONBLOCKING, m_archive.timeoutSeconds, &context, made, nullptr, nullptr);
    if (status.module() == OFM_dcmnet && status.code() == DIMSEC_OUTOFRESOURCES)
        throw Error(Code::DiskFull, file);
    check(status);
    if (stream->fclose().bad())
        throw Error(Code::CannotWrite, file, lastSystemError());
}

void Association::skipDataSet()
{
    DIC_UL bytes = 0;
    DIC_UL pieces = 0;
    transport().allow(objectBytes);
    check(DIMSE_ignoreDataSet(handle(), DIMSE_NONBLOCKING, m_archive.timeoutSeconds, &bytes,
                              &pieces));
}

void Association::release()
{
    transport().allow(commandBytes);
    // The work is done, so an archive that hangs up rudely changes nothing.
    m_link->open = ASC_releaseAssociation(handle()).bad();
}

void Association::check(const OFCondition &status)
{
    if (status.bad())
        throw Error(explain(status));
}

Reason Association::explain(const OFCondition &status) const
{
    if (m_progress.stop.stop_requested())
        return because(Code::Cancelled);
    if (status == DIMSE_NODATAAVAILABLE || status == DUL_READTIMEOUT
        || m_link->transport->timedOut())
        return because(Code::ArchiveTimedOut, m_archive.label(), m_archive.timeoutSeconds);
    return because(Code::ArchiveBrokeOff, m_archive.label());
}

Reason Association::failure(int status, const char *meaning, const std::string &comment) const
{
    return because(Code::ArchiveFailed, m_archive.label(), statusText(status, meaning, comment));
}

std::string statusText(int status, const char *meaning, const std::string &comment)
{
    return std::format("{}, status {:04X}{}", meaning, status,
                       comment.empty() ? "" : " (\"" + comment + "\")");
}

} // namespace sonograde
