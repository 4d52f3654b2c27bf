#include "ui/viewer/Viewer.h"

#include "ui/common/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QVTKOpenGLNativeWidget.h>
#include <opencv2/imgproc.hpp>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageActor.h>
#include <vtkImageData.h>
#include <vtkImageProperty.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>

namespace sonograde {
namespace {

// World coordinates are the image's: x right, y down, and z away from the camera.
constexpr double overlayDepth = -1;
constexpr double markDepth = -2;
constexpr double cameraDepth = -100;
constexpr double fullWindow = 255;

vtkSmartPointer<vtkImageData> imageDataOf(const cv::Mat &picture, double depth)
{
    auto data = vtkSmartPointer<vtkImageData>::New();
    data->SetDimensions(picture.cols, picture.rows, 1);
    data->SetOrigin(0, 0, depth);
    data->AllocateScalars(VTK_UNSIGNED_CHAR, picture.channels());
    cv::Mat target(picture.size(), picture.type(), data->GetScalarPointer());
    if (picture.channels() == 1)
        picture.copyTo(target);
    else
        cv::cvtColor(picture, target,
                     picture.channels() == 3 ? cv::COLOR_BGR2RGB : cv::COLOR_BGRA2RGBA);
    return data;
}

vtkSmartPointer<vtkPolyData> linesOf(const std::vector<Mark> &marks)
{
    const vtkNew<vtkPoints> points;
    const vtkNew<vtkCellArray> lines;
    const vtkNew<vtkUnsignedCharArray> colours;
    colours->SetNumberOfComponents(3);
    for (const Mark &mark : marks) {
        lines->InsertNextCell(static_cast<int>(mark.points.size()));
        for (const cv::Point2d &point : mark.points)
            lines->InsertCellPoint(points->InsertNextPoint(point.x, point.y, markDepth));
        colours->InsertNextTypedTuple(mark.colour().val);
    }
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetLines(lines);
    data->GetCellData()->SetScalars(colours);
    return data;
}

/// As on a remote desktop, or in a virtual machine.
bool drawsInSoftware(QOpenGLWidget &canvas)
{
    canvas.makeCurrent();
    const auto *name = canvas.context()->functions()->glGetString(GL_RENDERER);
    return QByteArrayView(name).contains("llvmpipe");
}

} // namespace

struct Viewer::Scene
{
    QVTKOpenGLNativeWidget *canvas = new QVTKOpenGLNativeWidget;
    vtkNew<vtkGenericOpenGLRenderWindow> window;
    vtkNew<vtkRenderer> renderer;
    vtkNew<vtkImageActor> image;
    vtkNew<vtkImageActor> overlay;
    vtkNew<vtkPolyDataMapper> markMapper;
    vtkNew<vtkActor> marks;
};

Viewer::Viewer() : m_scene(std::make_unique<Scene>())
{
    Scene &scene = *m_scene;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scene.canvas);
    setAccessibleName(tr("Image viewer"));

    scene.marks->SetMapper(scene.markMapper);
    scene.marks->GetProperty()->LightingOff();
    scene.renderer->AddViewProp(scene.image);
    scene.renderer->AddViewProp(scene.overlay);
    scene.renderer->AddViewProp(scene.marks);
    scene.renderer->SetUseOIT(false); // One translucent layer needs no sorting.
    scene.renderer->GetActiveCamera()->ParallelProjectionOn();
    scene.window->AddRenderer(scene.renderer);
    scene.window->SetMultiSamples(0); // Qt paints once before draw() can ask what is drawing.
    scene.canvas->setRenderWindow(scene.window);
    scene.canvas->setFocusPolicy(Qt::NoFocus);
    scene.canvas->installEventFilter(this);
    m_drawSoon.setSingleShot(true);
    connect(&m_drawSoon, &QTimer::timeout, this, &Viewer::draw);
    resetWindow();
    clear();
}

Viewer::~Viewer()
{
    m_scene->canvas->removeEventFilter(this);
}

void Viewer::setLayers(const Layers &layers)
{
    const auto update = [](vtkImageActor *actor, const cv::Mat &now, const cv::Mat &before,
                           double depth) {
        if (!now.empty() && now.data != before.data)
            actor->SetInputData(imageDataOf(now, depth));
        actor->SetVisibility(!now.empty());
    };
    const cv::Mat &pixels = layers.picture.pixels;
    update(m_scene->image, pixels, m_layers.picture.pixels, 0);
    update(m_scene->overlay, layers.overlay, m_layers.overlay, overlayDepth);
    m_scene->markMapper->SetInputData(linesOf(layers.picture.marks));
    m_scene->marks->SetVisibility(!layers.picture.marks.empty());
    m_scene->marks->GetProperty()->SetLineWidth(static_cast<float>(2 * devicePixelRatio()));
    m_layers = layers;

    if (const QSize size(pixels.cols, pixels.rows);
        !pixels.empty() && std::exchange(m_imageSize, size) != size)
        m_fitted = true;
    redraw();
}

void Viewer::setTool(std::function<bool(const Drag &)> tool)
{
    m_tool = std::move(tool);
    m_dragFrom.reset();
    m_scene->canvas->setCursor(m_tool ? Qt::CrossCursor : Qt::ArrowCursor);
}

bool Viewer::offerToTool(const QMouseEvent &mouse)
{
    const QPointF point = imagePointAt(mouse.position());
    Drag drag{Drag::Move,
              m_dragFrom.value_or(cv::Point2d(point.x(), point.y())),
              {point.x(), point.y()},
              QApplication::startDragDistance() / m_scale};
    if (m_tool && mouse.isBeginEvent() && mouse.button() == Qt::LeftButton) {
        drag = {Drag::Begin, drag.to, drag.to, drag.reach};
        m_dragFrom = m_tool(drag) ? std::optional(drag.from) : std::nullopt;
        return m_dragFrom.has_value();
    }
    if (!m_dragFrom)
        return false;
    if (mouse.isEndEvent() && mouse.button() == Qt::LeftButton) {
        drag.phase = Drag::End;
        m_dragFrom.reset();
    }
    const auto tool = m_tool; // It may put itself away.
    tool(drag);
    return true;
}

void Viewer::clear()
{
    m_dragFrom.reset();
    setLayers({});
    draw(); // Not a moment longer: the next name may be about to appear.
}

void Viewer::setOverlayOpacity(double opacity)
{
    m_scene->overlay->SetOpacity(opacity);
    redraw();
}

void Viewer::fit()
{
    m_fitted = true;
    redraw();
}

void Viewer::showActualSize()
{
    zoom(1 / (m_scale * devicePixelRatio()));
}

void Viewer::zoom(double factor)
{
    zoomAbout(QRectF(rect()).center(), factor);
}

void Viewer::resetWindow()
{
    m_scene->image->GetProperty()->SetColorWindow(fullWindow);
    m_scene->image->GetProperty()->SetColorLevel(fullWindow / 2);
    redraw();
}

QPointF Viewer::imagePointAt(QPointF position) const
{
    return m_centre + (position - QRectF(rect()).center()) / m_scale;
}

QPointF Viewer::positionOf(cv::Point2d imagePoint) const
{
    return QRectF(rect()).center() + (QPointF(imagePoint.x, imagePoint.y) - m_centre) * m_scale;
}

QImage Viewer::snapshot()
{
    draw();
    return m_scene->canvas->grabFramebuffer();
}

void Viewer::chooseSurfaceFormat()
{
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

bool Viewer::hasUsableOpenGl()
{
    QOpenGLContext context;
    return context.create() && context.format().version() >= std::pair(3, 2);
}

/// Input never reaches VTK's own interactor, which would turn the image in three dimensions.
bool Viewer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        redraw();
    if (const auto *wheel = dynamic_cast<QWheelEvent *>(event)) {
        zoomAbout(wheel->position(), std::pow(1.2, wheel->angleDelta().y() / 120.0));
        return true;
    }
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (!mouse)
        return false;
    const QPointF movement = mouse->position() - std::exchange(m_lastPosition, mouse->position());
    if (event->type() == QEvent::MouseButtonPress)
        setFocus(); // So that keys are commands again after typing.
    if (offerToTool(*mouse))
        return true;
    if (event->type() == QEvent::MouseButtonDblClick) {
        resetWindow();
        fit();
    } else if (event->type() == QEvent::MouseMove && mouse->buttons()) {
        drag(mouse->buttons(), movement);
    }
    return true;
}

void Viewer::zoomAbout(QPointF position, double factor)
{
    const QPointF anchor = imagePointAt(position);
    m_scale = std::clamp(m_scale * factor, 0.02, 40.0);
    m_centre += anchor - imagePointAt(position);
    m_fitted = false;
    redraw();
}

void Viewer::drag(Qt::MouseButtons buttons, QPointF movement)
{
    if (buttons & Qt::RightButton) {
        vtkImageProperty *display = m_scene->image->GetProperty();
        display->SetColorWindow(
            std::clamp(display->GetColorWindow() + movement.x(), 8.0, 2 * fullWindow));
        display->SetColorLevel(
            std::clamp(display->GetColorLevel() + movement.y() / 2, 0.0, fullWindow));
    } else {
        m_centre -= movement / m_scale;
        m_fitted = false;
    }
    redraw();
}

void Viewer::redraw()
{
    if (m_fitted && !m_imageSize.isEmpty()) {
        m_centre = {(m_imageSize.width() - 1) / 2.0, (m_imageSize.height() - 1) / 2.0};
        m_scale = std::max(0.02, std::min(1.0 * width() / m_imageSize.width(),
                                          1.0 * height() / m_imageSize.height()));
    }
    m_drawSoon.start();
}

void Viewer::draw()
{
    m_drawSoon.stop();
    while (m_labels.size() < m_layers.labels.size()) {
        m_labels.push_back(plainLabel("overlay"));
        m_labels.back()->setParent(this);
        m_labels.back()->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    for (std::size_t i = 0; i < m_labels.size(); ++i) {
        m_labels[i]->setVisible(i < m_layers.labels.size());
        if (i >= m_layers.labels.size())
            continue;
        m_labels[i]->setText(m_layers.labels[i].text);
        m_labels[i]->adjustSize();
        m_labels[i]->move(positionOf(m_layers.labels[i].at).toPoint() + QPoint(7, 7));
    }
    vtkCamera *camera = m_scene->renderer->GetActiveCamera();
    camera->SetFocalPoint(m_centre.x(), m_centre.y(), 0);
    camera->SetPosition(m_centre.x(), m_centre.y(), cameraDepth);
    camera->SetViewUp(0, -1, 0);
    camera->SetClippingRange(1, -2 * cameraDepth);
    camera->SetParallelScale(std::max(1, height()) / (2 * m_scale));
    if (m_scene->canvas->isValid()) {
        static const bool software = drawsInSoftware(*m_scene->canvas);
        if (!software) // In software, smooth lines would make each image half as slow again.
            m_scene->window->SetMultiSamples(
                vtkOpenGLRenderWindow::GetGlobalMaximumNumberOfMultiSamples());
        m_scene->window->Render();
    }
    emit drawn();
}

} // namespace sonograde
