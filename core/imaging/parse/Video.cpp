#include "core/imaging/Stretch.h"
#include "core/imaging/parse/Ffmpeg.h"
#include "core/imaging/parse/Levels.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace sonograde {
namespace {

/// One pass through a clip's frames.
class Playback
{
public:
    Playback(const Input &input, Format format)
        : m_name(input.name), m_format(format), m_container(input), m_stream(chooseStream()),
          m_codec(*m_stream->codecpar, m_name)
    {}

    AVStream &stream() const { return *m_stream; }
    double aspectOf(AVFrame &frame) const
    {
        const AVRational aspect =
            av_guess_sample_aspect_ratio(&m_container.format(), m_stream, &frame);
        return aspect.num > 0 ? av_q2d(aspect) : 1;
    }

    /// Null after the last frame.
    ffmpeg::Frame next()
    try {
        for (;;) {
            if (ffmpeg::Frame frame = m_codec.receive(); frame || m_ended)
                return frame;
            const ffmpeg::Packet packet = nextPacket();
            m_ended = !packet;
            m_codec.send(packet.get());
        }
    } catch (const Error &error) {
        // These do not state their length, so a cut shows only as a fault in the last frame.
        const bool unsized = m_format != Format::Avi && m_format != Format::Mp4;
        if (error.code() == Code::Damaged && unsized && atTheEnd())
            throw Error(Code::Truncated, m_name);
        throw;
    }

private:
    /// The first that is a clip, and not cover art or a thumbnail.
    AVStream *chooseStream()
    {
        const auto requireAllowed = [&](const AVStream &stream) {
            if (stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO)
                requireWithinLimits(m_name, std::max(1, stream.codecpar->width),
                                    std::max(1, stream.codecpar->height),
                                    std::max<std::int64_t>(1, stream.nb_frames));
        };
        for (const AVStream *stream : m_container.streams())
            requireAllowed(*stream);
        m_container.findStreams();
        AVStream *chosen = nullptr;
        for (AVStream *stream : m_container.streams()) {
            stream->discard = AVDISCARD_ALL;
            if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO
                && !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC)
                && (!chosen || (chosen->nb_frames == 1 && stream->nb_frames > 1)))
                chosen = stream;
        }
        if (!chosen)
            throw Error(m_container.streams().empty() ? Code::Truncated : Code::UnknownFormat,
                        m_name);
        requireAllowed(*chosen);
        chosen->discard = AVDISCARD_DEFAULT;
        return chosen;
    }

    ffmpeg::Packet nextPacket()
    {
        while (ffmpeg::Packet packet = m_container.next()) {
            // A recorder may join an MPEG stream between two key frames.
            const bool early =
                m_format == Format::Mpg && m_packets == 0 && !(packet->flags & AV_PKT_FLAG_KEY);
            if (packet->stream_index != m_stream->index || early)
                continue;
            ++m_packets;
            if (packet->size > 0) // An empty one repeats a frame, but would end the decoder.
                return packet;
        }
        // FFmpeg passes over a damaged part of an AVI without a word.
        if (m_format == Format::Avi && m_packets < avformat_index_get_entries_count(m_stream))
            throw Error(Code::Damaged, m_name, TEXT("Cause", "its frames cannot be found"));
        return nullptr;
    }

    bool atTheEnd()
    {
        const ffmpeg::Packet packet(av_packet_alloc());
        return packet && av_read_frame(&m_container.format(), packet.get()) < 0;
    }

    std::string m_name;
    Format m_format;
    ffmpeg::Container m_container;
    AVStream *m_stream;
    ffmpeg::Codec m_codec;
    int m_packets = 0;
    bool m_ended = false;
};

/// Seeking lands on the wrong frame in many files, so frames are only ever counted off from the
/// start. Going backwards opens the file again.
class VideoReader : public Reader
{
public:
    /// Decodes the whole clip, which counts its frames and finds any damage.
    VideoReader(Input input, Format format)
        : m_input(std::move(input)), m_format(format), m_converter(m_input.name)
    {
        Playback playback(m_input, format);
        Image &image = m_description.image;
        std::int64_t start = 0;
        std::int64_t end = 0;
        double shape = 1;
        while (const ffmpeg::Frame frame = playback.next()) {
            requireWithinLimits(m_input.name, frame->width, frame->height, ++image.frames);
            end = frame->best_effort_timestamp;
            const double ownShape = playback.aspectOf(*frame) * frame->width / frame->height;
            if (image.frames == 1) {
                start = end;
                shape = ownShape;
                adoptShapeOf(*frame, playback);
            } else if (!isSquare(ownShape / shape)) {
                throw Error(Code::UnsupportedEncoding, m_input.name,
                            TEXT("Cause", "its frames change shape"));
            }
        }
        if (image.frames == 0)
            throw Error(Code::Truncated, m_input.name);
        if (image.frames > 1 || format != Format::Gif)
            image.frameMilliseconds = frameMilliseconds(playback.stream(), start, end);
    }

    cv::Mat frame(int index) override
    {
        // The members stay empty if decoding fails, so the next request starts again.
        std::unique_ptr<Playback> playback = std::move(m_playback);
        if (!playback || index < m_index) {
            playback = std::make_unique<Playback>(m_input, m_format);
            m_index = -1;
        }
        for (; m_index < index; ++m_index) {
            m_frame = playback->next();
            if (!m_frame)
                throw Error(Code::Truncated, m_input.name);
        }
        m_playback = std::move(playback);

        cv::Mat picture = m_converter.convert(*m_frame);
        if (m_format != Format::Avi) // Screen recorders leave rubbish in an AVI's fourth byte.
            picture = overBlack(picture, m_converter.opacity(*m_frame));
        if (picture.size() != m_decodedSize)
            cv::resize(picture, picture, m_decodedSize, 0, 0, cv::INTER_CUBIC);
        return m_placement.apply(picture);
    }

private:
    void adoptShapeOf(AVFrame &first, const Playback &playback)
    {
        const AVCodecParameters &stream = *playback.stream().codecpar;
        m_decodedSize = {first.width, first.height};
        m_placement = {&first, stream.coded_side_data, stream.nb_coded_side_data};
        if (m_format == Format::Mp4) // QuickTime's clean aperture hides a margin that was recorded.
            m_placement.margins = {};
        const cv::Size size = m_placement.apply(cv::Mat::zeros(m_decodedSize, CV_8U)).size();
        m_description.image.width = size.width;
        m_description.image.height = size.height;
        m_description.image.encoding = avcodec_get_name(stream.codec_id);
        const double aspect = playback.aspectOf(first);
        m_pixelAspect = m_placement.transposed ? 1 / aspect : aspect;
    }

    /// The stated rate is exact where it holds. A clip whose rate varies gets its mean.
    std::optional<double> frameMilliseconds(const AVStream &stream, std::int64_t start,
                                            std::int64_t end) const
    {
        const AVRational rate =
            stream.avg_frame_rate.num > 0 ? stream.avg_frame_rate : stream.r_frame_rate;
        const double stated = rate.num > 0 ? 1000 / av_q2d(rate) : 0;
        const double mean = start != AV_NOPTS_VALUE && end > start
                                ? (static_cast<double>(end) - static_cast<double>(start)) * 1000
                                      * av_q2d(stream.time_base) / (m_description.image.frames - 1)
                                : stated;
        const double time = std::abs(mean - stated) > 0.05 * stated ? mean : stated;
        return time > 0 ? std::optional(time) : std::nullopt;
    }

    Input m_input;
    Format m_format;
    ffmpeg::Converter m_converter;
    ffmpeg::Placement m_placement;
    cv::Size m_decodedSize;
    std::unique_ptr<Playback> m_playback;
    ffmpeg::Frame m_frame;
    int m_index = -1;
};

} // namespace

std::unique_ptr<Reader> openVideo(const Input &input, Format format)
{
    return std::make_unique<VideoReader>(input, format);
}

} // namespace sonograde
