#include "core/imaging/parse/DicomPixels.h"

#include "core/imaging/parse/CodecWatch.h"
#include "core/imaging/parse/Levels.h"

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <climits>
#include <mutex>

namespace sonograde {
namespace {

/// The number that ends a compressed transfer syntax's UID, which is how PS3.6 groups the codecs.
int codecNumber(const DcmXfer &syntax)
{
    constexpr std::string_view family = "1.2.840.10008.1.2.4.";
    const std::string uid = syntax.getXferID();
    return uid.starts_with(family) ? std::stoi(uid.substr(family.size())) : 0;
}

bool isJpeg(int codec)
{
    return codec >= 50 && codec <= 70;
}
bool isJpeg2000(int codec)
{
    return (codec >= 90 && codec <= 93) || (codec >= 201 && codec <= 203);
}
bool isVideo(int codec)
{
    return codec >= 100 && codec <= 108;
}
bool isJpegXl(int codec)
{
    return codec >= 110 && codec <= 112;
}

void registerCodecs()
{
    // The codecs hand over samples as they are stored, so that colour is converted exactly once.
    static std::once_flag once;
    std::call_once(once, [] {
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_never, EUC_never, EPC_colorByPixel);
        DJLSDecoderRegistration::registerCodecs(EJLSUC_never, EJLSPC_colorByPixel);
    });
}

} // namespace

DicomPixels::DicomPixels(const ParsedDicom &dicom, const Image &image, std::string name)
    : m_data(dicom.data()), m_syntax(m_data.getOriginalXfer()), m_name(std::move(name)),
      m_size(image.width, image.height), m_channels(integerOf(m_data, DCM_SamplesPerPixel, 1)),
      m_depth(integerOf(m_data, DCM_BitsAllocated) == 16 ? CV_16U : CV_8U),
      m_colours(m_data, m_name)
{
    requireWithinLimits(m_name, image.width, image.height, image.frames);
    const int bits = integerOf(m_data, DCM_BitsAllocated);
    if ((bits != 8 && bits != 16) || (m_channels != 1 && m_channels != 3)) {
        throw Error(Code::UnsupportedEncoding, m_name,
                    std::to_string(m_channels) + " samples of " + std::to_string(bits) + " bits");
    }
    DcmElement *element = nullptr;
    m_data.findAndGetElement(DCM_PixelData, element);
    m_pixels = dynamic_cast<DcmPixelData *>(element);
    if (!m_pixels)
        throw Error(Code::Truncated, m_name);

    const bool counted = integerOf(m_data, DCM_NumberOfFrames) > 0;
    DcmPixelSequence *sequence = nullptr;
    m_frames = m_pixels->getEncapsulatedRepresentation(m_syntax.getXfer(), nullptr, sequence).good()
                   ? openCompressed(*sequence, image.frames)
                   : openUncompressed(image.frames);
    if (dicom.unclosed) {
        // Only the header's count can show that a cine did not go on.
        const bool cine =
            m_frames > 1 || textOf(m_data, DCM_SOPClassUID) == UID_UltrasoundMultiframeImageStorage;
        if (m_frames != image.frames || (cine && !counted) || !m_fragments
            || m_fragments->endsInZeros())
            throw Error(Code::Truncated, m_name);
    }
    if (m_frames < image.frames)
        throw Error(Code::FramesMissing, m_name, m_frames, image.frames);
    requireWithinLimits(m_name, image.width, image.height, m_frames);
    if (!m_video && m_colours.mayUseFewerBits())
        m_colours.useBits(bitsInUse(
            m_frames, [&](int index) { return m_colours.storedBits(samples(index).values); }));
}

int DicomPixels::openUncompressed(int declared)
{
    const std::int64_t length = m_pixels->getLengthField();
    const std::int64_t plane = std::int64_t{m_size.area()} * CV_ELEM_SIZE1(m_depth);
    if (m_channels == 3 && m_size.area() % 2 == 0) {
        // Decompressing tools often leave "422" on data that they have expanded, and others leave
        // it off. Two whole frames are as long as three paired ones, so the label decides there.
        const std::int64_t full = 3 * plane * declared;
        m_paired = textOf(m_data, DCM_PhotometricInterpretation).ends_with("_422")
                       ? length < full || (length > full && length % (2 * plane) == 0)
                       : length == 2 * plane * declared && declared % 3 != 0;
    }
    const std::int64_t bytes = plane * (m_paired ? 2 : m_channels);
    const int held = static_cast<int>(std::min<std::int64_t>(length / bytes, INT_MAX));
    if (held > 0 && length % bytes <= 1) // One byte makes the length even.
        return length == declared * bytes + 1 ? declared : held;
    if (held < declared)
        throw Error(Code::Truncated, m_name);
    return held;
}

int DicomPixels::openCompressed(DcmPixelSequence &sequence, int declared)
{
    m_fragments.emplace(sequence, m_name);
    if (isVideo(codecNumber(m_syntax))) {
        m_videoFile = m_fragments->joined();
        m_video = openVideo({m_videoFile->path(), m_name}, Format::Mpg);
        const Image &video = m_video->description().image;
        if (video.width < m_size.width || video.height < m_size.height)
            throw Error(Code::Damaged, m_name, TEXT("Cause", "a frame does not match its header"));
        return video.frames;
    }
    const int frames = m_fragments->findFrames(declared);
    if (isJpeg(codecNumber(m_syntax)))
        adoptShapeOf(m_fragments->frame(0));
    // DCMTK's codecs read these, and are given one frame at a time.
    m_data.findAndDeleteElement(DCM_NumberOfFrames);
    m_data.putAndInsertUint16(DCM_PlanarConfiguration, 0);
    registerCodecs();
    return frames;
}

/// DCMTK lays a JPEG's samples out as the header says, so the header is put right first.
void DicomPixels::adoptShapeOf(const std::string &jpeg)
{
    const JpegShape shape = requireJpegShape(jpeg);
    if (shape.components == m_channels && (shape.bits > 8) == (m_depth == CV_16U))
        return;
    if (shape.components != m_channels) {
        m_channels = shape.components;
        m_data.putAndInsertUint16(DCM_SamplesPerPixel, m_channels);
        m_data.putAndInsertString(DCM_PhotometricInterpretation,
                                  m_channels == 1 ? "MONOCHROME2" : "YBR_FULL");
    }
    if ((shape.bits > 8) != (m_depth == CV_16U)) {
        m_depth = shape.bits > 8 ? CV_16U : CV_8U;
        m_data.putAndInsertUint16(DCM_BitsAllocated, shape.bits > 8 ? 16 : 8);
        m_data.putAndInsertUint16(DCM_BitsStored, shape.bits);
    }
    m_colours = Colours(m_data, m_name);
}

/// A stream may be padded to whole blocks, but not be smaller than the image.
JpegShape DicomPixels::requireJpegShape(const std::string &jpeg) const
{
    const auto shape = jpegShape(jpeg);
    if (!shape || (shape->components != 1 && shape->components != 3) || shape->width < m_size.width
        || shape->height < m_size.height)
        throw Error(Code::Damaged, m_name, TEXT("Cause", "a frame does not match its header"));
    requireWithinLimits(m_name, shape->width, shape->height, 1);
    return *shape;
}

cv::Mat DicomPixels::frame(int index)
{
    if (m_video) // Encoders pad a frame to whole blocks.
        return m_video->frame(index)(cv::Rect({}, m_size));
    const Samples stored = samples(index);
    return m_colours.shown(stored.values, stored.model);
}

DicomPixels::Samples DicomPixels::samples(int index)
{
    if (!m_fragments)
        return {uncompressed(index), std::nullopt};

    std::string stream = m_fragments->frame(index);
    const int codec = codecNumber(m_syntax);
    if (isJpeg2000(codec) || isJpegXl(codec)) {
        // In its JP2 wrapping, OpenCV would convert the colours that are converted here.
        if (isJpeg2000(codec))
            stream = std::string(jpeg2000Codestream(stream));
        const bool isRgb = isJpegXl(codec) || jpeg2000TransformsColour(stream);
        return {decodedByOpenCv(stream), isRgb ? std::optional(ColourModel::Rgb) : std::nullopt};
    }
    if (!isJpeg(codec))
        return {decodedByDcmtk(stream, m_size), std::nullopt};
    const JpegShape shape = requireJpegShape(stream);
    return {decodedByDcmtk(stream, {shape.width, shape.height})(cv::Rect({}, m_size)),
            jpegColourModel(stream)};
}

cv::Mat DicomPixels::uncompressed(int index)
{
    cv::Mat stored(m_size, CV_MAKETYPE(m_depth, m_paired ? 2 : m_channels));
    const std::uint64_t bytes = stored.total() * stored.elemSize();
    if (bytes * (index + 1) > m_pixels->getLengthField()
        || m_pixels
               ->getPartialValue(stored.data, static_cast<Uint32>(bytes * index),
                                 static_cast<Uint32>(bytes), &m_cache, EBO_LittleEndian)
               .bad())
        throw Error(Code::Truncated, m_name);
    if (m_channels == 1)
        return stored;
    return m_paired ? expand422(stored)
                    : byPixel(stored, integerOf(m_data, DCM_PlanarConfiguration) == 1);
}

cv::Mat DicomPixels::decodedByDcmtk(const std::string &stream, cv::Size size)
{
    if (!DcmCodecList::canChangeCoding(m_syntax.getXfer(), EXS_LittleEndianExplicit))
        throw Error(Code::UnsupportedEncoding, m_name, m_syntax.getXferName());
    DcmPixelSequence sequence(DCM_PixelSequenceTag);
    sequence.insert(new DcmPixelItem(DCM_PixelItemTag)); // The sequence owns its items.
    auto *fragment = new DcmPixelItem(DCM_PixelItemTag);
    sequence.insert(fragment);
    fragment->putUint8Array(reinterpret_cast<const Uint8 *>(stream.data()), stream.size());

    m_data.putAndInsertUint16(DCM_Columns, size.width);
    m_data.putAndInsertUint16(DCM_Rows, size.height);
    // The codecs swap whole words, so they are given a row to spare.
    cv::Mat samples = cv::Mat::zeros(size.height + 1, size.width, CV_MAKETYPE(m_depth, m_channels));
    const std::size_t bytes = size.area() * samples.elemSize();
    Uint32 firstFragment = 1;
    OFString colourModel;
    const CodecWatch watch;
    const OFCondition status = DcmCodecList::decodeFrame(
        m_syntax, nullptr, &sequence, &m_data, 0, firstFragment, samples.data,
        static_cast<Uint32>(bytes + bytes % 2), colourModel);
    if (status.bad())
        throw Error(Code::Damaged, m_name, status.text());
    watch.requireWhole(m_name);
    return samples.rowRange(0, size.height);
}

cv::Mat DicomPixels::decodedByOpenCv(std::string &stream) const
{
    cv::Mat samples = cv::imdecode(
        cv::Mat(1, static_cast<int>(stream.size()), CV_8U, stream.data()), cv::IMREAD_UNCHANGED);
    if (samples.empty() && integerOf(m_data, DCM_PixelRepresentation) == 1)
        throw Error(Code::UnsupportedEncoding, m_name, TEXT("Cause", "signed samples"));
    if (samples.size() != m_size || (samples.channels() != 1 && samples.channels() != 3))
        throw Error(Code::Damaged, m_name, TEXT("Cause", "a frame cannot be decoded"));
    if (samples.channels() == 3)
        cv::cvtColor(samples, samples, cv::COLOR_BGR2RGB); // Back to their stored order.
    return samples;
}

} // namespace sonograde
