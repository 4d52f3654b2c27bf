#include "ui/present/SlideShow.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace sonograde {

Drawing SlideShow::Page::drawing() const
{
    return [page = *this](QPainter &painter, const QRectF &area) {
        slideOf(*page.exhibit, page.slide, page.caseNumber)(painter, area);
    };
}

SlideShow::SlideShow()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Slide"));
    connect(&m_player, &CinePlayer::frameDue, this, [this](int, const cv::Mat &pixels) {
        const Page &page = m_pages.at(m_position);
        m_drawing = slideOf(*page.exhibit, Layers{{pixels, {}}}.within(page.exhibit->stencil),
                            page.caseNumber);
        update();
    });
}

SlideShow *SlideShow::present(std::vector<Page> pages, QScreen *screen)
{
    auto *show = new SlideShow;
    show->setObjectName("presentation");
    show->setAttribute(Qt::WA_DeleteOnClose);
    show->setWindowTitle(QStringLiteral("Sonograde"));
    show->setWindowModality(Qt::ApplicationModal); // No key reaches the window behind it.
    show->setCursor(Qt::BlankCursor);
    show->setPages(std::move(pages));
    show->setScreen(screen);
    show->setGeometry(screen->geometry());
    show->showFullScreen();
    show->activateWindow();
    return show;
}

void SlideShow::setPages(std::vector<Page> pages)
{
    m_pages = std::move(pages);
    go(0);
}

void SlideShow::go(int position)
{
    const auto count = static_cast<int>(m_pages.size());
    m_player.stop();
    m_blanked = false;
    m_position = std::clamp(position, 0, isWindow() ? count : std::max(0, count - 1));
    m_drawing = m_position < count ? m_pages[m_position].drawing() : Drawing();
    if (m_drawing && isVisible() && m_pages[m_position].slide == Slide::Image) {
        const Exhibit &exhibit = *m_pages[m_position].exhibit;
        if (const Image &image = exhibit.subject.value().image(); image.frames > 1)
            m_player.play(image, exhibit.frame,
                          std::bind_front(&Stencil::hideText, exhibit.stencil));
    }
    update();
    emit moved();
}

void SlideShow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_drawing && !m_blanked)
        m_drawing(painter, rect());
}

void SlideShow::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
        go(m_position + 1);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace:
        go(m_position - 1);
        break;
    case Qt::Key_Home:
        go(0);
        break;
    case Qt::Key_End:
        go(static_cast<int>(m_pages.size()) - 1);
        break;
    case Qt::Key_B:
    case Qt::Key_Period: // What a clicker's "black screen" button sends.
        m_blanked = !m_blanked;
        update();
        break;
    case Qt::Key_Escape:
        emit left(m_position);
        if (isWindow())
            close();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void SlideShow::mousePressEvent(QMouseEvent *event)
{
    go(m_position + (event->button() == Qt::RightButton ? -1 : 1));
}

void SlideShow::showEvent(QShowEvent * /*event*/)
{
    go(m_position);
}

void SlideShow::hideEvent(QHideEvent * /*event*/)
{
    m_player.stop();
}

} // namespace sonograde
