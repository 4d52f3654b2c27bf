#include "ui/annotate/Frames.h"

#include "core/preprocess/Overlays.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

Frames::Frames(const Library &library, int side)
    : m_folder(library.folder()), m_side(side), m_frames(side > 0 ? 2000 : 24)
{}

Frames::~Frames()
{
    m_worker.cancel();
    m_worker.finish([this] { m_library.reset(); });
}

const Frames::Frame *Frames::get(Subject subject)
{
    const Key key(subject.study, std::max(0, subject.image));
    if (m_frames.contains(key) || !m_waiting.insert(key).second)
        return m_frames.object(key);
    const auto keep = [=, this](Frame frame) {
        m_waiting.erase(key);
        m_frames.insert(key, new Frame(std::move(frame)));
        emit arrived(subject);
    };
    m_worker.run(
        [=, this, showsText = m_showsText](Decoder &decoder, const Progress &) {
            const Record record =
                (m_library ? *m_library : m_library.emplace(m_folder)).record(key.first);
            const Image &image = record.study.images.at(key.second);
            cv::Mat pixels = decoder.frame(image, image.frames / 2);
            pixels = showsText ? pixels : withTextHidden(pixels);
            if (const double scale = 1.0 * m_side / std::max(pixels.cols, pixels.rows); m_side > 0)
                cv::resize(pixels, pixels,
                           {std::max(1, cvRound(scale * pixels.cols)),
                            std::max(1, cvRound(scale * pixels.rows))},
                           0, 0, cv::INTER_AREA);
            return Frame{image, pixels, record.images};
        },
        keep, [keep](const Reason &reason) { keep({.problem = reason}); });
    return nullptr;
}

void Frames::dropWaiting()
{
    m_worker.cancel();
    m_waiting.clear();
}

void Frames::showText(bool shown)
{
    dropWaiting();
    m_frames.clear();
    m_showsText = shown;
}

} // namespace sonograde
