#include "ui/review/ReviewPage.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/present/Exporter.h"
#include "ui/review/ConclusionPane.h"
#include "ui/review/Filmstrip.h"
#include "ui/review/ImagePane.h"
#include "ui/review/ReaderCard.h"
#include "ui/review/ResultPane.h"
#include "ui/review/StudyHeader.h"
#include "ui/tasks/TaskPanes.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QShortcut>

namespace sonograde {
namespace {

enum Inclusion : std::uint8_t { Exclude, Include, ExcludeFrame };
enum Export : std::uint8_t { Picture, Scores, Clip };

View proposalFor(const Case &open, const Acquisition &acquisition)
{
    const std::vector<int> &panels = acquisition.panels;
    return panels.empty() ? View::Unassigned
                          : open.scored.panels[panels[panels.size() / 2]].proposed;
}

void giveView(Marks &marks, const Case &open, const Acquisition &acquisition, View view)
{
    if (open.marks.viewAt(acquisition.place, open.study) == view)
        return;
    marks.views[acquisition.place] = view;
    if (proposalFor(open, acquisition) != View::Unassigned)
        marks.viewsAfterModel[acquisition.place] = true;
}

void confirmProposals(Marks &marks, const Case &open)
{
    for (const Acquisition &each : open.acquisitions()) {
        if (open.marks.viewAt(each.place, open.study) == View::Unassigned)
            giveView(marks, open, each, proposalFor(open, each));
    }
}

} // namespace

ReviewPage::ReviewPage(Workspace &workspace, const QList<QAction *> &openers)
    : m_workspace(workspace), m_header(new StudyHeader(workspace)), m_filmstrip(new Filmstrip),
      m_image(new ImagePane(workspace)),
      m_reader(new ReaderCard(workspace,
                              {m_image->findChild<QAction *>("regions"), m_image->signActions()})),
      m_conclusion(new ConclusionPane(workspace))
{
    makeActions();
    makeExports();
    m_result = new ResultPane(workspace, m_inclusion.first(ExcludeFrame), m_reader);
    auto *right = new QWidget;
    right->setFixedWidth(std::max(350, 23 * fontMetrics().height()));
    auto *stack = new QVBoxLayout(right);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addWidget(m_result, 1);
    stack->addWidget(m_conclusion);

    auto *columns = new QHBoxLayout;
    columns->addWidget(m_filmstrip);
    columns->addWidget(m_image, 1);
    columns->addWidget(right);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addLayout(columns, 1);
    addWidget(emptyPage(tr("No study is open"), tr("Choose one from your library, or import one."),
                        openers));
    addWidget(page);
    setFocusProxy(m_filmstrip);
    connectParts();
    refreshImage();
}

void ReviewPage::connectParts()
{
    connect(&m_workspace, &Workspace::currentChanged, this, &ReviewPage::showStudy);
    connect(&m_workspace, &Workspace::caseChanged, this, &ReviewPage::refresh);
    connect(&m_workspace, &Workspace::busyChanged, this, [this] {
        if (m_workspace.current() && !m_workspace.current()->upToDate())
            m_result->showStudy(false);
    });
    // An earlier study of this patient may have got its result.
    connect(&m_workspace.store(), &Store::changed, this, [this] {
        if (m_workspace.current() && isVisible())
            m_result->showStudy(false);
    });
    connect(m_filmstrip, &Filmstrip::acquisitionChanged, this, [this] { showAcquisition(); });
    connect(m_image, &ImagePane::displayed, this, &ReviewPage::imageDisplayed);
    connect(m_image, &ImagePane::frameChanged, this, &ReviewPage::refreshImage);
    connect(m_result, &ResultPane::panelChosen, this, [this](int chosen) {
        showImage(m_workspace.current()->scored.panels.at(chosen).place());
    });
    connect(m_result, &ResultPane::viewChosen, this, &ReviewPage::assign);
    connect(m_result, &ResultPane::viewChosenForTheRest, this, [this](View view) {
        m_workspace.edit(tr("assign view"), [&, &open = *m_workspace.current()](Marks &marks) {
            for (const Acquisition &each : open.acquisitions()) {
                if (open.marks.viewAt(each.place, open.study) == View::Unassigned)
                    giveView(marks, open, each, view);
            }
        });
    });
    connect(m_result, &ResultPane::proposalsConfirmed, m_viewpoints.back(), &QAction::trigger);
    connect(m_result, &ResultPane::cardRequested, this, &ReviewPage::cardRequested);
    connect(m_result, &ResultPane::calibrationRequested, this, &ReviewPage::calibrationRequested);
    new QShortcut(Qt::Key_Escape, this, [this] { setFocus(); });
}

ReviewPage::Sections ReviewPage::studyActions() const
{
    return {m_header->taskActions(), m_reader->gradeActions(), m_conclusion->commands()};
}

ReviewPage::Sections ReviewPage::imageActions() const
{
    return {m_inclusion, m_viewpoints, m_image->toolActions() + QList{m_cropped}};
}

ReviewPage::Sections ReviewPage::viewActions() const
{
    return {m_image->viewActions(), m_image->cineActions()};
}

ReviewPage::Sections ReviewPage::goActions() const
{
    return {m_go, m_header->goActions()};
}

void ReviewPage::offer(QAction *action)
{
    m_conclusion->offer(action);
}

Place ReviewPage::place() const
{
    return m_image->place();
}

void ReviewPage::showImage(Place place)
{
    m_filmstrip->select(place);
    if (place.frame != Place::allFrames)
        showAcquisition(place.frame);
}

void ReviewPage::showEvent(QShowEvent * /*event*/)
{
    refreshImage();
}

void ReviewPage::hideEvent(QHideEvent * /*event*/)
{
    refreshImage();
}

void ReviewPage::makeActions()
{
    const auto action = [this](const QString &text, const QKeySequence &key, auto slot) {
        return keyedAction(this, text, key, {}, slot);
    };
    for (int letter = 0; letter < 6; ++letter) {
        const auto view = static_cast<View>(static_cast<int>(View::A) + letter);
        m_viewpoints += action(Words::of(view), Qt::Key_A + letter, [this, view] { assign(view); });
    }
    m_viewpoints +=
        action(Words::of(View::Unassigned), Qt::Key_U, [this] { assign(View::Unassigned); });
    m_viewpoints += action(tr("Confirm the proposed views"), Qt::Key_P, [this] {
        m_workspace.edit(tr("confirm views"),
                         [this](Marks &marks) { confirmProposals(marks, *m_workspace.current()); });
    });
    m_cropped = action(tr("The images are already cropped"), Qt::Key_W, [this] {
        m_workspace.edit(tr("box whole images"), [this](Marks &marks) {
            int position = 0;
            for (const Image &image : m_workspace.current()->study.images)
                marks.boxes[{position++, image.frames / 2}] =
                    sonograde::Box{0, 0, image.width, image.height};
        });
    });

    const auto toggle = [this](Choice choice, bool frameOnly) {
        return [=, this](bool on) { choose(on ? choice : Choice::Automatic, frameOnly); };
    };
    m_inclusion = {action(tr("Exclude"), Qt::Key_X, toggle(Choice::Exclude, false)),
                   action(tr("Include anyway"), Qt::Key_Q, toggle(Choice::Include, false)),
                   action(tr("Exclude this frame only"), Qt::SHIFT | Qt::Key_X,
                          toggle(Choice::Exclude, true))};
    for (QAction *each : std::as_const(m_inclusion))
        each->setCheckable(true);
    m_go = {action(tr("Previous image"), Qt::Key_Left, [this] { m_filmstrip->step(-1); }),
            action(tr("Next image"), Qt::Key_Right, [this] { m_filmstrip->step(1); })};
}

void ReviewPage::makeExports()
{
    auto *exporter = new Exporter(m_workspace.libraryWork(), this);
    connect(exporter, &Exporter::exported, this, &ReviewPage::exported);
    const auto subject = [this] { return ImageSubject(*m_workspace.current(), place().image); };
    m_exports = {keyedAction(this, tr("Export the picture…"), Qt::CTRL | Qt::Key_E, {},
                             [=, this] {
                                 if (const auto shown = m_image->layers())
                                     exporter->exportPicture(subject(), place().frame,
                                                             m_image->step(), *shown,
                                                             m_image->opacity());
                             }),
                 keyedAction(this, tr("Export the chart…"), {}, {},
                             [=, this] {
                                 exporter->exportScores(ResultText(*m_workspace.current()),
                                                        *m_result->chart());
                             }),
                 keyedAction(this, tr("Export the clip with attention…"),
                             Qt::CTRL | Qt::SHIFT | Qt::Key_E, {}, [=, this] {
                                 exporter->exportClip(subject(), place().frame, m_image->opacity());
                             })};
}

/// After an image gets its first view, the next one without a view comes up.
void ReviewPage::assign(View view)
{
    const std::vector<Acquisition> chosen = m_filmstrip->selected();
    const Case &open = *m_workspace.current();
    const bool wasUnassigned =
        open.marks.viewAt(chosen.at(0).place, open.study) == View::Unassigned;
    m_workspace.edit(tr("assign view"), [&](Marks &marks) {
        for (const Acquisition &each : chosen)
            giveView(marks, open, each, view);
    });
    const auto counts = [&](int each) { return open.assessment.panels[each].score.has_value(); };
    for (const Acquisition &next : open.acquisitions()) {
        if (wasUnassigned && view != View::Unassigned && next.place > chosen.back().place
            && open.marks.viewAt(next.place, open.study) == View::Unassigned
            && (!open.models.grader || std::ranges::any_of(next.panels, counts))) {
            m_filmstrip->select(next.place);
            break;
        }
    }
}

void ReviewPage::choose(Choice choice, bool frameOnly)
{
    m_workspace.edit(choice == Choice::Exclude ? tr("exclude image") : tr("include image"),
                     [&](Marks &marks) {
                         if (frameOnly) {
                             marks.choices()[place()] = choice;
                             return;
                         }
                         for (const Acquisition &each : m_filmstrip->selected()) {
                             std::erase_if(marks.choices(), [&](const auto &made) {
                                 return made.first.wholeClip() == each.place;
                             });
                             if (choice != Choice::Automatic)
                                 marks.choices()[each.place] = choice;
                         }
                     });
}

int ReviewPage::panel() const
{
    const Case *open = m_workspace.current();
    for (int each = 0; open && each < std::ssize(open->scored.panels); ++each) {
        if (open->scored.panels[each].place() == place())
            return each;
    }
    return -1;
}

void ReviewPage::showStudy()
{
    const Case *open = m_workspace.current();
    // Half-typed text belongs to the last study, and the next keys are commands.
    QGuiApplication::inputMethod()->reset();
    m_image->clear();
    setCurrentIndex(open ? 1 : 0);
    if (isVisible())
        setFocus();
    if (open) {
        m_image->refresh();
        m_header->refresh();
        m_result->showStudy(true);
        m_conclusion->refresh(open->marks, true);
    }
    m_filmstrip->list(open, true);
}

void ReviewPage::showAcquisition(std::optional<int> frame)
{
    const Case *open = m_workspace.current();
    if (const Acquisition *current = m_filmstrip->current()) {
        std::vector<Place> likely;
        for (const int offset : {1, -1, 2, 3}) {
            if (const Acquisition *near = m_filmstrip->near(offset))
                likely.push_back({near->place.image, keyFrame(*open, *near)});
        }
        m_image->display(
            {current->place.image, frame.value_or(keyFrame(*open, *current)), current->place.side},
            likely);
    }
    refreshImage();
}

void ReviewPage::refresh()
{
    const Case &open = *m_workspace.current();
    m_header->refresh();
    m_result->showStudy(false);
    m_conclusion->refresh(open.marks, false);
    m_image->refresh();
    m_filmstrip->list(&open, false);
    refreshImage();
}

void ReviewPage::refreshImage()
{
    const Case *open = m_filmstrip->current() ? m_workspace.current() : nullptr;
    if (open)
        m_result->showImage(place(), panel());
    const bool shown = open && isVisible();
    const ClinicalTask &task = clinical(open ? open->marks.task : Task());
    m_image->enableActions(shown);
    for (const QList<QAction *> &section : studyActions() + goActions()) {
        for (QAction *action : section)
            action->setEnabled(shown);
    }
    for (QAction *action : std::as_const(m_viewpoints))
        action->setEnabled(shown && task.usesViews);
    m_cropped->setEnabled(shown && task.boxed);

    const bool clip = shown && open->study.images[place().image].frames > 1;
    const Choice choice = shown ? open->marks.choiceAt(place().wholeClip()) : Choice::Automatic;
    const auto overrulable = [&](int each) {
        return open->scored.panels[each].prediction && open->assessment.panels[each].excluded;
    };
    m_inclusion[Exclude]->setEnabled(shown);
    m_inclusion[Exclude]->setChecked(choice == Choice::Exclude);
    m_inclusion[Include]->setEnabled(
        choice == Choice::Include
        || (shown && choice == Choice::Automatic
            && std::ranges::any_of(m_filmstrip->current()->panels, overrulable)));
    m_inclusion[Include]->setChecked(choice == Choice::Include);
    m_inclusion[ExcludeFrame]->setEnabled(clip && panel() >= 0);
    m_inclusion[ExcludeFrame]->setChecked(clip && open->marks.choiceAt(place()) == Choice::Exclude);
    m_exports[Picture]->setEnabled(shown);
    m_exports[Scores]->setEnabled(shown && m_result->chart());
    m_exports[Clip]->setEnabled(clip && open->upToDate());
}

} // namespace sonograde
