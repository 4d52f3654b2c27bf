#include "tests/support/DicomBuilder.h"

#include "core/base/File.h"

#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcuid.h>

using namespace std::string_literals;

namespace sonograde::test {
namespace {

void require(const OFCondition &status)
{
    if (status.bad())
        throw std::runtime_error(status.text());
}

} // namespace

DicomBuilder::DicomBuilder(cv::Size size, const std::string &colourModel, int frames)
{
    const bool colour = colourModel == "RGB" || colourModel.starts_with("YBR");
    set(DCM_SOPClassUID, UID_UltrasoundMultiframeImageStorage).set(DCM_SOPInstanceUID, "2.25.2");
    set(DCM_StudyInstanceUID, "2.25.1").set(DCM_Modality, "US");
    set(DCM_Columns, std::to_string(size.width)).set(DCM_Rows, std::to_string(size.height));
    set(DCM_NumberOfFrames, std::to_string(frames)).set(DCM_PhotometricInterpretation, colourModel);
    set(DCM_SamplesPerPixel, colour ? "3" : "1").set(DCM_PixelRepresentation, "0");
    set(DCM_BitsAllocated, "8").set(DCM_BitsStored, "8").set(DCM_HighBit, "7");
    if (colour)
        set(DCM_PlanarConfiguration, "0");
}

DicomBuilder &DicomBuilder::set(const DcmTagKey &tag, const std::string &value)
{
    require(data().putAndInsertString(tag, value.c_str()));
    return *this;
}

DicomBuilder &DicomBuilder::words(const DcmTagKey &tag, const std::vector<std::uint16_t> &values)
{
    require(data().putAndInsertUint16Array(tag, values.data(), values.size()));
    return *this;
}

DicomBuilder &DicomBuilder::region(int format, int type, cv::Rect box, double spacing)
{
    DcmItem *item = nullptr;
    require(data().findOrCreateSequenceItem(DCM_SequenceOfUltrasoundRegions, item, -2));
    const std::initializer_list<std::pair<DcmTagKey, int>> values{
        {DCM_RegionSpatialFormat, format},
        {DCM_RegionDataType, type},
        {DCM_RegionLocationMinX0, box.x},
        {DCM_RegionLocationMinY0, box.y},
        {DCM_RegionLocationMaxX1, box.br().x - 1},
        {DCM_RegionLocationMaxY1, box.br().y - 1},
        {DCM_PhysicalUnitsXDirection, format == 1 ? 3 : 4},
        {DCM_PhysicalUnitsYDirection, 3}};
    for (const auto &[tag, value] : values)
        require(item->putAndInsertString(tag, std::to_string(value).c_str()));
    require(item->putAndInsertFloat64(DCM_PhysicalDeltaX, spacing));
    require(item->putAndInsertFloat64(DCM_PhysicalDeltaY, spacing));
    return *this;
}

DicomBuilder &DicomBuilder::pixels(const cv::Mat &samples)
{
    const cv::Mat dense = samples.clone();
    const std::size_t count = dense.total() * dense.channels();
    require(dense.depth() == CV_8U
                ? data().putAndInsertUint8Array(DCM_PixelData, dense.data, count)
                : data().putAndInsertUint16Array(DCM_PixelData, dense.ptr<Uint16>(), count));
    return *this;
}

DicomBuilder &DicomBuilder::streams(E_TransferSyntax syntax, std::vector<std::string> frames,
                                    int kilobytes, bool offsetTable)
{
    auto *sequence = new DcmPixelSequence(DCM_PixelSequenceTag);
    auto *table = new DcmPixelItem(DCM_PixelItemTag);
    sequence->insert(table);
    DcmOffsetList offsets;
    for (std::string &frame : frames) {
        frame.resize(frame.size() + frame.size() % 2);
        require(sequence->storeCompressedFrame(offsets, reinterpret_cast<Uint8 *>(frame.data()),
                                               static_cast<Uint32>(frame.size()), kilobytes));
    }
    if (offsetTable)
        require(table->createOffsetTable(offsets));
    auto *element = new DcmPixelData(DCM_PixelData);
    element->putOriginalRepresentation(syntax, nullptr, sequence);
    require(data().insert(element, OFTrue));
    m_syntax = syntax;
    return *this;
}

DicomBuilder &DicomBuilder::encodeAs(E_TransferSyntax syntax)
{
    require(data().chooseRepresentation(syntax, nullptr));
    m_syntax = syntax;
    return *this;
}

std::filesystem::path DicomBuilder::save(const std::filesystem::path &file)
{
    std::filesystem::create_directories(file.parent_path());
    require(m_dicom.saveFile(file.c_str(), m_syntax));
    return file;
}

std::string nestedSequences(int depth)
{
    const std::string open = "\x29\0\x10\x10SQ\0\0\xFF\xFF\xFF\xFF\xFE\xFF\0\xE0\xFF\xFF\xFF\xFF"s;
    const std::string close = "\xFE\xFF\x0D\xE0\0\0\0\0\xFE\xFF\xDD\xE0\0\0\0\0"s;
    std::string bytes;
    for (int level = 0; level < 2 * depth; ++level)
        bytes += level < depth ? open : close;
    return bytes;
}

std::string withElements(const std::filesystem::path &file, const std::string &elements)
{
    std::string bytes = readFile(file);
    return bytes.insert(bytes.find("\xE0\x7F\x10\0"s), elements);
}

} // namespace sonograde::test
