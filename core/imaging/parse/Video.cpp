#include "core/imaging/parse/Reader.h"

#include <opencv2/videoio.hpp>

namespace sonograde {
namespace {

/// Seeking lands on the wrong frame in many files, so frames are only ever counted off from the
/// start. Going backwards opens the file again.
class VideoReader : public Reader
{
public:
    explicit VideoReader(Input input) : m_input(std::move(input))
    {
        rewind();
        Image &image = m_description.image;
        image.width = property(cv::CAP_PROP_FRAME_WIDTH);
        image.height = property(cv::CAP_PROP_FRAME_HEIGHT);
        if (const double rate = m_video.get(cv::CAP_PROP_FPS); rate > 0)
            image.frameMilliseconds = 1000 / rate;

        // A bare stream declares no count, and a container's may be an estimate.
        const int declared = std::max(1, property(cv::CAP_PROP_FRAME_COUNT));
        requireWithinLimits(m_input.name, image.width, image.height, declared);
        while (m_video.grab())
            requireWithinLimits(m_input.name, image.width, image.height, ++m_grabbed);
        image.frames = m_grabbed;
        if (image.frames == 0 || image.frames < declared - 2 - declared / 50)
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
        if (m_grabbed <= index || !m_video.retrieve(frame))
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
                        "its video is cut short, or in an unknown codec");
        m_grabbed = 0;
    }

    Input m_input;
    cv::VideoCapture m_video;
    int m_grabbed = 0;
};

} // namespace

std::unique_ptr<Reader> openVideo(const Input &input)
{
    return std::make_unique<VideoReader>(input);
}

} // namespace sonograde
