#include "core/imaging/parse/DicomFile.h"

#include "core/imaging/Limits.h"

#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcsequen.h>
#include <dcmtk/dcmdata/dcstack.h>

#include <charconv>
#include <cmath>

namespace sonograde {
namespace {

/// Values longer than this are read only when they are asked for.
constexpr Uint32 eagerBytes = 256;

/// DCMTK follows nesting by recursion and has no limits of its own, so the stream it reads from
/// stops it. The parser marks the stream at each tag.
class GuardedStream : public DcmInputFileStream
{
public:
    explicit GuardedStream(const Input &input)
        : DcmInputFileStream(input.path.c_str()), m_name(input.name), m_stackTop(stackPosition())
    {}

    void mark() override
    {
        if (m_stackTop - stackPosition() > stackAllowance)
            throw Error(Code::NestedTooDeeply, m_name, limits::sequenceDepth);
        if (++m_tags > limits::elements)
            throw Error(Code::TooManyElements, m_name, limits::elements);
        DcmInputFileStream::mark();
    }

    offile_off_t read(void *buffer, offile_off_t size) override
    {
        m_bytes += size;
        if (m_bytes > limits::bufferBytes)
            throw Error(Code::TooMuchMemory, m_name, limits::bufferMegabytes);
        return DcmInputFileStream::read(buffer, size);
    }

private:
    /// Room for many times the allowed depth, and an eighth of the usual stack.
    static constexpr std::intptr_t stackAllowance = 1 << 20;

    static std::intptr_t stackPosition()
    {
        return reinterpret_cast<std::intptr_t>(__builtin_frame_address(0));
    }

    std::string m_name;
    std::intptr_t m_stackTop;
    int m_tags = 0;
    std::int64_t m_bytes = 0;
};

void requireShallow(DcmItem &data, const std::string &name)
{
    // The stack holds the data set, a sequence and an item for each level, and an element.
    for (DcmStack stack; data.nextObject(stack, OFTrue).good();) {
        if (stack.card() > 2 * limits::sequenceDepth + 2)
            throw Error(Code::NestedTooDeeply, name, limits::sequenceDepth);
    }
}

} // namespace

void loadDicom(DcmFileFormat &dicom, const Input &input, Extent extent)
{
    dcmReplaceWrongDelimitationItem.set(OFTrue);
    dcmEnableUnknownVRConversion.set(OFTrue);
    dcmStopParsingAfterElement.set(extent == Extent::Whole ? DCM_UndefinedTagKey : DCM_PixelData);

    GuardedStream stream(input);
    dicom.transferInit();
    const OFCondition status = dicom.read(stream, EXS_Unknown, EGL_noChange, eagerBytes);
    dicom.transferEnd();
    if (status == EC_MemoryExhausted)
        throw std::bad_alloc();
    if (status == EC_StreamNotifyClient || status == EC_InvalidStream
        || (status.bad() && stream.eos()))
        throw Error(Code::Truncated, input.name);
    if (status.bad())
        throw Error(Code::Damaged, input.name, status.text());
    requireShallow(*dicom.getDataset(), input.name);
}

std::int64_t dataSetOffset(const Input &input)
{
    GuardedStream stream(input);
    DcmMetaInfo meta;
    meta.transferInit();
    const OFCondition status = meta.read(stream, EXS_Unknown, EGL_noChange, eagerBytes);
    meta.transferEnd();
    if (status.bad())
        throw Error(Code::Damaged, input.name, status.text());
    return stream.tell();
}

std::string textOf(DcmItem &item, const DcmTagKey &tag)
{
    OFString value;
    item.findAndGetOFStringArray(tag, value);
    return {value.c_str(), value.size()};
}

std::optional<double> numberOf(DcmItem &item, const DcmTagKey &tag, int position)
{
    OFString text;
    item.findAndGetOFString(tag, text, position);
    const char *begin = text.c_str() + (text.compare(0, 1, "+") == 0 ? 1 : 0);
    double value = 0;
    const bool parsed = std::from_chars(begin, text.c_str() + text.size(), value).ec == std::errc();
    return parsed && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

int integerOf(DcmItem &item, const DcmTagKey &tag, int otherwise)
{
    // Bounded so that sums of two or three cannot overflow.
    return static_cast<int>(std::clamp(numberOf(item, tag).value_or(otherwise), -5e8, 5e8));
}

std::vector<DcmItem *> itemsOf(DcmItem &item, const DcmTagKey &sequence)
{
    std::vector<DcmItem *> items;
    DcmSequenceOfItems *found = nullptr;
    if (item.findAndGetSequence(sequence, found).good()) {
        for (DcmObject *next = nullptr; (next = found->nextInContainer(next));) {
            if (auto *child = dynamic_cast<DcmItem *>(next))
                items.push_back(child);
        }
    }
    return items;
}

} // namespace sonograde
