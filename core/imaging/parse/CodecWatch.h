#pragma once

#include "core/imaging/parse/ScratchFile.h"

#include <string>

namespace sonograde {

/// When data is damaged or runs out early, libjpeg and DCMTK's RLE decoder fill in the picture and
/// only print a warning, which neither DCMTK nor OpenCV passes on. So while one of these lives,
/// standard error goes to a file. Only one may live at a time.
class CodecWatch
{
public:
    CodecWatch();
    ~CodecWatch();
    CodecWatch(const CodecWatch &) = delete;
    CodecWatch &operator=(const CodecWatch &) = delete;

    /// Throws Truncated or Damaged if such a warning has been printed.
    void requireWhole(const std::string &name) const;

private:
    ScratchFile m_log;
    int m_standardError;
};

} // namespace sonograde
