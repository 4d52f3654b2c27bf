#include "core/exchange/CleanDicom.h"

#include "core/base/Names.h"
#include "core/base/Version.h"
#include "core/exchange/Equipment.h"
#include "core/exchange/Tags.h"
#include "core/imaging/Stretch.h"
#include "core/imaging/Writing.h"

#include <QStringList>
#include <QtEndian>

#include <format>

namespace sonograde {
namespace {

/// Whether `value` is one number, or several, each from 0 to `most`. A field meant for a weight
/// can hold a telephone number or a name.
bool isMeasure(const std::string &value, double most)
{
    return std::ranges::all_of(QString::fromStdString(value).split('\\'), [&](const QString &part) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        return isNumber && number >= 0 && number <= most && part.size() <= 16;
    });
}

void putPatient(DcmItem &data, const Header &header, const Alias &alias)
{
    std::string date = alias.date;
    std::erase(date, '-');
    put(data, DCM_PatientName, alias.patient + '^');
    put(data, DCM_PatientID, alias.patient);
    put(data, DCM_StudyDate, date);
    put(data, DCM_StudyInstanceUID, alias.studyUid);
    put(data, DCM_SeriesInstanceUID, alias.seriesUid);
    put(data, DCM_SOPInstanceUID, alias.instanceUid);
    put(data, DCM_InstanceNumber, alias.number);
    // The standard wants these present, though they may be empty.
    for (const DcmTagKey &tag :
         {DCM_PatientBirthDate, DCM_PatientSex, DCM_StudyTime, DCM_StudyID, DCM_AccessionNumber,
          DCM_ReferringPhysicianName, DCM_SeriesNumber, DCM_PatientOrientation, DCM_Laterality})
        data.insertEmptyElement(tag);

    if (alias.ageDays)
        put(data, DCM_PatientAge, cleanAge(*alias.ageDays));
    put(data, DCM_PatientSex, sexOf(header));
}

/// How far the frames have been stretched, across and down, to make their pixels square.
cv::Point2d stretchOf(const Image &image)
{
    const Image stored = asStored(image);
    return {static_cast<double>(image.width) / stored.width,
            static_cast<double>(image.height) / stored.height};
}

void putMeasures(DcmItem &data, const Image &image, const Header &header)
{
    const std::initializer_list<std::pair<DcmTagKey, double>> measures{
        {DCM_PatientSize, 3},
        {DCM_PatientWeight, 500},
        {DCM_MechanicalIndex, 10},
        {DCM_DepthOfScanField, 999},
    };
    for (const auto &[tag, most] : measures) {
        if (const std::string value = valueOf(header, tag); isMeasure(value, most))
            put(data, tag, value);
    }
    // The pixels are square, so a spacing that says otherwise was wrong in the source.
    const std::string spacing = valueOf(header, DCM_PixelSpacing);
    const QString both = QString::fromStdString(spacing);
    const double down = both.section('\\', 0, 0).toDouble() / stretchOf(image).y;
    const double across = both.section('\\', 1).toDouble() / stretchOf(image).x;
    if (isMeasure(spacing, 100) && down > 0 && isSquare(across / down))
        put(data, DCM_PixelSpacing,
            image.storedWidth == 0 ? spacing : std::format("{:.8g}\\{:.8g}", down, across));
}

void putEquipment(DcmItem &data, const Header &header)
{
    put(data, DCM_Manufacturer, equipmentText(header, DCM_Manufacturer));
    for (const DcmTagKey &tag :
         {DCM_ManufacturerModelName, DCM_TransducerData, DCM_TransducerType}) {
        if (const std::string text = equipmentText(header, tag); !text.empty())
            put(data, tag, text);
    }
}

/// Moves a region's item from the stored frame to the square one, where it is `region`.
void stretchRegion(DcmItem &item, const Region &region, cv::Point2d stretch)
{
    put(item, DCM_RegionLocationMinX0, region.x);
    put(item, DCM_RegionLocationMinY0, region.y);
    put(item, DCM_RegionLocationMaxX1, std::max(0, region.x + region.width - 1));
    put(item, DCM_RegionLocationMaxY1, std::max(0, region.y + region.height - 1));
    const auto scale = [&](const DcmTagKey &reference, const DcmTagKey &delta, double factor) {
        if (Sint32 pixel = 0; item.findAndGetSint32(reference, pixel).good())
            put(item, reference, cv::saturate_cast<int>((pixel + 0.5) * factor - 0.5));
        if (Float64 step = 0; item.findAndGetFloat64(delta, step).good())
            item.putAndInsertFloat64(delta, step / factor);
    };
    scale(DCM_ReferencePixelX0, DCM_PhysicalDeltaX, stretch.x);
    scale(DCM_ReferencePixelY0, DCM_PhysicalDeltaY, stretch.y);
}

/// The helper gives only a region's numbers. These are those of PS3.3 C.8.5.5 that place and
/// calibrate it; the rest describe stored values, which decoding has changed.
void putRegions(DcmItem &data, const Image &image, const Header &header)
{
    for (std::size_t i = 0; i < header.regions.size(); ++i) {
        const Attributes &region = header.regions[i];
        DcmItem &item = addItem(data, DCM_SequenceOfUltrasoundRegions);
        for (const DcmTagKey &tag :
             {DCM_RegionSpatialFormat, DCM_RegionDataType, DCM_RegionFlags, DCM_RegionLocationMinX0,
              DCM_RegionLocationMinY0, DCM_RegionLocationMaxX1, DCM_RegionLocationMaxY1,
              DCM_ReferencePixelX0, DCM_ReferencePixelY0, DCM_PhysicalUnitsXDirection,
              DCM_PhysicalUnitsYDirection, DCM_TransducerFrequency, DCM_PulseRepetitionFrequency}) {
            if (const std::string value = valueOf(region, tag); !value.empty())
                put(item, tag, value.substr(0, value.find('\\')));
        }
        for (const DcmTagKey &tag :
             {DCM_PhysicalDeltaX, DCM_PhysicalDeltaY, DCM_ReferencePixelPhysicalValueX,
              DCM_ReferencePixelPhysicalValueY}) {
            if (const std::string value = valueOf(region, tag); !value.empty())
                item.putAndInsertFloat64(tag, QByteArray::fromStdString(value).toDouble());
        }
        if (image.storedWidth != 0)
            stretchRegion(item, image.regions.at(i), stretchOf(image));
    }
}

void putTiming(DcmItem &data, const Image &image, const Header &header)
{
    constexpr double longestInterval = 100'000;
    put(data, DCM_NumberOfFrames, image.frames);
    const std::string intervals = valueOf(header, DCM_FrameTimeVector);
    // A longer one would not fit an explicit length.
    const bool uneven = isMeasure(intervals, longestInterval) && intervals.size() < 65'534
                        && std::ranges::count(intervals, '\\') + 1 == image.frames
                        && valueOf(header, DCM_FrameTime).empty();
    const DcmTagKey timing = uneven ? DCM_FrameTimeVector : DCM_FrameTime;
    put(data, timing,
        uneven ? intervals : std::format("{:.10g}", image.frameMilliseconds.value_or(0)));
    data.putAndInsertTagKey(DCM_FrameIncrementPointer, timing);
}

void putImage(DcmItem &data, const Image &image, const Header &header)
{
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(data, DCM_SOPClassUID,
        image.frames > 1 ? UID_UltrasoundMultiframeImageStorage : UID_UltrasoundImageStorage);
    put(data, DCM_Modality, "US");
    put(data, DCM_ImageType, "DERIVED\\PRIMARY");
    constexpr std::array lossy{Format::Jpeg, Format::Mp4, Format::Heic, Format::Wmv,
                               Format::Mpg,  Format::Dv,  Format::Flv};
    if (valueOf(header, DCM_LossyImageCompression) == "01"
        || DcmXfer(header.transferSyntax.c_str()).isPixelDataLossyCompressed()
        || std::ranges::count(lossy, image.format) > 0)
        put(data, DCM_LossyImageCompression, "01");
    if (image.view != View::Unassigned)
        put(data, DCM_ViewName, std::string(viewNamePrefix).append(nameOf(image.view)));
    if (image.simulated)
        put(data, DCM_SyntheticData, "YES");
    if (const auto &box = image.box; box && image.simulated) {
        put(data, DCM_ImageComments,
            std::format("{}{} {} {} {}", boxCommentPrefix, box->x, box->y, box->width,
                        box->height));
    }
    if (image.frames > 1)
        putTiming(data, image, header);
}

void recordMethod(DcmItem &data, bool checked)
{
    put(data, DCM_PatientIdentityRemoved, "YES");
    put(data, DCM_LongitudinalTemporalInformationModified, "MODIFIED");
    put(data, DCM_DeidentificationMethod, std::format("Sonograde {}: allow-list", version()));
    const auto method = [&](const char *code, const char *meaning) {
        addTerm(data, DCM_DeidentificationMethodCodeSequence, {code, "DCM", meaning});
    };
    method("113100", "Basic Application Confidentiality Profile");
    if (checked) {
        put(data, DCM_BurnedInAnnotation, "NO");
        method("113101", "Clean Pixel Data Option");
    }
    method("113107", "Retain Longitudinal Temporal Information Modified Dates Option");
    method("113108", "Retain Patient Characteristics Option");
    method("113109", "Retain Device Identity Option");
}

} // namespace

std::string cleanAge(int days)
{
    constexpr int oldest = 90;
    return days < 2 * daysPerYear ? std::format("{:03}D", days)
                                  : std::format("{:03}Y", std::min(wholeYears(days), oldest));
}

CleanDicom::CleanDicom(const std::filesystem::path &file, const Image &image, const Header &header,
                       const Alias &alias)
    : m_output(file), m_image(image), m_header(header), m_alias(alias)
{}

void CleanDicom::writeHeader(const cv::Mat &first)
{
    m_length = first.total() * first.elemSize() * m_image.frames;
    constexpr std::uint64_t longestValue = 0xFFFF'FFFE;
    if (m_length > longestValue)
        throw Error(Code::TooManyFrames, m_image.location.name,
                    longestValue * m_image.frames / m_length);
    if (std::max(first.rows, first.cols) > 0xFFFF)
        throw Error(Code::CannotBeCleaned, m_image.location.name);

    DcmFileFormat dicom;
    DcmDataset &data = *dicom.getDataset();
    putPatient(data, m_header, m_alias);
    putMeasures(data, m_image, m_header);
    putEquipment(data, m_header);
    putRegions(data, m_image, m_header);
    putImage(data, m_image, m_header);
    describePixels(data, first);
    recordMethod(data, m_alias.checked);
    writeDicom(m_output, dicom);

    // Pixel Data comes last, so it can be written a frame at a time: its tag, OB, and its length.
    m_output.write({"\xE0\x7F\x10\0OB\0\0", 8});
    m_output.write(
        bytesOf(std::array{qToLittleEndian(static_cast<quint32>(m_length + m_length % 2))}));
}

void CleanDicom::addFrame(const cv::Mat &frame)
{
    if (m_length == 0)
        writeHeader(frame);
    m_output.write(samplesOf(frame));
}

void CleanDicom::commit()
{
    m_output.write(std::string(m_length % 2, '\0'));
    m_output.commit();
}

} // namespace sonograde
