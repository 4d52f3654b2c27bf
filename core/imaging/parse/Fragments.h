#pragma once

#include "core/imaging/parse/ScratchFile.h"

#include <dcmtk/dcmdata/dcfcache.h>

#include <string>
#include <vector>

class DcmPixelItem;
class DcmPixelSequence;

namespace sonograde {

/// The pieces that compressed pixel data is stored in. They stay on disk until they are asked for.
class Fragments
{
public:
    Fragments(DcmPixelSequence &sequence, std::string name);

    /// Works out which fragments make each frame: from where the streams start, or else from the
    /// offset table. Returns how many frames it found, which may not be the `declared` number.
    int findFrames(int declared);
    /// As where a copy stopped in a file that had been given its full length beforehand.
    bool endsInZeros();
    std::string frame(int index);
    /// All of them together, as a video is stored.
    ScratchFile joined();

private:
    std::string read(DcmPixelItem &item, Uint32 offset, Uint32 most);
    std::vector<std::size_t> startsFromOffsetTable();

    std::string m_name;
    DcmPixelItem *m_offsetTable = nullptr;
    std::vector<DcmPixelItem *> m_fragments;
    /// The first fragment of each frame, then the number of fragments.
    std::vector<std::size_t> m_starts;
    DcmFileCache m_cache;
};

} // namespace sonograde
