#include "core/exchange/MovePort.h"

#include "core/base/Error.h"
#include "core/base/File.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sonograde {
namespace {

sockaddr *general(sockaddr_in &address)
{
    return reinterpret_cast<sockaddr *>(&address);
}

} // namespace

MovePort::MovePort(int port, int connection)
    : m_socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0))
{
    sockaddr_in ours{};
    sockaddr_in theirs{};
    socklen_t size = sizeof ours;
    const int yes = 1;
    const bool known = getsockname(connection, general(ours), &size) == 0
                       && getpeername(connection, general(theirs), &size) == 0;
    ours.sin_port = htons(port);
    m_archiveAddress = theirs.sin_addr.s_addr;
    if (!known || setsockopt(m_socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0
        || bind(m_socket, general(ours), size) != 0 || listen(m_socket, SOMAXCONN) != 0) {
        const std::string cause = lastSystemError();
        close(m_socket);
        throw Error(Code::PortBusy, port, cause);
    }
}

MovePort::~MovePort()
{
    close(m_socket);
}

std::optional<int> MovePort::answer() const
{
    sockaddr_in caller{};
    socklen_t size = sizeof caller;
    const int call = accept4(m_socket, general(caller), &size, SOCK_CLOEXEC);
    if (call < 0)
        return std::nullopt;
    if (caller.sin_addr.s_addr == m_archiveAddress)
        return call;
    close(call);
    return std::nullopt;
}

} // namespace sonograde
