#include "core/files/FolderLock.h"

#include "core/base/Error.h"
#include "core/base/File.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>

namespace sonograde {

FolderLock::FolderLock(const std::filesystem::path &folder, Mode mode)
    : m_file(open(folder.c_str(), O_DIRECTORY | O_CLOEXEC))
{
    if (m_file < 0)
        throw Error(Code::CannotRead, folder, lastSystemError());
    take(mode);
}

FolderLock::FolderLock(const std::filesystem::path &folder, const char *name, Mode mode)
    : m_file(open((folder / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666))
{
    if (m_file < 0)
        throw Error(Code::CannotWrite, folder, lastSystemError());
    take(mode);
}

FolderLock::~FolderLock()
{
    close(m_file);
}

bool FolderLock::busy() const
{
    return m_error == EWOULDBLOCK;
}

void FolderLock::take(Mode mode)
{
    constexpr std::array operations{LOCK_SH, LOCK_SH | LOCK_NB, LOCK_EX, LOCK_EX | LOCK_NB};
    m_error = flock(m_file, operations.at(mode)) == 0 ? 0 : errno;
}

} // namespace sonograde
