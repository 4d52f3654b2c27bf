// Preloaded into a program, this makes every file system look like NFS.
#include <linux/magic.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int statfs(const char *path, struct statfs *disk) noexcept
{
    const auto result = static_cast<int>(syscall(SYS_statfs, path, disk));
    disk->f_type = NFS_SUPER_MAGIC;
    return result;
}
