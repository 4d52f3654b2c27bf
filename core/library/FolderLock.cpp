#include "core/library/FolderLock.h"

#include "core/base/Error.h"
#include "core/base/File.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>

namespace sonograde {

FolderLock::FolderLock(const std::filesystem::path &folder, Mode mode)
    : m_folder(open(folder.c_str(), O_DIRECTORY | O_CLOEXEC))
{
    if (m_folder < 0)
        throw Error(Code::CannotRead, folder, lastSystemError());
    m_held = flock(m_folder, std::array{LOCK_SH, LOCK_EX, LOCK_EX | LOCK_NB}.at(mode)) == 0;
}

FolderLock::~FolderLock()
{
    close(m_folder);
}

} // namespace sonograde
