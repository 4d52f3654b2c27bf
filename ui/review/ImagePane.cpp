#include "ui/review/ImagePane.h"

#include "core/assessment/Attention.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/viewer/Viewer.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QSlider>

namespace sonograde {
namespace {

QLabel *attentionScale()
{
    cv::Mat_<float> ramp(10, 90);
    for (int x = 0; x < ramp.cols; ++x)
        ramp.col(x) = static_cast<float>(x) / static_cast<float>(ramp.cols - 1);
    auto *scale = new QLabel;
    scale->setPixmap(
        QPixmap::fromImage(imageOf(attentionColours(ramp)).convertToFormat(QImage::Format_RGB32)));
    return scale;
}

} // namespace

ImagePane::ImagePane()
    : m_viewer(new Viewer), m_opacity(new QSlider(Qt::Horizontal)),
      m_stepButtons(new QButtonGroup(this)), m_caption(plainLabel("muted"))
{
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_caption->setContentsMargins(8, 6, 8, 6);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeTools());
    layout->addWidget(m_viewer, 1);
    layout->addWidget(m_caption);
    layout->addWidget(makeSteps());
    connect(m_viewer, &Viewer::boxDrawn, this, [this](const Box &box) {
        if (m_shown >= 0)
            emit boxDrawn(m_shown, box);
    });
    redraw();
}

QLayout *ImagePane::makeTools()
{
    const auto action = [this](const QString &icon, const QString &text, const QKeySequence &key,
                               auto slot) {
        QAction *made = keyedAction(this, text, key, icon);
        connect(made, &QAction::triggered, this, slot);
        m_actions += made;
        return made;
    };
    m_showAttention = action("attention", tr("Attention"), Qt::Key_H, &ImagePane::redraw);
    m_showSteps = action("steps", tr("Steps"), Qt::Key_S, &ImagePane::redraw);
    m_showAttention->setCheckable(true);
    m_showSteps->setCheckable(true);
    m_showSteps->setChecked(true);
    action({}, tr("Next step"), Qt::Key_N, [this] {
        m_showSteps->setChecked(true);
        const auto next =
            m_preview.steps.upper_bound(static_cast<Step>(m_stepButtons->checkedId()));
        m_stepButtons->button(next == m_preview.steps.end() ? 0 : static_cast<int>(next->first))
            ->click();
    });
    QAction *fit = action("fit", tr("Fit"), Qt::CTRL | Qt::Key_0, [this] { m_viewer->fit(); });
    QAction *actual = action("actual", tr("Actual size"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                             [this] { m_viewer->showActualSize(); });
    action({}, tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_viewer->zoom(1.25); });
    action({}, tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_viewer->zoom(0.8); });
    action({}, tr("Reset brightness and contrast"), Qt::Key_R, [this] { m_viewer->resetWindow(); });

    m_drawBox = keyedAction(this, tr("Draw the box"), Qt::Key_G, "box");
    m_drawBox->setIconText(tr("Box"));
    m_drawBox->setCheckable(true);
    m_drawBox->setChecked(true);
    connect(m_drawBox, &QAction::triggered, this, &ImagePane::redraw);
    QToolButton *boxButton = toolButton(m_drawBox);
    connect(m_drawBox, &QAction::enabledChanged, boxButton, &QWidget::setVisible);

    m_opacity->setRange(10, 100);
    m_opacity->setFixedWidth(70);
    m_opacity->setToolTip(tr("Opacity"));
    m_opacity->setAccessibleName(m_opacity->toolTip());
    connect(m_opacity, &QSlider::valueChanged, this,
            [this](int percent) { m_viewer->setOverlayOpacity(percent / 100.0); });
    m_opacity->setValue(static_cast<int>(100 * defaultAttentionOpacity));
    m_legend = new QWidget;
    auto *legend = new QHBoxLayout(m_legend);
    legend->setContentsMargins(10, 0, 0, 0);
    legend->addWidget(m_opacity);
    legend->addSpacing(8);
    legend->addWidget(plainLabel("muted", tr("Weak")));
    legend->addWidget(attentionScale());
    legend->addWidget(plainLabel("muted", tr("Strong")));

    auto *tools = new QHBoxLayout;
    tools->setContentsMargins(8, 6, 8, 6);
    tools->setSpacing(4);
    tools->addWidget(boxButton);
    tools->addWidget(toolButton(m_showSteps));
    tools->addWidget(toolButton(m_showAttention));
    tools->addWidget(m_legend);
    tools->addStretch();
    tools->addWidget(toolButton(fit, Qt::ToolButtonIconOnly));
    tools->addWidget(toolButton(actual, Qt::ToolButtonIconOnly));
    return tools;
}

QWidget *ImagePane::makeSteps()
{
    auto *strip = new QWidget;
    strip->setObjectName("steps");
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(6, 0, 6, 6);
    row->setSpacing(3);
    row->addStretch();
    for (int step = 0; step < stepCount; ++step) {
        auto *button = new QToolButton;
        button->setText(Words::of(static_cast<Step>(step)));
        button->setToolTip(Words::explanation(static_cast<Step>(step)));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(stepThumbnail);
        button->setFocusPolicy(Qt::NoFocus);
        button->setCheckable(true);
        button->setChecked(step == 0);
        m_stepButtons->addButton(button, step);
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_stepButtons, &QButtonGroup::idClicked, this, &ImagePane::redraw);
    connect(m_showSteps, &QAction::toggled, strip, &QWidget::setVisible);
    return strip;
}

void ImagePane::display(const Case *open, int panel)
{
    m_worker.cancel();
    m_shown = -1;
    if (!open)
        return;
    m_worker.run([make = previewOf(*open, panel)](Decoder &decoder,
                                                  const Progress &) { return make(decoder); },
                 [this, panel](Preview preview) {
                     m_preview = std::move(preview);
                     m_shown = panel;
                     redraw();
                     emit displayed();
                 },
                 [this](const Reason &reason) {
                     clear();
                     m_caption->setText(Words::of(reason));
                 });
}

void ImagePane::clear()
{
    m_worker.cancel();
    m_shown = -1;
    m_preview = {m_preview.task};
    redraw();
}

QString ImagePane::attentionCaption() const
{
    if (m_preview.attention.empty())
        return tr("This image has no score, and so no attention map.");
    if (m_preview.attentionEmpty)
        return tr("The attention map is empty: nothing here stood out to the model.");
    if (m_preview.task == Task::Liver)
        return tr("Colour shows what raised the score, on one scale for all images.");
    return (m_preview.positive
                ? tr("Colour shows what member %1 took for signs of biliary atresia.")
                : tr("Colour shows what member %1 took for signs against biliary atresia."))
        .arg(m_preview.member);
}

void ImagePane::redraw()
{
    const bool liver = m_preview.task == Task::Liver;
    for (int number = 0; number < stepCount; ++number) {
        const auto step = static_cast<Step>(number);
        QImage blank(stepThumbnail, QImage::Format_RGB32);
        blank.fill(Qt::black);
        QAbstractButton *button = m_stepButtons->button(number);
        button->setIcon(QPixmap::fromImage(
            m_preview.thumbnails.contains(step) ? m_preview.thumbnails[step] : blank));
        button->setVisible(liver || step == Step::Original || step == Step::Input);
    }
    auto step = static_cast<Step>(m_stepButtons->checkedId());
    if (!m_showSteps->isChecked() || !m_preview.steps.contains(step))
        step = Step::Original;
    const bool attention =
        m_showAttention->isChecked() && (step == Step::Original || step == Step::ScanArea);
    const bool drawing = !liver && m_drawBox->isChecked() && step == Step::Original;
    m_legend->setVisible(m_showAttention->isChecked());
    m_viewer->setBoxDrawing(drawing);
    if (m_preview.steps.empty()) {
        m_viewer->clear();
        m_caption->clear();
        return;
    }

    m_viewer->setPicture(m_preview.steps.at(step), attention ? m_preview.attention : cv::Mat());
    if (drawing && (!attention || m_preview.attention.empty()))
        m_caption->setText(
            tr("Drag a box round the whole gallbladder, with a little of the tissue about it."));
    else
        m_caption->setText(attention ? attentionCaption() : Words::explanation(step));
}

} // namespace sonograde
