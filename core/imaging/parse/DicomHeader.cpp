#include "core/base/Names.h"
#include "core/imaging/DicomText.h"
#include "core/imaging/Stretch.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/DicomFile.h"

#include <QStringList>

#include <cmath>
#include <format>
#include <sstream>

namespace sonograde {
namespace {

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
Attributes attributesOf(DcmItem &item, const std::function<std::string(const DcmTagKey &)> &text)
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
            attributes[key] = text(tag);
    }
    return attributes;
}

} // namespace

std::optional<double> readFrameMilliseconds(DcmDataset &data, int frames)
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

std::optional<double> readPixelAspect(DcmDataset &data, const std::vector<Region> &regions)
{
    // The regions are the calibration that the scanner's own calipers use, so the largest 2D one
    // decides, even that pixels are square.
    std::optional<double> calibrated;
    double largest = 0;
    for (const Region &region : regions) {
        if ((region.mode != Mode::BMode && region.mode != Mode::ColourDoppler)
            || !region.millimetresPerPixelX || !region.millimetresPerPixelY)
            continue;
        const double aspect = *region.millimetresPerPixelX / *region.millimetresPerPixelY;
        const double area = static_cast<double>(region.width) * region.height;
        if (isPlausibleAspect(aspect) && area > largest) {
            calibrated = aspect;
            largest = area;
        }
    }
    if (calibrated)
        return calibrated;
    // Both give the height first. Writers fill either with 1\1 by default, which so decides
    // nothing.
    for (const DcmTagKey &tag : {DCM_PixelSpacing, DCM_PixelAspectRatio}) {
        const double height = numberOf(data, tag, 0).value_or(0);
        const double aspect = height > 0 ? numberOf(data, tag, 1).value_or(0) / height : 0;
        if (isPlausibleAspect(aspect) && !isSquare(aspect))
            return aspect;
    }
    return std::nullopt;
}

Image identifyDicom(const Input &input)
{
    const Image header = readHeader(parseDicom(input, Extent::ToTheIdentity).data());
    return {.modality = header.modality,
            .identity = header.identity,
            .instanceUid = header.instanceUid};
}

Header readAttributes(const Input &input)
{
    const ParsedDicom dicom = loadDicom(input);
    DcmDataset &data = dicom.data();
    TextReader text(data);
    // Results then go back in the source's own bytes, so no value may have been converted.
    const bool unknownSet = readIdentity(data).unknownCharacterSet;
    const auto value = [&](const DcmTagKey &tag) {
        return unknownSet ? withByteCodes(textOf(data, tag)) : text(tag);
    };
    Header header{DcmXfer(data.getOriginalXfer()).getXferID(), attributesOf(data, value), {}};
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
    image.frameMilliseconds = readFrameMilliseconds(data, image.frames);
    image.regions = readRegions(data, image.width, image.height);
    image.identity = readIdentity(data);
    image.instanceUid = text(DCM_SOPInstanceUID);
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
