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

constexpr QSize stepThumbnail{76, 52};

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
    redraw();
}

QLayout *ImagePane::makeTools()
{
    const auto action = [this](const QString &icon, const QString &text, const QKeySequence &key,
                               auto slot) {
        auto *made = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, this);
        made->setObjectName(icon);
        made->setShortcut(key);
        made->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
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
        m_stepButtons->button((m_stepButtons->checkedId() + 1) % stepCount)->click();
    });
    QAction *fit = action("fit", tr("Fit"), Qt::CTRL | Qt::Key_0, [this] { m_viewer->fit(); });
    QAction *actual = action("actual", tr("Actual size"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                             [this] { m_viewer->showActualSize(); });
    action({}, tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_viewer->zoom(1.25); });
    action({}, tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_viewer->zoom(0.8); });
    action({}, tr("Reset brightness and contrast"), Qt::Key_R, [this] { m_viewer->resetWindow(); });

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
    if (!open)
        return;
    std::vector<ScoredPanel> siblings;
    ScoredPanel wanted;
    PreprocessSettings settings;
    if (open->model && panel >= 0) {
        wanted = open->scored.panels.at(panel);
        settings = open->model->card().preprocessing;
        std::ranges::copy_if(open->scored.panels, std::back_inserter(siblings),
                             [&](const ScoredPanel &each) {
                                 return each.image == wanted.image && each.frame == wanted.frame;
                             });
    }
    m_worker.run(
        [=, image = open->study.images.at(wanted.image)](Decoder &decoder, const Progress &) {
            return makePreview(image, siblings, wanted.panel, settings, decoder);
        },
        [this](Preview preview) {
            m_preview = std::move(preview);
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
    m_preview = {};
    redraw();
}

ImagePane::Preview ImagePane::makePreview(const Image &image,
                                          const std::vector<ScoredPanel> &siblings, int side,
                                          const PreprocessSettings &settings, FrameSource &source)
{
    if (siblings.empty())
        return {{{source.frame(image, 0), {}}}};

    const ScoredPanel &own = siblings.at(side);
    const Analysis analysis = analyse(source.frame(image, own.frame), image.regions, settings);
    std::vector<Panel> panels;
    std::ranges::transform(siblings, std::back_inserter(panels), &ScoredPanel::geometry);
    Preview preview;
    for (int step = 0; step < stepCount; ++step) {
        preview.steps.push_back(pictureOf(static_cast<Step>(step), analysis, own.splitX, panels));
        preview.thumbnails.push_back(
            imageOf(preview.steps.back().thumbnail(2 * stepThumbnail.width())));
    }
    if (siblings.size() > 1)
        preview.side = markOf(own.geometry.outline);
    if (own.prediction) {
        preview.attention = attentionColours(
            attentionOnFrame(own.geometry, own.prediction->attention, analysis.grey.size()));
        preview.attentionEmpty = !hasAttention(own.geometry, own.prediction->attention);
    }
    return preview;
}

void ImagePane::redraw()
{
    for (int step = 0; step < stepCount; ++step) {
        QImage thumbnail(stepThumbnail, QImage::Format_RGB32);
        thumbnail.fill(Qt::black);
        if (step < std::ssize(m_preview.thumbnails))
            thumbnail = m_preview.thumbnails[step];
        m_stepButtons->button(step)->setIcon(QPixmap::fromImage(thumbnail));
    }
    const bool hasSteps = m_showSteps->isChecked() && m_preview.steps.size() > 1;
    const Step step = hasSteps ? static_cast<Step>(m_stepButtons->checkedId()) : Step::Original;
    const bool attention =
        m_showAttention->isChecked() && (step == Step::Original || step == Step::ScanArea);
    m_legend->setVisible(m_showAttention->isChecked());
    if (m_preview.steps.empty()) {
        m_viewer->clear();
        m_caption->clear();
        return;
    }

    StepPicture picture = m_preview.steps.at(static_cast<std::size_t>(step));
    if (step == Step::Original && m_preview.side)
        picture.marks.push_back(*m_preview.side);
    m_viewer->setPicture(picture, attention ? m_preview.attention : cv::Mat());
    if (!attention)
        m_caption->setText(Words::explanation(step));
    else if (m_preview.attention.empty())
        m_caption->setText(tr("This image has no score, and so no attention map."));
    else if (m_preview.attentionEmpty)
        m_caption->setText(tr("The attention map is empty: nothing here raised the score."));
    else
        m_caption->setText(tr("Colour shows what raised the score, on one scale for all images."));
}

} // namespace sonograde
