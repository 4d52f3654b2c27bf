#include "ui/review/ReviewPage.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/Filmstrip.h"
#include "ui/review/ImagePane.h"
#include "ui/review/ResultPane.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace sonograde {
namespace {

enum Go : std::uint8_t { PreviousImage, NextImage, PreviousStudy, NextStudy };
enum Inclusion : std::uint8_t { Exclude, Include };

} // namespace

ReviewPage::ReviewPage(Workspace &workspace, const QList<QAction *> &openers)
    : m_workspace(workspace), m_patient(plainLabel("title")), m_details(plainLabel("muted")),
      m_simulated(plainLabel("badge", tr("SIMULATED"))), m_position(plainLabel("muted")),
      m_filmstrip(new Filmstrip), m_image(new ImagePane)
{
    makeActions();
    m_result = new ResultPane(workspace, m_inclusion);
    m_folderQuestion = makeFolderQuestion();

    auto *columns = new QHBoxLayout;
    columns->addWidget(m_filmstrip);
    columns->addWidget(m_image, 1);
    columns->addWidget(m_result);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(m_folderQuestion);
    layout->addLayout(columns, 1);
    addWidget(emptyPage(tr("No study is open"),
                        tr("Open one to see its images, scores and grade here."), openers));
    addWidget(page);
    setFocusProxy(m_filmstrip);

    connect(&workspace, &Workspace::currentChanged, this, &ReviewPage::showStudy);
    connect(&workspace, &Workspace::busyChanged, this, &ReviewPage::refresh);
    connect(&workspace, &Workspace::caseChanged, this, [this](int index) {
        if (index == m_workspace.currentIndex()) {
            m_filmstrip->list(m_workspace.current(), false);
            if (m_displayed != m_workspace.current()->scoredWith)
                showImage();
            refresh();
        }
    });
    connect(m_filmstrip, &Filmstrip::panelChanged, this, [this] {
        showImage();
        refresh();
    });
    connect(m_image, &ImagePane::boxDrawn, &workspace, &Workspace::setBox);
    connect(m_image, &ImagePane::displayed, this, &ReviewPage::imageDisplayed);
    connect(m_result, &ResultPane::panelChosen, m_filmstrip, &Filmstrip::select);
    connect(m_result, &ResultPane::viewChosen, this, &ReviewPage::assign);
    connect(m_result, &ResultPane::cardRequested, this, &ReviewPage::cardRequested);
    enableActions();
}

QList<QAction *> ReviewPage::viewActions() const
{
    return m_image->viewActions();
}

void ReviewPage::showEvent(QShowEvent * /*event*/)
{
    enableActions();
}

void ReviewPage::hideEvent(QHideEvent * /*event*/)
{
    enableActions();
}

void ReviewPage::makeActions()
{
    const auto action = [this](const QString &text, const QKeySequence &key, auto slot) {
        QAction *made = keyedAction(this, text, key);
        connect(made, &QAction::triggered, this, slot);
        return made;
    };
    for (int letter = 0; letter < 6; ++letter) {
        const auto view = static_cast<View>(static_cast<int>(View::A) + letter);
        m_viewpoints += action(Words::of(view), Qt::Key_A + letter, [this, view] { assign(view); });
    }
    m_viewpoints +=
        action(Words::of(View::Unassigned), Qt::Key_U, [this] { assign(View::Unassigned); });

    m_viewpoints += action(tr("Confirm the proposed views"), Qt::Key_P,
                           [this] { m_workspace.confirmProposedViews(); });

    auto *oneTask = new QActionGroup(this);
    for (const Task task : {Task::Liver, Task::Gallbladder}) {
        m_tasks += oneTask->addAction(
            action(Words::of(task), Qt::SHIFT | (task == Task::Liver ? Qt::Key_L : Qt::Key_G),
                   [this, task] { m_workspace.setTask(task); }));
        m_tasks.back()->setCheckable(true);
    }
    m_boxes = {m_image->boxTool(),
               action(tr("Remove the box"), Qt::Key_Delete,
                      [this] { m_workspace.setBox(m_filmstrip->currentPanel(), {}); }),
               action(tr("The images are already cropped"), Qt::Key_W,
                      [this] { m_workspace.boxWholeImages(); })};

    const auto toggle = [this](Choice choice) {
        return [this, choice](bool on) {
            m_workspace.choose(m_filmstrip->selectedPanels(), on ? choice : Choice::Automatic);
        };
    };
    m_inclusion = {action(tr("Exclude"), Qt::Key_X, toggle(Choice::Exclude)),
                   action(tr("Include anyway"), Qt::Key_Q, toggle(Choice::Include))};
    for (QAction *each : std::as_const(m_inclusion))
        each->setCheckable(true);

    const auto study = [this](int by) {
        return [this, by] { m_workspace.setCurrent(m_workspace.currentIndex() + by); };
    };
    m_go = {action(tr("Previous image"), Qt::Key_Left, [this] { m_filmstrip->step(-1); }),
            action(tr("Next image"), Qt::Key_Right, [this] { m_filmstrip->step(1); }),
            action(tr("Previous study"), Qt::Key_PageUp, study(-1)),
            action(tr("Next study"), Qt::Key_PageDown, study(1))};
    m_go[PreviousStudy]->setIcon(theme::icon("previous"));
    m_go[NextStudy]->setIcon(theme::icon("next"));
}

QWidget *ReviewPage::makeHeader()
{
    m_patient->setObjectName("patient");
    m_patient->setMaximumWidth(480);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *header = new QFrame;
    header->setObjectName("header");
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(14, 7, 8, 7);
    row->setSpacing(10);
    row->addWidget(m_patient);
    row->addWidget(m_simulated, 0, Qt::AlignVCenter);
    row->addWidget(m_details, 1);
    for (QAction *task : std::as_const(m_tasks))
        row->addWidget(toolButton(task, Qt::ToolButtonTextOnly));
    row->addSpacing(10);
    row->addWidget(toolButton(m_go[PreviousStudy], Qt::ToolButtonIconOnly));
    row->addWidget(m_position);
    row->addWidget(toolButton(m_go[NextStudy], Qt::ToolButtonIconOnly));
    return header;
}

QWidget *ReviewPage::makeFolderQuestion()
{
    auto *together = new QPushButton(tr("Yes, one study"));
    auto *apart = new QPushButton(tr("No, a study each"));
    apart->setObjectName("separate");
    connect(together, &QPushButton::clicked, &m_workspace, &Workspace::confirmFolder);
    connect(apart, &QPushButton::clicked, &m_workspace, &Workspace::separatePictures);

    auto *banner = new QFrame;
    banner->setObjectName("banner");
    auto *row = new QHBoxLayout(banner);
    row->setContentsMargins(14, 6, 10, 6);
    row->addWidget(
        paragraph("", tr("These pictures share only a folder. Are they all of one patient?")), 1);
    row->addWidget(together);
    row->addWidget(apart);
    return banner;
}

/// After an image gets its first view, the next one without a view comes up.
void ReviewPage::assign(View view)
{
    const std::vector<int> panels = m_filmstrip->selectedPanels();
    if (panels.empty())
        return;
    const std::vector<ScoredPanel> &all = m_workspace.current()->scored.panels;
    const bool wasUnassigned = all.at(panels.front()).view == View::Unassigned;
    m_workspace.assignView(panels, view);
    for (int next = panels.back() + 1;
         wasUnassigned && view != View::Unassigned && next < std::ssize(all); ++next) {
        if (all[next].view == View::Unassigned
            && m_workspace.current()->assessment.panels[next].score) {
            m_filmstrip->select(next);
            break;
        }
    }
}

void ReviewPage::showStudy()
{
    const Case *open = m_workspace.current();
    setCurrentIndex(open ? 1 : 0);
    m_image->clear();
    m_filmstrip->list(open, true);
    if (!open)
        return;
    const Study &study = open->study;
    const Identity &identity = study.identity;
    QStringList details{QString::fromStdString(identity.patientId),
                        identity.ageDays ? Words::age(*identity.ageDays) : QString(),
                        Words::date(identity),
                        QString::fromStdString(identity.description),
                        QString::fromStdString(study.images.front().scanner),
                        tr("%n image(s)", nullptr, static_cast<int>(study.images.size()))};
    details.removeAll(QString());
    m_patient->setText(Words::title(study));
    m_details->setText(details.join("  ·  "));
    m_simulated->setVisible(study.simulated());
    m_position->setText(
        tr("Study %1 of %2").arg(m_workspace.currentIndex() + 1).arg(m_workspace.count()));
}

void ReviewPage::showImage()
{
    const Case *open = m_workspace.current();
    m_displayed = open ? open->scoredWith : ScoringChoices();
    m_image->display(open, m_filmstrip->currentPanel());
}

void ReviewPage::refresh()
{
    const Case *open = m_workspace.current();
    m_folderQuestion->setVisible(open && open->study.takenFromFolder && !open->folderConfirmed);
    m_result->refresh(m_filmstrip->currentPanel());
    enableActions();
}

void ReviewPage::enableActions()
{
    const Case *open = isVisible() ? m_workspace.current() : nullptr;
    const int index = open && open->model ? m_filmstrip->currentPanel() : -1;
    for (QAction *action : viewActions() + m_go + m_tasks)
        action->setEnabled(open != nullptr);
    const Task task = open ? open->marks.task : Task::Liver;
    m_tasks[static_cast<int>(task)]->setChecked(true);
    for (QAction *action : m_inclusion + m_viewpoints + m_boxes)
        action->setEnabled(index >= 0
                           && !(task == Task::Liver ? m_boxes : m_viewpoints).contains(action));
    if (index < 0)
        return;
    const ScoredPanel &panel = open->scored.panels.at(index);
    const PanelOutcome &outcome = open->assessment.panels.at(index);
    m_inclusion[Exclude]->setChecked(panel.choice == Choice::Exclude);
    m_inclusion[Include]->setChecked(panel.choice == Choice::Include);
    m_inclusion[Include]->setEnabled(
        panel.choice == Choice::Include
        || (panel.prediction && outcome.excluded && panel.choice == Choice::Automatic));
}

} // namespace sonograde
