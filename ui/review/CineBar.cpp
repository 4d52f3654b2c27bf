#include "ui/review/CineBar.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QLocale>
#include <QSlider>

namespace sonograde {

CineBar::CineBar() : m_scrubber(new QSlider(Qt::Horizontal)), m_position(plainLabel("muted"))
{
    const auto by = [this](int frames) {
        return [=, this] { m_scrubber->setValue(m_scrubber->value() + frames); };
    };
    m_commands = {
        keyedAction(this, tr("Play or pause"), Qt::Key_Space, "play", [this] { toggle(); }),
        keyedAction(this, tr("Previous frame"), Qt::Key_Comma, {}, by(-1)),
        keyedAction(this, tr("Next frame"), Qt::Key_Period, {}, by(1))};
    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName(tr("Frame"));
    m_scrubber->setFocusPolicy(Qt::NoFocus);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int frame) {
        m_player.stop();
        showPosition(frame);
        emit frameChosen(frame);
    });
    connect(&m_player, &CinePlayer::frameDue, this, [this](int frame, const cv::Mat &pixels) {
        showPosition(frame);
        emit framePlayed(frame, pixels);
    });
    connect(&m_player, &CinePlayer::failed, this, &CineBar::failed);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 12, 0);
    row->addWidget(toolButton(m_commands.front(), Qt::ToolButtonIconOnly));
    row->addWidget(m_scrubber, 1);
    row->addWidget(m_position);
    setClip(nullptr, 0);
}

void CineBar::setClip(const Image *clip, int frame)
{
    m_player.stop();
    m_clip = clip ? *clip : Image();
    setVisible(m_clip.frames > 1);
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setRange(0, std::max(0, m_clip.frames - 1));
    showPosition(m_scrubber->maximum());
    m_position->setMinimumWidth(0);
    m_position->setMinimumWidth(m_position->sizeHint().width());
    showPosition(frame);
}

void CineBar::toggle()
{
    if (m_clip.frames < 2)
        return;
    if (playing()) {
        m_player.stop();
        emit frameChosen(m_scrubber->value());
    } else {
        m_player.play(m_clip, m_scrubber->value(), m_filter);
    }
    showPosition(m_scrubber->value());
}

void CineBar::showPosition(int frame)
{
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(frame);
    if (QAction *play = m_commands.front(); play->data() != playing()) {
        play->setData(playing());
        play->setIcon(theme::icon(playing() ? "pause" : "play"));
    }
    const QString rate = QLocale().toString(1000 / CinePlayer::frameMilliseconds(m_clip), 'f', 0);
    m_position->setText((m_clip.frameMilliseconds
                             ? tr("%1 of %2 · %3 a second")
                             : tr("%1 of %2 · rate unknown, played at %3 a second"))
                            .arg(frame + 1)
                            .arg(m_clip.frames)
                            .arg(rate));
}

} // namespace sonograde
