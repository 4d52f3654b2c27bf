#include "core/imaging/parse/Reader.h"

#include <opencv2/videoio.hpp>

namespace sonograde {
namespace {

/// Seeking lands on the wrong frame in many files, so frames are only ever counted off from the
/// start. Going backwards opens the file again.
class VideoReader : public Reader
{
public:
    VideoReader(Input input, std::optional<int> frames) : m_input(std::move(input))
    {
        rewind();
        Image &image = m_description.image;
        image.width = property(cv::CAP_PROP_FRAME_WIDTH);
        image.height = property(cv::CAP_PROP_FRAME_HEIGHT);
        if (const double rate = m_video.get(cv::CAP_PROP_FPS); rate > 0)
            image.frameMilliseconds = 1000 / rate;

        // A container's own count is only an estimate: good enough to refuse by, not to report.
        requireWithinLimits(m_input.name, image.width, image.height,
                            frames.value_or(std::max(1, property(cv::CAP_PROP_FRAME_COUNT))));
        while (!frames && m_video.grab())
            requireWithinLimits(m_input.name, image.width, image.height, ++m_grabbed);
        image.frames = frames.value_or(m_grabbed);
        if (image.frames == 0)
            throw Error(Code::Truncated, m_input.name);
        rewind();
    }

    cv::Mat frame(int index) override
    {
        if (index < m_grabbed - 1)
            rewind();
        while (m_grabbed <= index && m_video.grab())
            ++m_grabbed;
        cv::Mat frame;
        if (m_grabbed <= index)
            throw Error(Code::Truncated, m_input.name);
        if (!m_video.retrieve(frame))
            throw Error(Code::Damaged, m_input.name,
                        "frame " + std::to_string(index) + " cannot be decoded");
        return frame;
    }

private:
    int property(int which) const
    {
        return static_cast<int>(std::clamp(m_video.get(which), 0.0, 1e9));
    }

    void rewind()
    {
        // An absolute path cannot be taken for a URL.
        if (!m_video.open(std::filesystem::absolute(m_input.path), cv::CAP_FFMPEG))
            throw Error(Code::Damaged, m_input.name,
                        TEXT("Cause", "its video is cut short, or in an unknown codec"));
        m_grabbed = 0;
    }

    Input m_input;
    cv::VideoCapture m_video;
    int m_grabbed = 0;
};

} // namespace

std::unique_ptr<Reader> openVideo(const Input &input, std::optional<int> frames)
{
    return std::make_unique<VideoReader>(input, frames);
}

} // namespace sonograde
