#include "core/imaging/parse/CodecWatch.h"

#include "core/base/Error.h"
#include "core/base/File.h"

#include <unistd.h>

namespace sonograde {

CodecWatch::CodecWatch() : m_standardError(dup(STDERR_FILENO))
{
    dup2(m_log.descriptor(), STDERR_FILENO);
}

CodecWatch::~CodecWatch()
{
    dup2(m_standardError, STDERR_FILENO);
    close(m_standardError);
}

void CodecWatch::requireWhole(const std::string &name) const
{
    const std::string log = readFile(m_log.path());
    const auto says = [&](const char *words) { return log.find(words) != std::string::npos; };
    if (says("premature end") || says("insufficient data"))
        throw Error(Code::Truncated, name);
    if (says("bad Huffman code") || says("bad arithmetic code") || says("instead of RST"))
        throw Error(Code::Damaged, name, TEXT("Cause", "a frame cannot be decoded"));
}

} // namespace sonograde
