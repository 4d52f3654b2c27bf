#include "core/files/InputFiles.h"

#include "core/base/Error.h"

#include <sys/stat.h>

namespace fs = std::filesystem;

namespace sonograde {

void InputFiles::add(const fs::path &file)
{
    struct stat status = {};
    if (stat(file.c_str(), &status) == 0)
        m_files.emplace(status.st_dev, status.st_ino);
}

void InputFiles::protectFrom(const fs::path &output) const
{
    struct stat status = {};
    if (stat(output.c_str(), &status) == 0 && m_files.contains({status.st_dev, status.st_ino}))
        throw Error(Code::OutputIsInput, output);
}

} // namespace sonograde
