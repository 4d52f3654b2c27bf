#pragma once

// It is not for other modules.

#include <cstdint>
#include <optional>

namespace sonograde {

/// The port that a C-MOVE delivers to. It is open while this object lives, only on the interface
/// that faces the archive, and only to the archive's address.
class MovePort
{
public:
    /// `connection` is the socket to the archive. Throws PortBusy.
    MovePort(int port, int connection);
    ~MovePort();
    MovePort(const MovePort &) = delete;
    MovePort &operator=(const MovePort &) = delete;

    int socket() const { return m_socket; }
    /// The socket of a call that is waiting, if it is the archive's.
    std::optional<int> answer() const;

private:
    int m_socket;
    std::uint32_t m_archiveAddress = 0;
};

} // namespace sonograde
