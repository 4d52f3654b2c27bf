#pragma once

#include "core/preprocess/StepPictures.h"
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

signals:
    /// The frame that was last asked for is on screen.
    void displayed();

private:
    struct Preview
    {
        std::vector<StepPicture> steps;
        std::vector<QImage> thumbnails;
        /// The scored panel's outline, on a dual screen.
        std::optional<Mark> side;
        /// Empty when the panel was not scored.
        cv::Mat attention;
        bool attentionEmpty = false;
    };

    static Preview makePreview(const Image &image, const std::vector<ScoredPanel> &siblings,
                               int side, const PreprocessSettings &settings, FrameSource &source);
    QLayout *makeTools();
    QWidget *makeSteps();
    void redraw();

    Viewer *m_viewer;
    QAction *m_showAttention = nullptr;
    QAction *m_showSteps = nullptr;
    QList<QAction *> m_actions;
    QWidget *m_legend = nullptr;
    QSlider *m_opacity;
    QButtonGroup *m_stepButtons;
    QLabel *m_caption;
    Preview m_preview;
    Worker m_worker;
};

} // namespace sonograde
