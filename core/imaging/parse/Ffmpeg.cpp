#include "core/imaging/parse/Ffmpeg.h"

#include "core/base/File.h"
#include "core/imaging/Limits.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <opencv2/core.hpp>

#include <algorithm>
#include <cstring>

namespace sonograde {
namespace {

/// The demuxers that may run. None of them is a playlist, or follows a reference to another file.
constexpr auto demuxers = std::to_array<std::pair<std::string_view, Format>>({
    {"avi", Format::Avi},
    {"mov", Format::Mp4},
    {"matroska", Format::Mkv},
    {"asf", Format::Wmv},
    {"mpeg", Format::Mpg},
    {"mpegts", Format::Mpg},
    {"mpegvideo", Format::Mpg},
    {"m4v", Format::Mpg},
    {"h264", Format::Mpg},
    {"hevc", Format::Mpg},
    {"dv", Format::Dv},
    {"flv", Format::Flv},
    {"gif", Format::Gif},
    {"apng", Format::Png},
    {"mxf", Format::Unknown},
    {"ogg", Format::Unknown},
    {"ivf", Format::Unknown},
    {"yuv4mpegpipe", Format::Unknown},
});

template <typename T>
T *allocated(T *object)
{
    if (!object)
        throw std::bad_alloc();
    return object;
}

void check(int status, const std::string &name, const char *cause)
{
    if (status == AVERROR(ENOMEM))
        throw std::bad_alloc();
    if (status < 0)
        throw Error(Code::Damaged, name, cause);
}

constexpr auto badFrame = TEXT("Cause", "a frame cannot be decoded");
constexpr auto badContainer = TEXT("Cause", "its frames cannot be found");

void noteFault(void *source, int level, const char *message, va_list)
{
    if (!source || level > AV_LOG_INFO)
        return;
    const auto says = [&](const char *words) { return std::strstr(message, words) != nullptr; };
    const AVClass *kind = *static_cast<const AVClass **>(source);
    if (kind == avformat_get_class()) {
        const auto *format = static_cast<AVFormatContext *>(source);
        if (auto *faults = static_cast<ffmpeg::LoggedFaults *>(format->opaque)) {
            const bool fault = level <= AV_LOG_ERROR || says("Packet corrupt");
            faults->cutShort |= fault && !faults->damaged && format->pb->eof_reached;
            faults->damaged |= fault;
        }
    } else if (kind == avcodec_get_class()) {
        // Decoders log other errors about sound files too, such as a webcam's odd JPEG comments.
        const auto *codec = static_cast<AVCodecContext *>(source);
        if (auto *faults = static_cast<ffmpeg::LoggedFaults *>(codec->opaque))
            faults->damaged |=
                std::ranges::any_of(std::array{"oncealing", "CRC mismatch", "EOB marker is absent",
                                               "LZW decode failed", "bytestream end mismatching"},
                                    says);
    }
}

int readBytes(void *file, std::uint8_t *buffer, int size)
{
    auto &stream = *static_cast<std::ifstream *>(file);
    if (stream.read(reinterpret_cast<char *>(buffer), size).bad())
        return AVERROR(EIO);
    return stream.gcount() > 0 ? static_cast<int>(stream.gcount()) : AVERROR_EOF;
}

std::int64_t seekBytes(void *file, std::int64_t offset, int from)
{
    if (from & AVSEEK_SIZE)
        return AVERROR(ENOSYS); // FFmpeg then seeks to the end.
    auto &stream = *static_cast<std::ifstream *>(file);
    stream.clear();
    stream.seekg(offset, from == SEEK_SET   ? std::ios::beg
                         : from == SEEK_CUR ? std::ios::cur
                                            : std::ios::end);
    return stream.tellg();
}

} // namespace

std::optional<Format> clipFormatOf(const Input &input)
{
    constexpr int enough = 1 << 20;
    std::string start(enough + AVPROBE_PADDING_SIZE, '\0');
    std::ifstream file(input.path, std::ios::binary);
    const AVProbeData probe{"", reinterpret_cast<unsigned char *>(start.data()),
                            static_cast<int>(file.read(start.data(), enough).gcount()), nullptr};
    int score = 0;
    av_log_set_callback(noteFault);
    const AVInputFormat *found = av_probe_input_format3(&probe, 1, &score);
    // Any binary file may look a little like MPEG, but it does not open with a start code.
    const bool startCode = start.starts_with({"\0\0\1", 3}) || start.starts_with({"\0\0\0\1", 4});
    if (!found || score < (startCode ? AVPROBE_SCORE_RETRY - 1 : AVPROBE_SCORE_EXTENSION))
        return std::nullopt;
    const std::string_view names = found->name;
    for (const auto &[name, format] : demuxers) {
        if (name == names.substr(0, names.find(',')))
            return format;
    }
    return std::nullopt;
}

namespace ffmpeg {

Container::Container(const Input &input) : m_name(input.name), m_file(input.path, std::ios::binary)
{
    if (!m_file)
        throw Error(Code::CannotRead, m_name, lastSystemError());
    av_log_set_callback(noteFault);
    constexpr int bufferBytes = 1 << 16;
    m_bytes.reset(allocated(
        avio_alloc_context(static_cast<unsigned char *>(allocated(av_malloc(bufferBytes))),
                           bufferBytes, 0, &m_file, readBytes, nullptr, seekBytes)));
    std::string allowed;
    for (const auto &demuxer : demuxers)
        allowed.append(demuxer.first).append(",");
    allowed.pop_back();

    AVFormatContext *format = allocated(avformat_alloc_context());
    format->pb = m_bytes.get();
    format->format_whitelist = allocated(av_strdup(allowed.c_str()));
    format->protocol_whitelist = allocated(av_strdup("none"));
    format->io_open = [](AVFormatContext *, AVIOContext **, const char *, int, AVDictionary **) {
        return AVERROR(EPERM);
    };
    // Otherwise a WMV's damaged packets are passed over without a word.
    AVDictionary *options = nullptr;
    int status = av_dict_set(&options, "no_resync_search", "1", 0);
    if (status == 0)
        status =
            avformat_open_input(&format, "", nullptr, &options); // It frees `format` if it fails.
    av_dict_free(&options);
    if (status == AVERROR_EOF)
        throw Error(Code::Truncated, m_name);
    check(status, m_name, badContainer);
    m_format.reset(format);
    m_format->opaque = &m_faults;
}

void Container::closeBytes(AVIOContext **bytes)
{
    av_free((*bytes)->buffer);
    avio_context_free(bytes);
}

void Container::findStreams()
{
    std::vector<AVDictionary *> options(m_format->nb_streams);
    int status = 0;
    for (AVDictionary *&each : options)
        status = std::min(status, av_dict_set_int(&each, "max_pixels", limits::pixels, 0));
    if (status == 0)
        status = avformat_find_stream_info(m_format.get(), options.data());
    for (AVDictionary *&each : options)
        av_dict_free(&each);
    check(status, m_name, badContainer);
}

Packet Container::next()
{
    Packet packet(allocated(av_packet_alloc()));
    const int status = av_read_frame(m_format.get(), packet.get());
    if (m_file.bad())
        throw Error(Code::CannotRead, m_name, lastSystemError());
    if (m_faults.cutShort)
        throw Error(Code::Truncated, m_name);
    if (m_faults.damaged || packet->flags & AV_PKT_FLAG_CORRUPT)
        throw Error(Code::Damaged, m_name, badFrame);
    if (status == AVERROR_EOF)
        return nullptr;
    check(status, m_name, badContainer);
    if (packet->size > limits::bufferBytes)
        throw Error(Code::TooMuchMemory, m_name, limits::bufferMegabytes);
    return packet;
}

Codec::Codec(const AVCodecParameters &stream, std::string name) : m_name(std::move(name))
{
    const AVCodec *decoder = avcodec_find_decoder(stream.codec_id);
    if (!decoder)
        throw Error(Code::UnsupportedEncoding, m_name, TEXT("Cause", "an unknown video codec"));
    av_log_set_callback(noteFault);
    m_context.reset(allocated(avcodec_alloc_context3(decoder)));
    check(avcodec_parameters_to_context(m_context.get(), &stream), m_name, badFrame);
    m_context->opaque = &m_faults;
    m_context->max_pixels = limits::pixels;
    m_context->thread_count = 1; // With more, a frame may come out before its faults are known.
    // H.264 marks each frame that it conceals, and would otherwise also stop at faulty comments.
    // TIFF would stop at any tag that it has no use for.
    const bool lenient = stream.codec_id == AV_CODEC_ID_H264 || stream.codec_id == AV_CODEC_ID_TIFF;
    m_context->err_recognition = AV_EF_CRCCHECK | (lenient ? 0 : AV_EF_EXPLODE);
    check(avcodec_open2(m_context.get(), decoder, nullptr), m_name, badFrame);
}

void Codec::send(const AVPacket *packet)
{
    if (const int status = avcodec_send_packet(m_context.get(), packet); status != AVERROR_EOF)
        check(status, m_name, badFrame);
}

Frame Codec::receive()
{
    Frame frame(allocated(av_frame_alloc()));
    const int status = avcodec_receive_frame(m_context.get(), frame.get());
    if (m_faults.damaged || frame->decode_error_flags != 0 || frame->flags & AV_FRAME_FLAG_CORRUPT)
        throw Error(Code::Damaged, m_name, badFrame);
    if (status == AVERROR(EAGAIN) || status == AVERROR_EOF)
        return nullptr;
    check(status, m_name, badFrame);
    return frame;
}

Frame Codec::decodeStill(const AVPacket &packet)
{
    send(&packet);
    Frame frame = receive();
    if (!frame) {
        send(nullptr);
        frame = receive();
    }
    if (!frame)
        throw Error(Code::Damaged, m_name, badFrame);
    return frame;
}

Converter::Converter(std::string name)
    : m_name(std::move(name)), m_context(allocated(sws_alloc_context()))
{
    m_context->flags = SWS_BICUBIC;
}

cv::Mat Converter::convert(const AVFrame &frame, AVPixelFormat format)
{
    const Frame source(allocated(av_frame_clone(&frame)));
    source->flags &= ~(AV_FRAME_FLAG_INTERLACED | AV_FRAME_FLAG_TOP_FIELD_FIRST);
    // Grey levels are wanted as they were recorded, and not adapted to a display.
    source->color_primaries = AVCOL_PRI_UNSPECIFIED;
    source->color_trc = AVCOL_TRC_UNSPECIFIED;
    if (!sws_test_colorspace(source->colorspace, 0))
        source->colorspace = AVCOL_SPC_UNSPECIFIED;
    const Frame result(allocated(av_frame_alloc()));
    result->format = format;
    result->width = frame.width;
    result->height = frame.height;
    check(av_frame_get_buffer(result.get(), 0), m_name, badFrame);
    check(sws_scale_frame(m_context.get(), result.get(), source.get()), m_name, badFrame);
    return cv::Mat(frame.height, frame.width, format == AV_PIX_FMT_BGRA ? CV_8UC4 : CV_8UC3,
                   result->data[0], result->linesize[0])
        .clone();
}

cv::Mat Converter::opacity(const AVFrame &frame)
{
    cv::Mat alpha;
    if (av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format))->flags
        & AV_PIX_FMT_FLAG_ALPHA)
        cv::extractChannel(convert(frame, AV_PIX_FMT_BGRA), alpha, 3);
    return alpha;
}

Placement::Placement(const AVFrame *frame, const AVPacketSideData *sideData, int count)
{
    const auto take = [](const auto *data, auto &values) {
        if (data && data->size >= sizeof values)
            std::memcpy(values.data(), data->data, sizeof values);
    };
    take(av_packet_side_data_get(sideData, count, AV_PKT_DATA_FRAME_CROPPING), margins);
    // A point (p, q) is shown at (a p + c q, b p + d q): see libavutil/display.h.
    std::array<std::int32_t, 5> matrix{1, 0, 0, 0, 1};
    take(frame ? av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX) : nullptr, matrix);
    take(av_packet_side_data_get(sideData, count, AV_PKT_DATA_DISPLAYMATRIX), matrix);
    const auto [a, b, u, c, d] = matrix;
    transposed = std::llabs(b) > std::llabs(a);
    flippedX = (transposed ? c : a) < 0;
    flippedY = (transposed ? b : d) < 0;
}

cv::Mat Placement::apply(const cv::Mat &picture) const
{
    const auto kept = [](std::int64_t before, std::int64_t after, int length) {
        return before + after < length
                   ? cv::Range(static_cast<int>(before), static_cast<int>(length - after))
                   : cv::Range::all();
    };
    cv::Mat result = picture(kept(margins[0], margins[1], picture.rows),
                             kept(margins[2], margins[3], picture.cols));
    if (transposed)
        result = cv::Mat(result.t());
    if (!flippedX && !flippedY)
        return result;
    cv::Mat flipped;
    cv::flip(result, flipped, flippedX && flippedY ? -1 : flippedX ? 1 : 0);
    return flipped;
}

cv::Mat opacityOf(std::string_view bytes, AVCodecID codec)
try {
    const std::unique_ptr<AVCodecParameters, Release<avcodec_parameters_free>> stream(
        allocated(avcodec_parameters_alloc()));
    stream->codec_type = AVMEDIA_TYPE_VIDEO;
    stream->codec_id = codec;
    const Packet packet(allocated(av_packet_alloc()));
    check(av_new_packet(packet.get(), static_cast<int>(bytes.size())), {}, badFrame);
    std::memcpy(packet->data, bytes.data(), bytes.size());
    const Frame frame = Codec(*stream, {}).decodeStill(*packet);
    const cv::Mat alpha = Converter({}).opacity(*frame);
    return alpha.empty() ? alpha : Placement(frame.get(), nullptr, 0).apply(alpha);
} catch (const Error &) {
    return {}; // OpenCV reads kinds of TIFF that FFmpeg does not, and reports any damage itself.
}

} // namespace ffmpeg
} // namespace sonograde
