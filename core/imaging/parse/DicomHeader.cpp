#include "core/base/Names.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/DicomFile.h"

#include <QDate>
#include <QRegularExpression>
#include <dcmtk/dcmdata/dcspchrs.h>

#include <cmath>
#include <format>
#include <sstream>

namespace sonograde {
namespace {

/// Text in the data set's declared character set, as UTF-8.
class TextReader
{
public:
    explicit TextReader(DcmDataset &data) : m_data(data) { m_characters.selectCharacterSet(data); }

    std::string operator()(const DcmTagKey &tag)
    {
        const std::string stored = textOf(m_data, tag);
        OFString converted;
        const char *delimiters = DcmTag(tag).getEVR() == EVR_PN ? "\\^=" : "\\";
        if (m_characters.convertString(stored.c_str(), stored.size(), converted, delimiters).good())
            return converted.c_str();
        // Bytes that break the declared set must not cost the image, nor make two names equal.
        return QString::fromLatin1(stored).toStdString();
    }

private:
    DcmDataset &m_data;
    DcmSpecificCharacterSet m_characters;
};

QDate dateOf(DcmItem &data, const DcmTagKey &tag)
{
    // Older files write 1997.04.24.
    return QDate::fromString(QString::fromStdString(textOf(data, tag)).remove('.'), "yyyyMMdd");
}

QDate dateOfScan(DcmItem &data)
{
    for (const DcmTagKey &tag :
         {DCM_StudyDate, DCM_SeriesDate, DCM_AcquisitionDate, DCM_ContentDate}) {
        if (const QDate date = dateOf(data, tag); date.isValid())
            return date;
    }
    return {};
}

std::optional<int> statedAge(DcmDataset &data)
{
    static const QRegularExpression form(R"(^(\d{1,3}) ?([DWMY])$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto age = form.match(QString::fromStdString(textOf(data, DCM_PatientAge)));
    if (!age.hasMatch())
        return std::nullopt;
    constexpr std::array daysPerUnit{1.0, 7.0, daysPerYear / 12, daysPerYear};
    const double unit = daysPerUnit.at(QStringLiteral("DWMY").indexOf(age.captured(2).toUpper()));
    return static_cast<int>(std::ceil(age.captured(1).toInt() * unit));
}

/// From the two dates where there are both, since a stated age is rounded.
std::optional<int> ageInDays(DcmDataset &data)
{
    const QDate born = dateOf(data, DCM_PatientBirthDate);
    const QDate scanned = dateOfScan(data);
    // De-identifiers write placeholders: a date in the distant past, or the day of the study. That
    // day may also be a newborn's, so only a stated age overrules it.
    constexpr int oldestYears = 120;
    if (!born.isValid() || !scanned.isValid() || born > scanned
        || born.addYears(oldestYears) < scanned || born == QDate(1900, 1, 1))
        return statedAge(data);
    return born == scanned ? statedAge(data).value_or(0) : static_cast<int>(born.daysTo(scanned));
}

std::optional<double> frameMilliseconds(DcmDataset &data, int frames)
{
    if (frames < 2)
        return std::nullopt;
    if (const auto time = numberOf(data, DCM_FrameTime); time > 0)
        return time;
    double total = 0;
    int intervals = 0;
    // The vector's first value is always zero.
    for (const QString &time :
         QString::fromStdString(textOf(data, DCM_FrameTimeVector)).split('\\').mid(1)) {
        total += time.toDouble();
        ++intervals;
    }
    if (total > 0 && std::isfinite(total))
        return total / intervals;
    for (const DcmTagKey &tag : {DCM_CineRate, DCM_RecommendedDisplayFrameRate}) {
        if (const double rate = numberOf(data, tag).value_or(0); rate >= 1)
            return 1000 / rate;
    }
    return std::nullopt;
}

/// PS3.3 C.8.5.5.1.1 and C.8.5.5.1.2.
Mode modeOf(DcmItem &region)
{
    const int type = integerOf(region, DCM_RegionDataType);
    switch (integerOf(region, DCM_RegionSpatialFormat)) {
    case 1:
        if (type == 1)
            return Mode::BMode;
        return type == 2 ? Mode::ColourDoppler : Mode::Other;
    case 2:
        return Mode::MMode;
    case 3:
        return Mode::Spectral;
    case 4:
        return Mode::Waveform;
    default:
        return Mode::Other;
    }
}

std::optional<double> millimetres(DcmItem &region, const DcmTagKey &units, const DcmTagKey &delta)
{
    constexpr int centimetres = 3;
    const double step = std::abs(numberOf(region, delta).value_or(0)); // The sign is a direction.
    return integerOf(region, units) == centimetres && step > 0 && step < 100
               ? std::optional(step * 10)
               : std::nullopt;
}

std::vector<Region> readRegions(DcmDataset &data, int width, int height)
{
    // Some scanners give the far edge as one past the last pixel.
    std::vector<Region> regions;
    bool allInside = true;
    for (DcmItem *item : itemsOf(data, DCM_SequenceOfUltrasoundRegions)) {
        const int x = integerOf(*item, DCM_RegionLocationMinX0);
        const int y = integerOf(*item, DCM_RegionLocationMinY0);
        const int right = integerOf(*item, DCM_RegionLocationMaxX1);
        const int bottom = integerOf(*item, DCM_RegionLocationMaxY1);
        allInside = allInside && x >= 0 && y >= 0 && right <= width && bottom <= height;
        regions.push_back({modeOf(*item), x, y, right - x + (right == width ? 0 : 1),
                           bottom - y + (bottom == height ? 0 : 1), right >= x && bottom >= y,
                           millimetres(*item, DCM_PhysicalUnitsXDirection, DCM_PhysicalDeltaX),
                           millimetres(*item, DCM_PhysicalUnitsYDirection, DCM_PhysicalDeltaY)});
    }
    for (Region &region : regions) {
        if (!allInside || !region.trusted)
            region = {region.mode, region.x, region.y, region.width, region.height, false};
    }
    return regions;
}

/// `text` decodes the strings. Without it, only numbers are taken.
Attributes attributesOf(DcmItem &item, TextReader *text)
{
    constexpr Uint32 longest = 1 << 20; // A Frame Time Vector of the most frames allowed fits.
    Attributes attributes;
    for (DcmObject *next = nullptr; (next = item.nextInContainer(next));) {
        const DcmTag &tag = next->getTag();
        if (tag.isPrivate() || !next->isLeaf() || next->getLengthField() > longest)
            continue;
        const DcmEVR kind = next->ident();
        const std::uint32_t key = std::uint32_t{tag.getGroup()} << 16 | tag.getElement();
        if (Float64 exact = 0; kind == EVR_FD && item.findAndGetFloat64(tag, exact).good())
            attributes[key] = std::format("{}", exact);
        else if (kind == EVR_US || kind == EVR_SS || kind == EVR_UL || kind == EVR_SL)
            attributes[key] = textOf(item, tag);
        else if (text && DcmVR(kind).isaString())
            attributes[key] = (*text)(tag);
    }
    return attributes;
}

} // namespace

Header readAttributes(const Input &input)
{
    DcmFileFormat dicom;
    loadDicom(dicom, input);
    DcmDataset &data = *dicom.getDataset();
    TextReader text(data);
    Header header{DcmXfer(data.getOriginalXfer()).getXferID(), attributesOf(data, &text), {}};
    for (DcmItem *region : itemsOf(data, DCM_SequenceOfUltrasoundRegions))
        header.regions.push_back(attributesOf(*region, nullptr));
    return header;
}

Image readHeader(DcmDataset &data)
{
    TextReader text(data);
    Image image;
    image.modality = text(DCM_Modality);
    image.width = integerOf(data, DCM_Columns);
    image.height = integerOf(data, DCM_Rows);
    image.frames = std::max(1, integerOf(data, DCM_NumberOfFrames));
    image.frameMilliseconds = frameMilliseconds(data, image.frames);
    image.regions = readRegions(data, image.width, image.height);
    image.identity = {text(DCM_PatientName),
                      text(DCM_PatientID),
                      ageInDays(data),
                      text(DCM_StudyInstanceUID),
                      dateOfScan(data).toString(Qt::ISODate).toStdString(),
                      text(DCM_StudyDescription)};
    image.scanner =
        QString::fromStdString(text(DCM_Manufacturer) + ' ' + text(DCM_ManufacturerModelName))
            .simplified()
            .toStdString();
    const std::string probe = text(DCM_TransducerData);
    image.probe = probe.empty() ? text(DCM_TransducerType) : probe.substr(0, probe.find('\\'));
    image.number = integerOf(data, DCM_InstanceNumber);
    image.simulated = textOf(data, DCM_SyntheticData) == "YES";
    if (const std::string view = textOf(data, DCM_ViewName); view.starts_with(viewNamePrefix))
        image.view = named<View>(view.substr(viewNamePrefix.size())).value_or(View::Unassigned);
    if (const std::string comment = textOf(data, DCM_ImageComments);
        image.simulated && comment.starts_with(boxCommentPrefix)) {
        std::istringstream numbers(comment.substr(boxCommentPrefix.size()));
        if (std::array<std::uint16_t, 4> box{}; numbers >> box[0] >> box[1] >> box[2] >> box[3])
            image.box = {box[0], box[1], box[2], box[3]};
    }
    return image;
}

} // namespace sonograde
