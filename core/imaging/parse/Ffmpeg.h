#pragma once

// FFmpeg's libraries, with each failure turned into an Error.

#include "core/imaging/parse/Reader.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <fstream>
#include <span>

namespace sonograde::ffmpeg {

template <auto release>
struct Release
{
    void operator()(auto *object) const { release(&object); }
};

using Frame = std::unique_ptr<AVFrame, Release<av_frame_free>>;
using Packet = std::unique_ptr<AVPacket, Release<av_packet_free>>;

/// Faults that FFmpeg works round, and mentions only in its log.
struct LoggedFaults
{
    bool damaged = false;
    bool cutShort = false;
};

/// A clip's or a HEIF picture's file. FFmpeg gets its bytes, and can open nothing itself.
class Container
{
public:
    explicit Container(const Input &input);
    Container(const Container &) = delete;
    Container &operator=(const Container &) = delete;

    AVFormatContext &format() const { return *m_format; }
    std::span<AVStream *> streams() const { return {m_format->streams, m_format->nb_streams}; }
    /// Reads ahead, for streams that the header does not describe in full.
    void findStreams();
    /// Null at the end of the file.
    Packet next();

private:
    static void closeBytes(AVIOContext **bytes);

    std::string m_name;
    std::ifstream m_file;
    LoggedFaults m_faults;
    std::unique_ptr<AVIOContext, Release<closeBytes>> m_bytes;
    std::unique_ptr<AVFormatContext, Release<avformat_close_input>> m_format;
};

/// Decodes one stream. A frame that was patched up, or only partly decoded, throws Damaged.
class Codec
{
public:
    Codec(const AVCodecParameters &stream, std::string name);
    Codec(const Codec &) = delete;
    Codec &operator=(const Codec &) = delete;

    /// Null ends the stream.
    void send(const AVPacket *packet);
    /// Null if it needs another packet, or has ended.
    Frame receive();
    /// For a stream of one picture.
    Frame decodeStill(const AVPacket &packet);

private:
    std::string m_name;
    LoggedFaults m_faults;
    std::unique_ptr<AVCodecContext, Release<avcodec_free_context>> m_context;
};

/// Converts frames by their own range and colour matrix.
class Converter
{
public:
    explicit Converter(std::string name);

    /// To AV_PIX_FMT_BGR24 or AV_PIX_FMT_BGRA. Interlaced lines stay as they are.
    cv::Mat convert(const AVFrame &frame, AVPixelFormat format = AV_PIX_FMT_BGR24);
    /// Empty for a frame that has no alpha channel.
    cv::Mat opacity(const AVFrame &frame);

private:
    std::string m_name;
    std::unique_ptr<SwsContext, Release<sws_free_context>> m_context;
};

/// How a file says that its decoded pictures are to be cropped, turned and mirrored.
struct Placement
{
    Placement() = default;
    /// The file's word on orientation counts before the frame's.
    Placement(const AVFrame *frame, const AVPacketSideData *sideData, int count);

    cv::Mat apply(const cv::Mat &picture) const;

    /// Top, bottom, left and right.
    std::array<std::uint32_t, 4> margins{};
    bool transposed = false;
    bool flippedX = false;
    bool flippedY = false;
};

/// The alpha channel of a PNG, TIFF, BMP or WebP file, upright. Empty if there is none to be had.
cv::Mat opacityOf(std::string_view bytes, AVCodecID codec);

} // namespace sonograde::ffmpeg
