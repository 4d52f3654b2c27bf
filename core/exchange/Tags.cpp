#include "core/exchange/Tags.h"

#include <dcmtk/ofstd/ofuuid.h>
#include <opencv2/imgproc.hpp>

namespace sonograde {

std::string valueOf(const Attributes &attributes, const DcmTagKey &tag)
{
    const auto found = attributes.find(std::uint32_t{tag.getGroup()} << 16 | tag.getElement());
    return found == attributes.end() ? std::string() : found->second;
}

std::string sexOf(const Header &header)
{
    const std::string sex = valueOf(header, DCM_PatientSex);
    return sex == "F" || sex == "M" || sex == "O" ? sex : "";
}

void put(DcmItem &item, const DcmTagKey &tag, std::string_view value)
{
    item.putAndInsertString(tag, std::string(value).c_str());
}

void put(DcmItem &item, const DcmTagKey &tag, int value)
{
    put(item, tag, std::to_string(value));
}

DcmItem &addItem(DcmItem &item, const DcmTagKey &sequence)
{
    constexpr long atTheEnd = -2;
    DcmItem *added = nullptr;
    if (const OFCondition status = item.findOrCreateSequenceItem(sequence, added, atTheEnd);
        status.bad())
        throw Error(Code::Unexpected, status.text());
    return *added;
}

void addTerm(DcmItem &item, const DcmTagKey &sequence, const Term &term)
{
    DcmItem &code = addItem(item, sequence);
    put(code, DCM_CodeValue, term.value);
    put(code, DCM_CodingSchemeDesignator, term.scheme);
    put(code, DCM_CodeMeaning, term.meaning);
}

void describePixels(DcmItem &data, const cv::Mat &frame)
{
    const bool colour = frame.channels() > 1;
    put(data, DCM_SamplesPerPixel, frame.channels());
    put(data, DCM_PhotometricInterpretation, colour ? "RGB" : "MONOCHROME2");
    if (colour)
        put(data, DCM_PlanarConfiguration, 0);
    put(data, DCM_Rows, frame.rows);
    put(data, DCM_Columns, frame.cols);
    put(data, DCM_BitsAllocated, 8);
    put(data, DCM_BitsStored, 8);
    put(data, DCM_HighBit, 7);
    put(data, DCM_PixelRepresentation, 0);
}

std::string samplesOf(const cv::Mat &frame)
{
    cv::Mat stored = frame.clone();
    if (frame.channels() > 1)
        cv::cvtColor(frame, stored, cv::COLOR_BGR2RGB);
    return {stored.ptr<char>(), stored.total() * stored.elemSize()};
}

std::string uidFrom(std::string_view hash)
{
    OFUUID::BinaryRepresentation uuid{};
    std::ranges::copy(hash.substr(0, sizeof uuid.value), uuid.value);
    // RFC 9562's version 8, which is for hashes other than SHA-1, and its variant.
    uuid.value[6] = (uuid.value[6] & 0x0F) | 0x80;
    uuid.value[8] = (uuid.value[8] & 0x3F) | 0x80;
    OFString text;
    return OFUUID(uuid).toString(text, OFUUID::ER_RepresentationOID).c_str();
}

bool isUid(std::string_view text)
{
    return !text.empty() && text.size() <= 64
           && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

} // namespace sonograde
