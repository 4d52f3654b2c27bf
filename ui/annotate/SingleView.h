#pragma once

#include "ui/annotate/Frames.h"
#include "ui/annotate/Session.h"

#include <QWidget>

class QLabel;

namespace sonograde {

class CineBar;
class Viewer;
struct Drag;

/// The queue's current image, or the images of its current study.
class SingleView : public QWidget
{
    Q_OBJECT

public:
    SingleView(Session &session, const Library &library);

    /// Whether the current subject is on screen. Nothing may be labelled unseen.
    bool showing() const { return m_shown.has_value(); }
    QList<QAction *> commands() const;
    QAction *showTextAction() const { return m_showText; }

signals:
    void shown();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void turn(int by);
    void request();
    void present(int frame, const cv::Mat &pixels);
    void draw(const std::optional<Box> &draft = {});
    bool drawBox(const Drag &drag);

    Session &m_session;
    Frames m_frames;
    Viewer *m_viewer;
    CineBar *m_cine;
    QLabel *m_caption;
    QList<QAction *> m_turns;
    QAction *m_showText;
    /// The image of a whole study that is wanted.
    int m_image = 0;
    std::optional<Frames::Frame> m_shown;
    int m_frame = 0;
    Worker m_scrubbing;
};

} // namespace sonograde
