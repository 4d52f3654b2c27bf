#include "core/imaging/parse/Fragments.h"

#include "core/base/Error.h"
#include "core/imaging/Limits.h"
#include "core/imaging/parse/Streams.h"

#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>

#include <cstring>
#include <numeric>
#include <utility>

namespace sonograde {

Fragments::Fragments(DcmPixelSequence &sequence, std::string name) : m_name(std::move(name))
{
    for (DcmObject *next = nullptr; (next = sequence.nextInContainer(next));) {
        auto &item = dynamic_cast<DcmPixelItem &>(*next);
        if (m_offsetTable)
            m_fragments.push_back(&item);
        else
            m_offsetTable = &item;
    }
    if (m_fragments.empty())
        throw Error(Code::Truncated, m_name);
}

int Fragments::findFrames(int declared)
{
    const std::string first = read(*m_fragments.front(), 0, 8);
    const std::string_view signature = streamSignature(first);
    m_starts = {0};
    for (std::size_t i = 1; i < m_fragments.size() && !signature.empty(); ++i) {
        if (read(*m_fragments[i], 0, 8).starts_with(signature))
            m_starts.push_back(i);
    }
    if (std::ssize(m_starts) < declared) {
        if (auto listed = startsFromOffsetTable(); std::ssize(listed) == declared) {
            m_starts = std::move(listed);
        } else if (std::ssize(m_fragments) == declared) {
            m_starts.resize(declared);
            std::iota(m_starts.begin(), m_starts.end(), 0);
        }
    }
    m_starts.push_back(m_fragments.size());
    return static_cast<int>(m_starts.size()) - 1;
}

bool Fragments::endsInZeros()
{
    DcmPixelItem &last = *m_fragments.back();
    const Uint32 tail = std::min<Uint32>(8, last.getLengthField());
    return read(last, last.getLengthField() - tail, tail) == std::string(tail, '\0');
}

std::string Fragments::frame(int index)
{
    std::string stream;
    for (std::size_t i = m_starts.at(index); i < m_starts.at(index + 1); ++i) {
        if (std::cmp_greater(stream.size() + m_fragments[i]->getLengthField(), limits::bufferBytes))
            throw Error(Code::TooMuchMemory, m_name, limits::bufferMegabytes);
        stream += read(*m_fragments[i], 0, limits::bufferBytes);
    }
    return stream;
}

ScratchFile Fragments::joined()
{
    constexpr Uint32 chunk = 1 << 20;
    ScratchFile file;
    for (DcmPixelItem *fragment : m_fragments) {
        for (std::uint64_t offset = 0; offset < fragment->getLengthField(); offset += chunk)
            file.append(read(*fragment, static_cast<Uint32>(offset), chunk));
    }
    return file;
}

std::string Fragments::read(DcmPixelItem &item, Uint32 offset, Uint32 most)
{
    std::string bytes(std::min(most, item.getLengthField() - offset), '\0');
    if (!bytes.empty()
        && item.getPartialValue(bytes.data(), offset, static_cast<Uint32>(bytes.size()), &m_cache)
               .bad())
        throw Error(Code::Truncated, m_name);
    return bytes;
}

std::vector<std::size_t> Fragments::startsFromOffsetTable()
{
    constexpr std::size_t itemHeader = 8;
    const std::string table = read(*m_offsetTable, 0, limits::frames * sizeof(Uint32));
    std::vector<std::size_t> starts;
    std::uint64_t position = 0;
    for (std::size_t i = 0; i < m_fragments.size() && starts.size() < table.size() / sizeof(Uint32);
         ++i) {
        Uint32 offset = 0;
        std::memcpy(&offset, table.data() + starts.size() * sizeof offset, sizeof offset);
        if (offset == position)
            starts.push_back(i);
        position += itemHeader + m_fragments[i]->getLengthField();
    }
    return starts;
}

} // namespace sonograde
