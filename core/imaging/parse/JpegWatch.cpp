#include "core/imaging/parse/JpegWatch.h"

#include "core/base/Error.h"
#include "core/base/File.h"

#include <unistd.h>

namespace sonograde {

JpegWatch::JpegWatch() : m_standardError(dup(STDERR_FILENO))
{
    dup2(m_log.descriptor(), STDERR_FILENO);
}

JpegWatch::~JpegWatch()
{
    dup2(m_standardError, STDERR_FILENO);
    close(m_standardError);
}

void JpegWatch::requireWhole(const std::string &name) const
{
    if (readFile(m_log.path()).find("premature end") != std::string::npos)
        throw Error(Code::Truncated, name);
}

} // namespace sonograde
