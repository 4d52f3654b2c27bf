#pragma once

#include "core/imaging/Study.h"
#include "core/imaging/parse/ScratchFile.h"

struct zip;

namespace sonograde {

/// A ZIP file within the limits.
class Archive
{
public:
    explicit Archive(const std::string &file);

    /// Its files, sorted by name.
    const std::vector<Location> &members() const { return m_members; }
    ScratchFile unpack(const Location &member) const;

private:
    std::unique_ptr<zip, void (*)(zip *)> m_zip;
    std::vector<Location> m_members;
};

} // namespace sonograde
