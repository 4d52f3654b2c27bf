#pragma once

#include "ui/common/Worker.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace sonograde {

/// Plays a clip round and round by the clock: a slow screen drops frames, and never slows it.
/// Frames are decoded ahead on a thread, and kept if the whole clip fits in memory.
class CinePlayer : public QObject
{
    Q_OBJECT

public:
    CinePlayer();

    /// Changes a frame before it is shown, on the decoding thread.
    using Filter = std::function<cv::Mat(const cv::Mat &)>;

    void play(const Image &clip, int from, Filter filter = {});
    /// No frame is given after this.
    void stop();
    bool playing() const { return m_clock.isValid(); }

    /// For a clip that does not say, a scanner's usual rate.
    static double frameMilliseconds(const Image &clip);

signals:
    void frameDue(int frame, const cv::Mat &pixels);
    void failed(const sonograde::Reason &reason);

private:
    /// Counted on from one round to the next.
    qint64 position() const;
    void tick();
    void decodeAhead();

    Image m_clip;
    Filter m_filter;
    int m_from = 0;
    qint64 m_shown = -1;
    std::map<int, cv::Mat> m_frames;
    bool m_decoding = false;
    QElapsedTimer m_clock;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace sonograde
