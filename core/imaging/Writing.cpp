#include "core/imaging/Writing.h"

#include "core/base/File.h"
#include "core/base/Names.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <opencv2/imgcodecs.hpp>

#include <cmath>
#include <format>

namespace sonograde {
namespace {

void put(DcmItem &item, const DcmTagKey &tag, const std::string &value)
{
    item.putAndInsertString(tag, value.c_str());
}

void put(DcmItem &item, const DcmTagKey &tag, int value)
{
    put(item, tag, std::to_string(value));
}

void putIdentity(DcmItem &data, const Identity &identity)
{
    const auto putDate = [&](const DcmTagKey &tag, std::string date) {
        std::erase(date, '-');
        put(data, tag, date);
    };
    put(data, DCM_PatientName, identity.patientName);
    put(data, DCM_PatientID, identity.patientId);
    put(data, DCM_StudyInstanceUID, identity.studyUid);
    putDate(DCM_StudyDate, identity.date);
    putDate(DCM_PatientBirthDate, identity.birthDate);
    put(data, DCM_PatientSex, identity.sex);
    put(data, DCM_StudyDescription, identity.description);
    if (const auto days = identity.ageDays) {
        put(data, DCM_PatientAge,
            *days < 1000 ? std::format("{:03}D", *days) : std::format("{:03}Y", wholeYears(*days)));
    }
    // The standard wants these present, though they may be empty.
    for (const DcmTagKey &tag :
         {DCM_StudyTime, DCM_StudyID, DCM_AccessionNumber, DCM_ReferringPhysicianName,
          DCM_PatientOrientation, DCM_Laterality, DCM_Manufacturer})
        data.insertEmptyElement(tag);
}

void putRegion(DcmItem &data, const Region &region)
{
    // Spatial format and data type (PS3.3 C.8.5.5), in the order of Mode.
    constexpr std::array<std::array<int, 2>, 6> codes{
        {{1, 1}, {1, 2}, {3, 3}, {2, 1}, {4, 10}, {0, 0}}};
    constexpr int centimetres = 3;
    constexpr long atTheEnd = -2;
    DcmItem *item = nullptr;
    data.findOrCreateSequenceItem(DCM_SequenceOfUltrasoundRegions, item, atTheEnd);
    const auto [format, type] = codes.at(static_cast<std::size_t>(region.mode));
    put(*item, DCM_RegionSpatialFormat, format);
    put(*item, DCM_RegionDataType, type);
    put(*item, DCM_RegionFlags, 0);
    put(*item, DCM_RegionLocationMinX0, region.x);
    put(*item, DCM_RegionLocationMinY0, region.y);
    put(*item, DCM_RegionLocationMaxX1, region.x + region.width - 1);
    put(*item, DCM_RegionLocationMaxY1, region.y + region.height - 1);
    put(*item, DCM_PhysicalUnitsXDirection, region.millimetresPerPixelX ? centimetres : 0);
    put(*item, DCM_PhysicalUnitsYDirection, region.millimetresPerPixelY ? centimetres : 0);
    item->putAndInsertFloat64(DCM_PhysicalDeltaX, region.millimetresPerPixelX.value_or(0) / 10);
    item->putAndInsertFloat64(DCM_PhysicalDeltaY, region.millimetresPerPixelY.value_or(0) / 10);
}

void putPixels(DcmItem &data, const std::vector<cv::Mat> &frames, std::optional<double> frameTime)
{
    put(data, DCM_SamplesPerPixel, 1);
    put(data, DCM_PhotometricInterpretation, "MONOCHROME2");
    put(data, DCM_Rows, frames.front().rows);
    put(data, DCM_Columns, frames.front().cols);
    put(data, DCM_BitsAllocated, 8);
    put(data, DCM_BitsStored, 8);
    put(data, DCM_HighBit, 7);
    put(data, DCM_PixelRepresentation, 0);
    if (frames.size() > 1) {
        put(data, DCM_NumberOfFrames, static_cast<int>(frames.size()));
        put(data, DCM_FrameTime, frameTime ? std::format("{:.6g}", *frameTime) : "");
        data.putAndInsertTagKey(DCM_FrameIncrementPointer, DCM_FrameTime);
    }
    cv::Mat stacked;
    cv::vconcat(frames, stacked);
    data.putAndInsertUint8Array(DCM_PixelData, stacked.data, stacked.total());
}

std::string pngOf(const std::filesystem::path &file, const cv::Mat &picture)
{
    std::vector<std::uint8_t> bytes;
    if (!cv::imencode(".png", picture, bytes))
        throw Error(Code::CannotWrite, file, "PNG");
    return std::string(bytesOf(bytes));
}

/// A text chunk with its length and CRC, and its place: straight after the image header.
constexpr std::string_view resultChunk{"\0\0\0\x19tEXtSoftware\0Sonograde result\xF8\x58\xB0\xD0",
                                       37};
constexpr std::size_t resultChunkAt = 33;

} // namespace

void writePng(const std::filesystem::path &file, const cv::Mat &picture)
{
    writeFile(file, pngOf(file, picture));
}

void writeResultPng(const std::filesystem::path &file, const cv::Mat &picture)
{
    writeFile(file, pngOf(file, picture).insert(resultChunkAt, resultChunk));
}

bool isResultPng(std::string_view bytes)
{
    return bytes.size() > resultChunkAt && bytes.substr(resultChunkAt).starts_with(resultChunk);
}

void writeDicom(AtomicFile &output, DcmFileFormat &dicom)
{
    std::vector<char> buffer(std::size_t{1} << 20);
    DcmOutputBufferStream stream(buffer.data(), std::ssize(buffer));
    dicom.transferInit();
    OFCondition status = EC_StreamNotifyClient;
    while (status == EC_StreamNotifyClient) { // The buffer is full.
        status = dicom.write(stream, EXS_LittleEndianExplicit, EET_ExplicitLength, nullptr);
        void *bytes = nullptr;
        offile_off_t size = 0;
        stream.flushBuffer(bytes, size);
        output.write({static_cast<const char *>(bytes), static_cast<std::size_t>(size)});
    }
    dicom.transferEnd();
    if (status.bad())
        throw Error(Code::Unexpected, status.text());
}

void writeUltrasoundDicom(const std::filesystem::path &file, const Image &image,
                          const std::vector<cv::Mat> &frames)
{
    DcmFileFormat dicom;
    DcmDataset &data = *dicom.getDataset();
    const std::string series = image.identity.studyUid + ".1";
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(data, DCM_SOPClassUID,
        frames.size() > 1 ? UID_UltrasoundMultiframeImageStorage : UID_UltrasoundImageStorage);
    put(data, DCM_SOPInstanceUID, series + '.' + std::to_string(image.number));
    put(data, DCM_SeriesInstanceUID, series);
    put(data, DCM_SeriesNumber, 1);
    put(data, DCM_InstanceNumber, image.number);
    put(data, DCM_Modality, "US");
    put(data, DCM_ImageType, "ORIGINAL\\PRIMARY\\ABDOMINAL");
    putIdentity(data, image.identity);
    put(data, DCM_ManufacturerModelName, image.scanner);
    put(data, DCM_TransducerData, image.probe);
    if (image.simulated)
        put(data, DCM_SyntheticData, "YES");
    if (image.view != View::Unassigned)
        put(data, DCM_ViewName, std::string(viewNamePrefix).append(nameOf(image.view)));
    if (const auto &box = image.box) {
        put(data, DCM_ImageComments,
            std::format("{}{} {} {} {}", boxCommentPrefix, box->x, box->y, box->width,
                        box->height));
    }
    for (const Region &region : image.regions)
        putRegion(data, region);
    putPixels(data, frames, image.frameMilliseconds);
    AtomicFile output(file);
    writeDicom(output, dicom);
    output.commit();
}

} // namespace sonograde
