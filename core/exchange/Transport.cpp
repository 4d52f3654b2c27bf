#include "core/exchange/Transport.h"

#include <dcmtk/dcmtls/tlslayer.h>
#include <dcmtk/dcmtls/tlstrans.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sonograde {
namespace {

void requireUsable(const OFCondition &status, const std::string &file)
{
    if (std::error_code error; status.bad() && !std::filesystem::exists(file, error))
        throw Error(Code::NotFound, file);
    if (status.bad())
        throw Error(Code::CannotRead, file,
                    std::string("it is not a usable PEM file without a password (") + status.text()
                        + ')');
}

std::unique_ptr<DcmTLSTransportLayer> tlsLayer(const PacsArchive &archive, T_ASC_NetworkRole role)
{
    constexpr auto profile = TSP_Profile_BCP_195_RFC_8996; // TLS 1.2 or later.
    auto layer = std::make_unique<DcmTLSTransportLayer>(role, nullptr, OFTrue);
    if (!*layer || layer->setTLSProfile(profile).bad() || layer->activateCipherSuites().bad())
        throw Error(Code::ArchiveNotTrusted, archive.label(),
                    TEXT("Cause", "TLS could not be set up"));
    layer->setCertificateVerification(DCV_requireCertificate);
    if (archive.trusted.empty()) {
        SSL_CTX_set_default_verify_paths(layer->getNativeHandle());
    } else {
        requireUsable(layer->addTrustedCertificateFile(archive.trusted.c_str(), DCF_Filetype_PEM),
                      archive.trusted);
        layer->addVerificationFlags(X509_V_FLAG_PARTIAL_CHAIN);
    }
    if (!archive.certificate.empty()) {
        layer->setPrivateKeyPasswd(""); // Or OpenSSL would ask on the terminal.
        requireUsable(layer->setPrivateKeyFile(archive.key.c_str(), DCF_Filetype_PEM), archive.key);
        requireUsable(
            layer->setCertificateFile(archive.certificate.c_str(), DCF_Filetype_PEM, profile),
            archive.certificate);
        requireSetting(layer->checkPrivateKeyMatchesCertificate(), "key",
                       TEXT("Cause", "that of the certificate"));
    }
    return layer;
}

} // namespace

template <typename Base>
class Transport::Watched : public Base
{
public:
    template <typename... Arguments>
    explicit Watched(Transport &owner, Arguments... arguments)
        : Base(arguments...), transport(owner)
    {}

    ssize_t read(void *buffer, size_t size) override
    {
        if (transport.m_allowance <= 0) {
            errno = EMSGSIZE;
            return -1;
        }
        // Peers that leave Nagle's algorithm on would otherwise wait 40 ms for each message.
        const int yes = 1;
        setsockopt(transport.m_socket, IPPROTO_TCP, TCP_QUICKACK, &yes, sizeof yes);
        const ssize_t count = noted(Base::read(buffer, size));
        transport.m_allowance -= std::max<ssize_t>(count, 0);
        return count;
    }

    ssize_t write(void *buffer, size_t size) override { return noted(Base::write(buffer, size)); }

protected:
    Transport &transport;

private:
    ssize_t noted(ssize_t count)
    {
        if (count > 0)
            transport.touch();
        return count;
    }
};

class Transport::Secure : public Watched<DcmTLSConnection>
{
public:
    Secure(Transport &owner, int socket, SSL *tls) : Watched(owner, socket, tls), m_tls(tls) {}

    OFCondition clientSideHandshake() override
    {
        const OFCondition status = Watched::clientSideHandshake();
        if (const long verdict = SSL_get_verify_result(m_tls); verdict != X509_V_OK)
            transport.m_distrust = X509_verify_cert_error_string(verdict);
        else if (status.good() && !namesTheHost())
            transport.m_distrust = "its certificate is for another host";
        else if (status.bad() && status.module() == OFM_dcmtls
                 && OFString(status.text()).find("alert") != OFString_npos)
            transport.m_distrust = status.text();
        return status.good() && !transport.m_distrust.empty() ? OFCondition(EC_IllegalCall)
                                                              : status;
    }

private:
    /// A certificate that the user has named as the archive's own needs no name.
    bool namesTheHost() const
    {
        X509 *peer = SSL_get0_peer_certificate(m_tls);
        const PacsArchive &archive = transport.m_archive;
        return peer
               && ((!archive.trusted.empty() && sk_X509_num(SSL_get0_verified_chain(m_tls)) == 1)
                   || X509_check_ip_asc(peer, archive.host.c_str(), 0) == 1
                   || X509_check_host(peer, archive.host.c_str(), 0, 0, nullptr) == 1);
    }

    SSL *m_tls;
};

Transport::Transport(const PacsArchive &archive, bool secure, T_ASC_NetworkRole role,
                     std::stop_token stop)
    : m_archive(archive), m_stop(std::move(stop))
{
    if (secure) {
        auto layer = tlsLayer(archive, role);
        m_context = layer->getNativeHandle();
        m_tls = std::move(layer);
    }
    m_onStop.emplace(m_stop, [this] { interrupt(); });
}

Transport::~Transport()
{
    m_onStop.reset();
    if (m_socket >= 0)
        close(m_socket);
}

DcmTransportConnection *Transport::createConnection(DcmNativeSocketType socket, OFBool)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC); // The decoder, started later, must not hold it open.
    {
        const std::scoped_lock lock(m_mutex);
        m_socket = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    }
    if (m_stop.stop_requested())
        interrupt();

    DcmTransportConnection *connection = nullptr;
    if (!m_context) {
        connection = new Watched<DcmTCPConnection>(*this, socket);
    } else if (SSL *tls = SSL_new(m_context)) {
        SSL_set_fd(tls, socket);
        connection = new Secure(*this, socket, tls);
    }
    // After DCMTK's constructor, which sets a time-out of its own.
    const timeval patience{m_archive.timeoutSeconds, 0};
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    touch();
    return connection;
}

bool Transport::timedOut() const
{
    using namespace std::chrono_literals;
    return std::chrono::steady_clock::now() - m_lastHeard > m_archive.timeoutSeconds * 1s - 100ms;
}

void Transport::stopListening() const
{
    shutdown(m_socket, SHUT_RD);
}

void Transport::interrupt()
{
    const std::scoped_lock lock(m_mutex);
    if (m_socket >= 0)
        shutdown(m_socket, SHUT_RDWR);
}

} // namespace sonograde
