#pragma once

#include "ui/viewer/CinePlayer.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace sonograde {

/// Plays and scrubs a clip. It hides for a still.
class CineBar : public QWidget
{
    Q_OBJECT

public:
    CineBar();

    /// Stops. Null for none.
    void setClip(const Image *clip, int frame);
    /// For the frames of every later playing.
    void setFilter(CinePlayer::Filter filter) { m_filter = std::move(filter); }
    bool playing() const { return m_player.playing(); }
    QList<QAction *> commands() const { return m_commands; }

signals:
    void framePlayed(int frame, const cv::Mat &pixels);
    /// By pausing or scrubbing.
    void frameChosen(int frame);
    void failed(const sonograde::Reason &reason);

private:
    void toggle();
    void showPosition(int frame);

    Image m_clip;
    CinePlayer m_player;
    CinePlayer::Filter m_filter;
    QList<QAction *> m_commands;
    QSlider *m_scrubber;
    QLabel *m_position;
};

} // namespace sonograde
