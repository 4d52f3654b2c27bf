#include "ui/viewer/CinePlayer.h"

namespace sonograde {
namespace {

constexpr qint64 mostBytes = qint64{256} << 20;

} // namespace

CinePlayer::CinePlayer()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &CinePlayer::tick);
}

double CinePlayer::frameMilliseconds(const Image &clip)
{
    return clip.frameMilliseconds.value_or(1000.0 / 30);
}

void CinePlayer::play(const Image &clip, int from, Filter filter)
{
    stop();
    m_clip = clip;
    m_filter = std::move(filter);
    m_from = from;
    m_shown = from;
    m_clock.start();
    tick();
}

void CinePlayer::stop()
{
    m_worker.cancel();
    m_timer.stop();
    m_clock.invalidate();
    m_frames.clear();
    m_decoding = false;
}

qint64 CinePlayer::position() const
{
    return m_from
           + static_cast<qint64>(static_cast<double>(m_clock.elapsed())
                                 / frameMilliseconds(m_clip));
}

void CinePlayer::tick()
{
    const qint64 due = position();
    const double nextAt = static_cast<double>(due + 1 - m_from) * frameMilliseconds(m_clip);
    m_timer.start(
        std::max(1, static_cast<int>(std::ceil(nextAt - static_cast<double>(m_clock.elapsed())))));
    decodeAhead();
    // The latest that is ready, so that a decoder which lags still shows movement.
    for (qint64 at = due; at > std::max(m_shown, due - m_clip.frames); --at) {
        if (const auto ready = m_frames.find(static_cast<int>(at % m_clip.frames));
            ready != m_frames.end()) {
            m_shown = at;
            emit frameDue(ready->first, cv::Mat(ready->second));
            return;
        }
    }
}

void CinePlayer::decodeAhead()
{
    const qint64 room = std::clamp<qint64>(mostBytes / (qint64{3} * m_clip.width * m_clip.height),
                                           2, m_clip.frames);
    const qint64 now = position();
    std::erase_if(m_frames, [&](const auto &each) {
        const qint64 ahead = (each.first + m_clip.frames - m_shown % m_clip.frames) % m_clip.frames;
        return ahead > room + now - m_shown;
    });
    for (qint64 at = now + 1; at <= now + room && !m_decoding; ++at) {
        const auto frame = static_cast<int>(at % m_clip.frames);
        m_decoding = !m_frames.contains(frame);
        if (!m_decoding)
            continue;
        m_worker.run(
            [clip = m_clip, frame, filter = m_filter](Decoder &decoder, const Progress &) {
                const cv::Mat pixels = decoder.frame(clip, frame);
                return filter ? filter(pixels) : pixels;
            },
            [this, frame](const cv::Mat &pixels) {
                m_frames[frame] = pixels;
                m_decoding = false;
                decodeAhead();
            },
            [this](const Reason &reason) {
                stop();
                emit failed(reason);
            });
    }
}

} // namespace sonograde
