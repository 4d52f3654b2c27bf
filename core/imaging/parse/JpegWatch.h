#pragma once

#include "core/imaging/parse/ScratchFile.h"

#include <string>

namespace sonograde {

/// When a JPEG's data runs out early, libjpeg fills the rest of the picture with grey and only
/// prints a warning, which neither DCMTK nor OpenCV passes on. So while one of these lives,
/// standard error goes to a file. Only one may live at a time.
class JpegWatch
{
public:
    JpegWatch();
    ~JpegWatch();
    JpegWatch(const JpegWatch &) = delete;
    JpegWatch &operator=(const JpegWatch &) = delete;

    /// Throws Truncated if the warning has been printed.
    void requireWhole(const std::string &name) const;

private:
    ScratchFile m_log;
    int m_standardError;
};

} // namespace sonograde
