#pragma once

#include "ui/review/Previews.h"
#include "ui/review/Tools.h"
#include "ui/studies/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSlider;

namespace sonograde {

class CineBar;
class StepStrip;

/// The middle of the Review page: the viewer, its tools, the attention and the steps.
class ImagePane : public QWidget
{
    Q_OBJECT

public:
    explicit ImagePane(Workspace &workspace);

    /// Shows a frame of the current study. `likely` are those that may be wanted next.
    void display(Place place, const std::vector<Place> &likely);
    /// After a change to the current study's marks or scores.
    void refresh();
    /// Blanks everything at once.
    void clear();

    /// With the frame that is on screen, or on its way there.
    Place place() const { return m_place; }
    /// What the viewer shows, once it has stopped at a frame.
    std::optional<Layers> layers() const;
    /// The frame and its steps are there, or the reason why not.
    bool settled() const;
    Step step() const;
    double opacity() const;

    // For the menus.
    QList<QAction *> viewActions() const { return m_viewActions; }
    QList<QAction *> toolActions() const { return m_tools + m_toolCommands; }
    QList<QAction *> cineActions() const;
    /// One for each sign, which shows where it is measured.
    QList<QAction *> signActions() const { return m_signs; }
    void enableActions(bool enabled);

signals:
    /// The frame that was last asked for is in the viewer.
    void displayed();
    /// The reader has moved to another frame of the clip.
    void frameChanged();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void makeViewActions();
    void makeToolActions();
    void makeSignActions();
    QLayout *makeToolBar();
    QWidget *makeLegend();
    Tool tool() const;
    void chooseTool(Tool wanted);
    std::optional<Surface> surface() const;
    bool useTool(const Drag &drag);
    void request();
    void take(const Preview &preview);
    void showProblem(const Reason &reason);
    void pin(bool pinned);
    Layers layersFor(const Marks &marks) const;
    /// The one that is being shown.
    std::optional<Sign> sign() const;
    QString caption(const Marks &marks, const Layers &shown) const;
    void redraw(const Marks *draft = nullptr);

    Workspace &m_workspace;
    Viewer *m_viewer;
    /// The image that is held beside it, with its name.
    QWidget *m_held = nullptr;
    QBoxLayout *m_viewers;
    CineBar *m_cine;
    StepStrip *m_steps;
    QLabel *m_caption;
    QSlider *m_opacity;
    QWidget *m_legend = nullptr;
    QAction *m_showAttention = nullptr;
    QAction *m_showOutlines = nullptr;
    QAction *m_showSteps = nullptr;
    QAction *m_pin = nullptr;
    QList<QAction *> m_viewActions;
    QList<QAction *> m_tools;
    QList<QAction *> m_toolCommands;
    QList<QAction *> m_signs;

    Previews m_previews;
    Place m_place{-1};
    std::vector<Place> m_likely;
    /// Empty while the frame is on its way, or a clip is playing.
    std::optional<Preview> m_preview;
    /// What the previews were made from.
    std::tuple<std::string, ScoringChoices, std::vector<Place>> m_madeFrom;
};

} // namespace sonograde
