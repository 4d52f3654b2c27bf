#pragma once

#include "ui/review/Preview.h"
#include "ui/studies/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QSlider;

namespace sonograde {

class Viewer;

/// The middle of the Review page: the viewer, its tools, the attention and the steps.
class ImagePane : public QWidget
{
    Q_OBJECT

public:
    ImagePane();

    /// Loads a panel's frame in the background. Until the study is scored, its first image shows.
    void display(const Case *open, int panel);
    /// Blanks the viewer at once.
    void clear();
    QList<QAction *> viewActions() const { return m_actions; }
    QAction *boxTool() const { return m_drawBox; }

signals:
    /// The frame that was last asked for is on screen.
    void displayed();
    /// On the frame of the panel that was last asked for.
    void boxDrawn(int panel, const sonograde::Box &box);

private:
    QLayout *makeTools();
    QWidget *makeSteps();
    QString attentionCaption() const;
    void redraw();

    Viewer *m_viewer;
    QAction *m_showAttention = nullptr;
    QAction *m_showSteps = nullptr;
    QAction *m_drawBox = nullptr;
    QList<QAction *> m_actions;
    QWidget *m_legend = nullptr;
    QSlider *m_opacity;
    QButtonGroup *m_stepButtons;
    QLabel *m_caption;
    Preview m_preview;
    /// The panel that is on screen, or -1 while another is on its way.
    int m_shown = -1;
    Worker m_worker;
};

} // namespace sonograde
