// dcmqrscp and Orthanc cannot be told which interface to listen on. Loaded into them, this keeps
// their ports on the loopback one.
#include <netinet/in.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int bind(int socket, const sockaddr *address, socklen_t size) noexcept
{
    if (address->sa_family != AF_INET)
        return static_cast<int>(syscall(SYS_bind, socket, address, size));
    sockaddr_in local = *reinterpret_cast<const sockaddr_in *>(address);
    local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return static_cast<int>(syscall(SYS_bind, socket, &local, sizeof local));
}
