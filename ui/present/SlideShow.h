#pragma once

#include "ui/present/Slides.h"
#include "ui/viewer/CinePlayer.h"

#include <QWidget>

namespace sonograde {

/// Shows slides, on black, and steps through them. After the last comes a blank screen, and nothing
/// lies beyond either end. It is both the speaker's preview and the full screen.
class SlideShow : public QWidget
{
    Q_OBJECT

public:
    struct Page
    {
        std::shared_ptr<const Exhibit> exhibit;
        Slide slide = Slide::Image;
        int caseNumber = 0;

        Drawing drawing() const;
    };

    SlideShow();

    void setPages(std::vector<Page> pages);
    const std::vector<Page> &pages() const { return m_pages; }
    /// One past the last for the blank screen.
    int position() const { return m_position; }
    void go(int position);

    /// Opens one over the whole of `screen`, until Escape.
    static SlideShow *present(std::vector<Page> pages, QScreen *screen);

signals:
    void moved();
    /// By Escape.
    void left(int position);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    std::vector<Page> m_pages;
    int m_position = 0;
    bool m_blanked = false;
    Drawing m_drawing;
    CinePlayer m_player;
};

} // namespace sonograde
