#include "core/imaging/parse/ScratchFile.h"

#include "core/base/Error.h"
#include "core/base/File.h"

namespace sonograde {

ScratchFile::ScratchFile() : m_stream(std::tmpfile(), std::fclose)
{
    if (!m_stream)
        throw Error(Code::CannotWrite, P_tmpdir, lastSystemError());
}

void ScratchFile::append(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), m_stream.get()) != bytes.size()
        || std::fflush(m_stream.get()) != 0)
        throw Error(Code::CannotWrite, P_tmpdir, lastSystemError());
}

std::filesystem::path ScratchFile::path() const
{
    return "/dev/fd/" + std::to_string(descriptor());
}

} // namespace sonograde
