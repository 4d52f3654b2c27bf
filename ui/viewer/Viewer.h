#pragma once

#include "ui/viewer/Layers.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace sonograde {

/// The left button on its way over a picture, in the picture's coordinates.
struct Drag
{
    enum Phase : std::uint8_t { Begin, Move, End };

    Phase phase = Begin;
    cv::Point2d from;
    cv::Point2d to;
    /// How near counts as touching, at this zoom.
    double reach = 0;
};

/// Shows a picture with VTK. The wheel zooms about the cursor, the left button pans, the right
/// button sets window and level, and a double click resets all three.
class Viewer : public QWidget
{
    Q_OBJECT

public:
    Viewer();
    ~Viewer() override;

    /// A picture of the same size as the last keeps the zoom. Pixels that are the same matrix as
    /// before are not sent to the screen again.
    void setLayers(const Layers &layers);
    const Layers &layers() const { return m_layers; }
    void clear();
    void setOverlayOpacity(double opacity);

    /// Gives the left button to a tool. Where it returns false for a Begin, the drag pans.
    void setTool(std::function<bool(const Drag &)> tool);

    void fit();
    /// One pixel of the image to one of the screen.
    void showActualSize();
    void zoom(double factor);
    void resetWindow();

    /// The image's coordinates at a point of the widget.
    QPointF imagePointAt(QPointF position) const;
    QPointF positionOf(cv::Point2d imagePoint) const;
    QImage snapshot();

    /// Call before the QApplication is made.
    static void chooseSurfaceFormat();
    static bool hasUsableOpenGl();

signals:
    /// What was last set is on the screen.
    void drawn();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void zoomAbout(QPointF position, double factor);
    void drag(Qt::MouseButtons buttons, QPointF movement);
    bool offerToTool(const QMouseEvent &mouse);
    /// Moves the view at once. However often it is called, the screen is drawn once.
    void redraw();
    void draw();

    struct Scene;
    std::unique_ptr<Scene> m_scene;
    QSize m_imageSize;
    /// The image point at the middle of the widget, and the widget's pixels to one of the image's.
    QPointF m_centre;
    double m_scale = 1;
    bool m_fitted = true;
    QPointF m_lastPosition;
    Layers m_layers;
    std::vector<QLabel *> m_labels;
    std::function<bool(const Drag &)> m_tool;
    /// Where the drag that the tool has taken began.
    std::optional<cv::Point2d> m_dragFrom;
    QTimer m_drawSoon;
};

} // namespace sonograde
