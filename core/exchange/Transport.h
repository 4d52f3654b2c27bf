#pragma once

// The sockets under DCMTK's associations. It is not for other modules.

#include "core/exchange/Archives.h"

#include <dcmtk/dcmnet/assoc.h>
#include <dcmtk/dcmnet/dcmlayer.h>

#include <chrono>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <stop_token>

struct ssl_ctx_st;

namespace sonograde {

/// Makes one connection, plain or TLS, and gives it what DCMTK's own lack: it stops at once when
/// asked to, has its own time-out, limits what a peer may send, and checks a certificate's name.
class Transport : public DcmTransportLayer
{
public:
    /// Throws if a certificate or a key cannot be used.
    Transport(const PacsArchive &archive, bool secure, T_ASC_NetworkRole role,
              std::stop_token stop);
    ~Transport() override;

    DcmTransportConnection *createConnection(DcmNativeSocketType socket, OFBool) override;

    /// Negative until there has been a connection.
    int socket() const { return m_socket; }
    /// Reading fails once this many more bytes have come.
    void allow(std::int64_t bytes) { m_allowance = bytes; }
    /// Counts as a sign of life.
    void touch() { m_lastHeard = std::chrono::steady_clock::now(); }
    bool timedOut() const;
    /// Why the TLS handshake failed, if the peer did speak TLS.
    const std::string &distrust() const { return m_distrust; }
    /// Makes every read end at once. What is being written still goes.
    void stopListening() const;

private:
    template <typename Base>
    class Watched;
    class Secure;

    void interrupt();

    PacsArchive m_archive;
    std::unique_ptr<DcmTransportLayer> m_tls;
    ssl_ctx_st *m_context = nullptr;
    std::int64_t m_allowance = std::numeric_limits<std::int64_t>::max();
    std::chrono::steady_clock::time_point m_lastHeard = std::chrono::steady_clock::now();
    std::string m_distrust;
    /// A duplicate, so that another thread can shut it down whenever DCMTK closes its own.
    int m_socket = -1;
    std::mutex m_mutex;
    std::stop_token m_stop;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

} // namespace sonograde
