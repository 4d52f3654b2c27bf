#include "core/imaging/parse/DicomFile.h"

#include "core/imaging/DicomText.h"
#include "core/imaging/Limits.h"

#include <QString>
#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcsequen.h>
#include <dcmtk/dcmdata/dcstack.h>

#include <algorithm>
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
    explicit GuardedStream(const Input &input, bool lenient = false)
        : DcmInputFileStream(input.path.c_str()), m_name(input.name), m_stackTop(stackPosition()),
          m_lenient(lenient)
    {}

    void mark() override
    {
        if (m_stackTop - stackPosition() > stackAllowance)
            throw Error(Code::NestedTooDeeply, m_name, limits::sequenceDepth);
        if (++m_tags > limits::elements)
            throw Error(Code::TooManyElements, m_name, limits::elements);
        // Read leniently, a stretch of zeros is any number of empty elements.
        if (m_lenient && ++m_blankTags > 16)
            throw Error(Code::Truncated, m_name);
        DcmInputFileStream::mark();
    }

    offile_off_t read(void *buffer, offile_off_t size) override
    {
        m_bytes += size;
        if (m_bytes > limits::bufferBytes)
            throw Error(Code::TooMuchMemory, m_name, limits::bufferMegabytes);
        const offile_off_t count = DcmInputFileStream::read(buffer, size);
        const auto *bytes = static_cast<const char *>(buffer);
        if (std::any_of(bytes, bytes + count, [](char byte) { return byte != 0; }))
            m_blankTags = 0;
        return count;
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
    bool m_lenient;
    int m_tags = 0;
    int m_blankTags = 0;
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

/// The lenient options read files that are not encoded as they say, but can misread those that are.
void setOptions(Extent extent, bool lenient)
{
    dcmReplaceWrongDelimitationItem.set(OFTrue);
    dcmEnableUnknownVRConversion.set(OFTrue);
    dcmStopParsingAfterElement.set(extent == Extent::ToTheIdentity ? DCM_StudyInstanceUID
                                   : extent == Extent::ToThePixels ? DCM_PixelData
                                                                   : DCM_UndefinedTagKey);
    for (OFGlobal<OFBool> *option :
         {&dcmAutoDetectDatasetXfer, &dcmAcceptUnexpectedImplicitEncoding,
          &dcmIgnoreFileMetaInformationGroupLength, &dcmUseExplLengthPixDataForEncTS,
          &dcmConvertUndefinedLengthOBOWtoSQ, &dcmReadImplPrivAttribMaxLengthAsSQ})
        option->set(lenient);
}

void read(ParsedDicom &dicom, const Input &input, Extent extent, bool lenient)
{
    setOptions(extent, lenient);
    GuardedStream stream(input, lenient);
    const OFCondition status = dicom.file->read(stream, EXS_Unknown, EGL_noChange, eagerBytes);
    if (status == EC_MemoryExhausted)
        throw std::bad_alloc();
    dicom.unclosed =
        status == EC_SequDelimitationItemMissing && dicom.data().tagExists(DCM_PixelData);
    if (status.bad() && !dicom.unclosed) {
        // DCMTK reads on after an item that is not closed, and takes the pixels for a part of it.
        const bool unclosedItem =
            status == EC_SequDelimitationItemMissing || status == EC_ItemDelimitationItemMissing;
        if (unclosedItem && (!stream.eos() || dicom.data().tagExists(DCM_PixelData, OFTrue)))
            throw Error(Code::Damaged, input.name,
                        TEXT("Cause", "a sequence in its header is not closed as it should be"));
        if (status == EC_StreamNotifyClient || status == EC_InvalidStream || stream.eos())
            throw Error(Code::Truncated, input.name);
        throw Error(Code::Damaged, input.name, status.text());
    }
    requireShallow(dicom.data(), input.name);
}

ParsedDicom attempt(const Input &input, Extent extent, bool lenient)
{
    ParsedDicom dicom;
    dicom.file->transferInit();
    try {
        read(dicom, input, extent, lenient);
    } catch (const Error &error) {
        dicom.fault = error.reason();
        // Half a name or half a UID would be somebody else's.
        DcmDataset &data = dicom.data();
        while (!data.isEmpty() && data.getElement(data.card() - 1)->transferState() != ERW_ready)
            delete data.remove(data.card() - 1);
    }
    dicom.file->transferEnd();
    return dicom;
}

} // namespace

ParsedDicom parseDicom(const Input &input, Extent extent)
{
    // In the wrong form, the first element already swallows those after it.
    const auto started = [](const ParsedDicom &dicom) {
        return dicom.data().tagExists(DCM_SOPInstanceUID)
               || dicom.data().tagExists(DCM_DirectoryRecordSequence);
    };
    ParsedDicom strict = attempt(input, extent, false);
    const bool malformed =
        strict.fault
        && (strict.fault->code == Code::Damaged || strict.fault->code == Code::Truncated);
    if (started(strict) && !malformed)
        return strict;
    ParsedDicom lenient = attempt(input, extent, true);
    const bool better = started(lenient) && (!lenient.fault || !started(strict));
    return better ? std::move(lenient) : std::move(strict);
}

ParsedDicom loadDicom(const Input &input, Extent extent)
{
    ParsedDicom dicom = parseDicom(input, extent);
    if (dicom.fault)
        throw Error(*dicom.fault);
    return dicom;
}

std::int64_t dataSetOffset(const Input &input)
{
    setOptions(Extent::Whole, true);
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

std::string TextReader::operator()(const DcmTagKey &tag)
{
    const std::string stored = textOf(m_item, tag);
    OFString converted;
    const char *delimiters = DcmTag(tag).getEVR() == EVR_PN ? "\\^=" : "\\";
    if (m_characters.convertString(stored.c_str(), stored.size(), converted, delimiters).bad()
        || !QByteArrayView(converted.c_str()).isValidUtf8())
        return withByteCodes(stored);
    // An escape that is left switches to a set that was not declared.
    return QString(converted.c_str()).replace('\x1B', withByteCodes("\x1B").c_str()).toStdString();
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
