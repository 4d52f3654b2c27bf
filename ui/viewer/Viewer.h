#pragma once

#include "core/preprocess/StepPictures.h"

#include <QWidget>

namespace sonograde {

/// Shows a picture with VTK. The wheel zooms about the cursor, the left button pans, the right
/// button sets window and level, and a double click resets all three.
class Viewer : public QWidget
{
    Q_OBJECT

public:
    Viewer();
    ~Viewer() override;

    /// `overlay` is BGRA and of the same size, or empty. A picture of the same size as the last
    /// keeps the zoom.
    void setPicture(const StepPicture &picture, const cv::Mat &overlay = {});
    void clear();
    void setOverlayOpacity(double opacity);

    /// While it is on, the left button draws a box, and only the middle one pans.
    void setBoxDrawing(bool on);

    void fit();
    /// One pixel of the image to one of the screen.
    void showActualSize();
    void zoom(double factor);
    void resetWindow();

    /// The image's coordinates at a point of the widget.
    QPointF imagePointAt(QPointF position) const;
    QImage snapshot();

    /// Call before the QApplication is made.
    static void chooseSurfaceFormat();
    static bool hasUsableOpenGl();

signals:
    /// In the image's pixels, and inside it.
    void boxDrawn(const sonograde::Box &box);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void zoomAbout(QPointF position, double factor);
    void drag(Qt::MouseButtons buttons, QPointF movement);
    void drawBox(const QMouseEvent &mouse);
    void showMarks(const std::vector<Mark> &marks);
    void redraw();

    struct Scene;
    std::unique_ptr<Scene> m_scene;
    QSize m_imageSize;
    /// The image point at the middle of the widget, and the widget's pixels to one of the image's.
    QPointF m_centre;
    double m_scale = 1;
    bool m_fitted = true;
    QPointF m_lastPosition;
    std::vector<Mark> m_marks;
    bool m_drawsBoxes = false;
    /// Where the box that is being drawn began.
    std::optional<QPointF> m_corner;
};

} // namespace sonograde
