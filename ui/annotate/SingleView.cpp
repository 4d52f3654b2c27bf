#include "ui/annotate/SingleView.h"

#include "core/preprocess/Overlays.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/CineBar.h"
#include "ui/review/Tools.h"

namespace sonograde {

SingleView::SingleView(Session &session, const Library &library)
    : m_session(session), m_frames(library), m_viewer(new Viewer), m_cine(new CineBar),
      m_caption(paragraph("muted")),
      m_turns{
          keyedAction(this, tr("The study's previous image"), Qt::Key_Up, {}, [this] { turn(-1); }),
          keyedAction(this, tr("The study's next image"), Qt::Key_Down, {}, [this] { turn(1); })},
      m_showText(keyedAction(this, tr("Show text"), Qt::Key_T, "text", [this](bool shown) {
          m_frames.showText(shown);
          m_cine->setFilter(shown ? CinePlayer::Filter() : withTextHidden);
          request();
      }))
{
    m_showText->setCheckable(true);
    m_cine->setFilter(withTextHidden);
    m_viewer->setObjectName("queueViewer");
    m_caption->setObjectName("queueCaption");
    m_caption->setAlignment(Qt::AlignCenter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_viewer, 1);
    layout->addWidget(m_cine);
    layout->addWidget(m_caption);

    const auto afresh = [this] {
        m_image = 0;
        request();
    };
    connect(&session, &Session::loaded, this, afresh);
    connect(&session, &Session::moved, this, afresh);
    connect(&m_frames, &Frames::arrived, this, [this] {
        if (!m_shown)
            request();
    });
    connect(m_cine, &CineBar::framePlayed, this, &SingleView::present);
    connect(m_cine, &CineBar::frameChosen, this, [this](int frame) {
        m_scrubbing.cancel();
        m_scrubbing.run(
            [frame, clip = m_shown.value().image,
             text = m_showText->isChecked()](Decoder &decoder, const Progress &) {
                const cv::Mat pixels = decoder.frame(clip, frame);
                return text ? pixels : withTextHidden(pixels);
            },
            [this, frame](const cv::Mat &pixels) { present(frame, pixels); },
            [this](const Reason &reason) { m_caption->setText(Words::of(reason)); });
    });
}

QList<QAction *> SingleView::commands() const
{
    return m_turns + m_cine->commands() + QList{m_showText};
}

void SingleView::hideEvent(QHideEvent * /*event*/)
{
    m_cine->setClip(m_shown ? &m_shown->image : nullptr, m_frame);
}

void SingleView::turn(int by)
{
    if (!m_shown || !isOfStudy(m_session.settings().kind) || m_shown->images < 2)
        return;
    m_image = (m_image + by + m_shown->images) % m_shown->images;
    request();
}

void SingleView::request()
{
    m_scrubbing.cancel();
    m_shown.reset();
    const int position = m_session.position();
    const bool whole = isOfStudy(m_session.settings().kind);
    const Frames::Frame *frame = nullptr;
    if (position < m_session.count()) {
        const Subject subject = m_session.at(position).subject;
        frame = m_frames.get({subject.study, whole ? m_image : subject.image});
    }
    m_cine->setClip(frame ? &frame->image : nullptr, frame ? frame->image.frames / 2 : 0);
    if (!frame) {
        m_viewer->setLayers({});
        return;
    }
    m_shown = *frame;
    if (m_session.settings().kind == LabelKind::Box)
        m_viewer->setTool([this](const Drag &drag) { return drawBox(drag); });
    else
        m_viewer->setTool({});
    if (frame->problem)
        m_caption->setText(Words::of(*frame->problem));
    else
        m_caption->setText(whole ? tr("Image %1 of %2. The up and down arrows show the others.")
                                       .arg(m_image + 1)
                                       .arg(frame->images)
                                 : QString());
    present(frame->image.frames / 2, frame->pixels);
    emit shown();

    constexpr int ahead = 8;
    if (whole && m_image + 1 < m_shown->images)
        m_frames.get({m_session.at(position).subject.study, m_image + 1});
    for (int next = position + 1; next < std::min(m_session.count(), position + ahead); ++next)
        m_frames.get(m_session.at(next).subject);
}

void SingleView::present(int frame, const cv::Mat &pixels)
{
    m_frame = frame;
    m_shown.value().pixels = pixels;
    draw();
}

void SingleView::draw(const std::optional<Box> &draft)
{
    Layers layers{{m_shown.value().pixels, {}}};
    const auto add = [&](const std::optional<FrameBox> &drawn, const std::string &reader) {
        if (!drawn || drawn->frame != m_frame)
            return;
        const cv::Rect box(drawn->box.x, drawn->box.y, drawn->box.width, drawn->box.height);
        layers.picture.marks.push_back(markOf(box));
        if (!reader.empty())
            layers.labels.push_back({box.tl(), QString::fromStdString(reader)});
    };
    const int position = m_session.position();
    add(draft ? FrameBox{m_frame, *draft} : FrameBox::of(m_session.labelAt(position)), {});
    if (m_session.settings().queue == Queue::Disputed) {
        for (const auto &[name, label] :
             presentLabels(m_session.at(position).history, Role::Reader))
            add(FrameBox::of(label.value), label.reader);
    }
    m_viewer->setLayers(layers);
}

bool SingleView::drawBox(const Drag &drag)
{
    if (!m_shown || m_shown->problem)
        return false;
    const auto box = draggedBox(drag, {m_shown->image.width, m_shown->image.height});
    if (box && drag.phase == Drag::End)
        m_session.label({m_session.position()}, FrameBox{m_frame, *box}.text());
    else
        draw(box);
    return true;
}

} // namespace sonograde
