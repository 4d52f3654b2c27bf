// FFmpeg does not decode these, and OpenCV would hold all their frames at once.
#include "core/imaging/parse/Reader.h"

#include <opencv2/imgproc.hpp>
#include <webp/demux.h>

namespace sonograde {
namespace {

class AnimatedWebpReader : public Reader
{
public:
    AnimatedWebpReader(std::string name, std::string bytes)
        : m_name(std::move(name)), m_bytes(std::move(bytes))
    {
        const WebPData data{reinterpret_cast<const std::uint8_t *>(m_bytes.data()), m_bytes.size()};
        WebPBitstreamFeatures features;
        WebPAnimDecoderOptions options;
        require(WebPGetFeatures(data.bytes, data.size, &features) == VP8_STATUS_OK
                && WebPAnimDecoderOptionsInit(&options));
        requireWithinLimits(m_name, features.width, features.height, 1);
        options.color_mode = MODE_bgrA; // Multiplied by its opacity, and so laid over black.
        m_decoder.reset(WebPAnimDecoderNew(&data, &options));
        WebPAnimInfo info{};
        require(m_decoder && WebPAnimDecoderGetInfo(m_decoder.get(), &info));
        requireWithinLimits(m_name, info.canvas_width, info.canvas_height, info.frame_count);

        Image &image = m_description.image;
        image.width = static_cast<int>(info.canvas_width);
        image.height = static_cast<int>(info.canvas_height);
        image.frames = static_cast<int>(info.frame_count);
        advanceTo(image.frames - 1);
        if (m_milliseconds > 0)
            image.frameMilliseconds = static_cast<double>(m_milliseconds) / image.frames;
    }

    cv::Mat frame(int index) override
    {
        advanceTo(index);
        cv::Mat picture;
        cv::cvtColor(
            cv::Mat(m_description.image.height, m_description.image.width, CV_8UC4, m_canvas),
            picture, cv::COLOR_BGRA2BGR);
        return picture;
    }

private:
    void require(bool sound) const
    {
        if (!sound)
            throw Error(Code::Damaged, m_name, TEXT("Cause", "a frame cannot be decoded"));
    }

    /// Each frame is drawn over the one before.
    void advanceTo(int index)
    {
        if (index < m_index) {
            WebPAnimDecoderReset(m_decoder.get());
            m_index = -1;
        }
        for (; m_index < index; ++m_index)
            require(WebPAnimDecoderGetNext(m_decoder.get(), &m_canvas, &m_milliseconds));
    }

    std::string m_name;
    std::string m_bytes;
    std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder *)> m_decoder{nullptr,
                                                                            WebPAnimDecoderDelete};
    std::uint8_t *m_canvas = nullptr;
    int m_index = -1;
    /// When the frame on the canvas ends.
    int m_milliseconds = 0;
};

} // namespace

std::unique_ptr<Reader> openAnimatedWebp(const Input &input, std::string bytes)
{
    return std::make_unique<AnimatedWebpReader>(input.name, std::move(bytes));
}

} // namespace sonograde
