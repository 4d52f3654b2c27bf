#include "ui/review/ImagePane.h"

#include "core/assessment/Attention.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/CineBar.h"
#include "ui/review/RegionTool.h"
#include "ui/review/StepStrip.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSlider>

namespace sonograde {

ImagePane::ImagePane(Workspace &workspace)
    : m_workspace(workspace), m_viewer(new Viewer), m_viewers(new QHBoxLayout), m_cine(new CineBar),
      m_steps(new StepStrip), m_caption(paragraph("muted")), m_opacity(new QSlider(Qt::Horizontal))
{
    makeViewActions();
    makeToolActions();
    makeSignActions();
    m_viewer->setObjectName("viewer");
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignCenter);
    // Two lines, always, so that the image does not jump.
    m_caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    m_viewers->setSpacing(2);
    m_viewers->addWidget(m_viewer, 1);
    auto *below = new QHBoxLayout;
    below->setContentsMargins(8, 0, 8, 0);
    below->addWidget(m_caption, 1);
    below->addWidget(makeLegend());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeToolBar());
    layout->addLayout(m_viewers, 1);
    layout->addWidget(m_cine);
    layout->addLayout(below);
    layout->addWidget(m_steps);

    connect(&m_previews, &Previews::ready, this, &ImagePane::take);
    connect(&m_previews, &Previews::failed, this, &ImagePane::showProblem);
    connect(m_cine, &CineBar::failed, this, &ImagePane::showProblem);
    connect(m_steps, &StepStrip::chosen, this, [this] { redraw(); });
    connect(m_cine, &CineBar::frameChosen, this, [this](int frame) {
        m_place.frame = frame;
        request();
        emit frameChanged();
    });
    connect(m_cine, &CineBar::framePlayed, this, [this](int frame, const cv::Mat &pixels) {
        m_place.frame = frame;
        m_preview.reset();
        m_viewer->setLayers({{pixels, {}}});
        m_caption->setText(tr("Pause to see attention, steps and measurements."));
    });
}

void ImagePane::makeViewActions()
{
    const auto action = [this](const QString &icon, const QString &text, const QKeySequence &key,
                               auto slot) {
        m_viewActions += keyedAction(this, text, key, icon, slot);
        return m_viewActions.back();
    };
    m_showAttention = action("attention", tr("Attention"), Qt::Key_H, [this] { redraw(); });
    m_showOutlines = action("organs", tr("Outlines"), Qt::Key_J, [this] { redraw(); });
    m_showSteps = action("steps", tr("Steps"), Qt::Key_S, [this] { redraw(); });
    action({}, tr("Next step"), Qt::Key_N, [this] {
        m_showSteps->setChecked(true);
        m_steps->chooseNext();
    });
    m_pin = action("compare", tr("Side by side"), Qt::Key_T, [this](bool on) { pin(on); });
    for (QAction *each : {m_showAttention, m_showOutlines, m_showSteps, m_pin})
        each->setCheckable(true);
    m_showSteps->setChecked(true);
    m_showOutlines->setChecked(true);
    connect(m_showSteps, &QAction::toggled, m_steps, &QWidget::setVisible);
    action("fit", tr("Fit"), Qt::CTRL | Qt::Key_0, [this] { m_viewer->fit(); });
    action("actual", tr("Actual size"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
           [this] { m_viewer->showActualSize(); });
    action({}, tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_viewer->zoom(1.25); });
    action({}, tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_viewer->zoom(0.8); });
    action({}, tr("Reset brightness and contrast"), Qt::Key_R, [this] { m_viewer->resetWindow(); });
}

void ImagePane::makeToolActions()
{
    const auto add = [this](Tool own, const QString &icon, const QString &text,
                            const QString &brief, Qt::Key key) {
        m_tools += keyedAction(this, text, key, icon,
                               [=, this](bool on) { chooseTool(on ? own : Tool::None); });
        m_tools.back()->setIconText(brief);
        m_tools.back()->setCheckable(true);
    };
    add(Tool::Box, "box", tr("Draw the box"), tr("Box"), Qt::Key_G);
    add(Tool::Caliper, "measure", tr("Measure a distance"), tr("Measure"), Qt::Key_M);
    add(Tool::Regions, "regions", tr("Place the hepatorenal regions"), tr("Index"), Qt::Key_K);
    add(Tool::Correct, "outline", tr("Correct the split or the scan area"), tr("Correct"),
        Qt::Key_O);
    const auto edit = [this](const QString &name, auto change) {
        if (const auto here = surface())
            m_workspace.edit(name, [&](Marks &marks) { change(marks, *here); });
    };
    m_toolCommands = {
        keyedAction(this, tr("One beam or two"), Qt::Key_V, {},
                    [=, this] {
                        chooseTool(Tool::Correct);
                        edit(tr("change split"), toggleSplit);
                    }),
        keyedAction(this, tr("Remove the tool's mark"), Qt::Key_Delete, {}, [=, this] {
            edit(tr("remove mark"),
                 [this](Marks &marks, const Surface &here) { erase(tool(), marks, here); });
        })};
}

void ImagePane::makeSignActions()
{
    auto *group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (int number = 0; number < signCount; ++number) {
        m_signs += group->addAction(Words::of(titleOf(static_cast<Sign>(number))));
        m_signs.back()->setToolTip(Words::of(explanationOf(static_cast<Sign>(number))));
        m_signs.back()->setCheckable(true);
    }
    connect(group, &QActionGroup::triggered, this, [this] {
        m_steps->choose(Step::Original);
        chooseTool(Tool::None);
    });
}

std::optional<Sign> ImagePane::sign() const
{
    const auto chosen = std::ranges::find_if(m_signs, &QAction::isChecked);
    return chosen == m_signs.end() || step() != Step::Original || tool() != Tool::None
               ? std::nullopt
               : std::optional(static_cast<Sign>(chosen - m_signs.begin()));
}

QLayout *ImagePane::makeToolBar()
{
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(2);
    bar->addWidget(toolButton(m_showSteps));
    bar->addWidget(toolButton(m_showAttention));
    QToolButton *outlines = toolButton(m_showOutlines);
    connect(m_showOutlines, &QAction::enabledChanged, outlines, &QWidget::setVisible);
    bar->addWidget(outlines);
    bar->addSpacing(10);
    for (QAction *each : std::as_const(m_tools)) {
        QToolButton *button = toolButton(each);
        connect(each, &QAction::enabledChanged, button, &QWidget::setVisible);
        bar->addWidget(button);
    }
    bar->addStretch();
    for (const char *name : {"compare", "fit", "actual"})
        bar->addWidget(toolButton(findChild<QAction *>(name), Qt::ToolButtonIconOnly));
    return bar;
}

QWidget *ImagePane::makeLegend()
{
    m_opacity->setRange(10, 100);
    m_opacity->setFixedWidth(70);
    m_opacity->setFocusPolicy(Qt::NoFocus);
    m_opacity->setToolTip(tr("Opacity"));
    m_opacity->setAccessibleName(m_opacity->toolTip());
    connect(m_opacity, &QSlider::valueChanged, this,
            [this] { m_viewer->setOverlayOpacity(opacity()); });
    m_opacity->setValue(static_cast<int>(100 * defaultAttentionOpacity));
    auto *scale = new QLabel;
    scale->setPixmap(QPixmap::fromImage(attentionScale().scaled(80, 10)));
    m_legend = new QWidget;
    auto *row = new QHBoxLayout(m_legend);
    row->setContentsMargins(10, 0, 0, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{
             plainLabel("muted", tr("Weak")), scale, plainLabel("muted", tr("Strong")), m_opacity})
        row->addWidget(part);
    m_legend->hide();
    return m_legend;
}

QList<QAction *> ImagePane::cineActions() const
{
    return m_cine->commands();
}

void ImagePane::enableActions(bool enabled)
{
    const Case *open = enabled ? m_workspace.current() : nullptr;
    const bool beams = open && !clinical(open->marks.task).boxed;
    const bool organs = open && clinical(open->marks.task).usesAnatomy;
    for (QAction *action : m_viewActions + m_toolCommands)
        action->setEnabled(action == m_showOutlines ? organs : open != nullptr);
    for (QAction *action : cineActions())
        action->setEnabled(open && !m_cine->isHidden());
    const std::array offered{open && !beams, open != nullptr, organs, beams};
    for (int each = 0; each < m_tools.size(); ++each)
        m_tools[each]->setEnabled(offered.at(each));
    m_toolCommands.front()->setEnabled(beams);
}

void ImagePane::hideEvent(QHideEvent * /*event*/)
{
    if (m_cine->playing())
        display(m_place, m_likely);
}

Tool ImagePane::tool() const
{
    const auto chosen = std::ranges::find_if(m_tools, &QAction::isChecked);
    return chosen == m_tools.end() ? Tool::None : static_cast<Tool>(1 + (chosen - m_tools.begin()));
}

void ImagePane::chooseTool(Tool wanted)
{
    for (int each = 0; each < m_tools.size(); ++each)
        m_tools[each]->setChecked(static_cast<int>(wanted) == each + 1);
    if (wanted == Tool::None)
        m_viewer->setTool({});
    else
        m_viewer->setTool([this](const Drag &drag) { return useTool(drag); });
    if (m_cine->playing())
        display(m_place, m_likely);
    // The input has coordinates of its own.
    m_steps->choose(step() == Step::Input && wanted != Tool::None ? Step::Original
                                                                  : m_steps->step());
    redraw();
}

std::optional<Surface> ImagePane::surface() const
{
    if (!m_preview)
        return std::nullopt;
    return Surface{m_workspace.current()->study.images.at(m_place.image), m_place, *m_preview};
}

bool ImagePane::useTool(const Drag &drag)
{
    const auto here = surface();
    const auto marks = here && step() != Step::Input
                           ? dragged(tool(), m_workspace.current()->marks, *here, drag)
                           : std::nullopt;
    if (marks && drag.phase == Drag::End) {
        const QStringList names{
            {}, tr("draw box"), tr("measure"), tr("place region"), tr("correct scan area")};
        m_workspace.edit(names.at(static_cast<int>(tool())),
                         [&](Marks &stored) { stored = *marks; });
    }
    redraw(marks && drag.phase != Drag::End ? &*marks : nullptr);
    return marks.has_value();
}

void ImagePane::display(Place place, const std::vector<Place> &likely)
{
    m_likely = likely;
    m_place = place;
    m_cine->setClip(&m_workspace.current()->study.images.at(place.image), place.frame);
    request();
}

void ImagePane::request()
{
    std::vector<Place> frames{{m_place.image, m_place.frame}};
    frames.insert(frames.end(), m_likely.begin(), m_likely.end());
    m_preview.reset();
    if (const Preview *made = m_previews.want(*m_workspace.current(), frames))
        take(*made);
}

void ImagePane::take(const Preview &preview)
{
    if (m_cine->playing())
        return;
    const bool first = !m_preview;
    m_preview = preview;
    if (!preview.thumbnails.empty())
        m_steps->list(preview);
    redraw();
    if (first)
        emit displayed();
}

void ImagePane::refresh()
{
    const Case &open = *m_workspace.current();
    std::vector<Place> included;
    for (const ScoredPanel &panel : open.scored.panels) {
        if (panel.choice == Choice::Include)
            included.push_back(panel.place());
    }
    const std::tuple now(open.models.grader ? open.models.checksum() : "", open.scoredWith,
                         included);
    if (std::exchange(m_madeFrom, now) != now && m_place.image >= 0) {
        // The frame itself is the same, so the tools go on working on it meanwhile.
        std::optional<Preview> old = m_preview;
        m_previews.forget();
        request();
        m_preview = std::move(old);
    }
    redraw();
}

void ImagePane::clear()
{
    const Case *open = m_workspace.current();
    m_previews.forget();
    m_cine->setClip(nullptr, 0);
    m_preview.reset();
    m_place = {-1};
    m_madeFrom = {};
    pin(false);
    for (QAction *each : std::as_const(m_signs))
        each->setChecked(false);
    m_viewer->resetWindow();
    m_viewer->fit();
    m_viewer->clear();
    m_caption->clear();
    Preview blank;
    blank.task = open ? open->marks.task : Task();
    m_steps->list(blank);
    chooseTool(clinical(blank.task).boxed ? Tool::Box : Tool::None);
}

void ImagePane::showProblem(const Reason &reason)
{
    m_preview.reset();
    m_viewer->clear();
    m_steps->list({});
    m_caption->setText(Words::of(reason));
}

void ImagePane::pin(bool pinned)
{
    pinned = pinned && m_preview;
    m_pin->setChecked(pinned);
    delete std::exchange(m_held, nullptr);
    if (!pinned)
        return;
    auto *held = new Viewer;
    held->setObjectName("held");
    held->setOverlayOpacity(opacity());
    held->setLayers(layersFor(m_workspace.current()->marks));
    QLabel *name = plainLabel("overlay", tr("Image %1, held").arg(m_place.image + 1));
    name->setParent(held);
    name->adjustSize(); // Or its dark ground would cover the image.
    name->move(6, 6);
    m_viewers->insertWidget(0, held, 1);
    m_held = held;
}

bool ImagePane::settled() const
{
    return !m_previews.waiting();
}

Step ImagePane::step() const
{
    return m_preview && m_preview->steps.contains(m_steps->step()) ? m_steps->step()
                                                                   : Step::Original;
}

double ImagePane::opacity() const
{
    return m_opacity->value() / 100.0;
}

std::optional<Layers> ImagePane::layers() const
{
    return m_preview ? std::optional(layersFor(m_workspace.current()->marks)) : std::nullopt;
}

Layers ImagePane::layersFor(const Marks &marks) const
{
    const Surface here = surface().value();
    Layers shown{here.preview.steps.at(step())};
    if (m_showAttention->isChecked() && (step() == Step::Original || step() == Step::ScanArea))
        shown.overlay = here.preview.attention;
    const bool layered = step() == Step::Original && m_showOutlines->isChecked() && !sign();
    for (const ScoredPanel &panel : here.preview.panels) {
        if (const auto own = sign())
            std::ranges::move(marksOf(*own, panel.geometry, panel.anatomy),
                              std::back_inserter(shown.picture.marks));
        else if (layered && (!panel.unfit || panel.choice == Choice::Include))
            std::ranges::move(panel.anatomy.marks(), std::back_inserter(shown.picture.marks));
    }
    if (step() == Step::Original || step() == Step::Outlines
        || (tool() != Tool::None && step() != Step::Input)) {
        annotate(shown, tool(), marks, here);
        const bool counting = layered || step() == Step::Outlines;
        drawRegions(shown,
                    tool() == Tool::Regions ? RegionDetail::Editing
                    : counting              ? RegionDetail::Counting
                                            : RegionDetail::ReadersOnly,
                    marks, here);
    }
    return shown;
}

void ImagePane::redraw(const Marks *draft)
{
    m_legend->setVisible(m_showAttention->isChecked());
    if (!m_preview)
        return;
    const Marks &marks = draft ? *draft : m_workspace.current()->marks;
    const Layers shown = layersFor(marks);
    m_viewer->setLayers(shown);
    m_caption->setText(caption(marks, shown));
}

QString ImagePane::caption(const Marks &marks, const Layers &shown) const
{
    if (tool() != Tool::None && step() != Step::Input
        && (tool() != Tool::Box || shown.overlay.empty()))
        return adviceFor(tool(), marks, surface().value());
    if (const auto own = sign()) {
        const bool measured = std::ranges::any_of(m_preview->panels, [&](const ScoredPanel &panel) {
            return panel.anatomy.measures.signs[*own].has_value();
        });
        return measured ? Words::of(explanationOf(*own))
                        : tr("This sign could not be measured in this image.");
    }
    if (m_showAttention->isChecked() && (step() == Step::Original || step() == Step::ScanArea))
        return m_preview->attentionCaption();
    return Words::explanation(step());
}

} // namespace sonograde
