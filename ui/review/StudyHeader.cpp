#include "ui/review/StudyHeader.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QEvent>

namespace sonograde {

StudyHeader::StudyHeader(Workspace &workspace)
    : m_workspace(workspace), m_patient(plainLabel("title")), m_details(plainLabel("muted")),
      m_badge(plainLabel("badge")), m_position(plainLabel("muted")),
      m_folderQuestion(makeFolderQuestion())
{
    auto *oneTask = new QActionGroup(this);
    for (const Task task : allTasks()) {
        m_tasks += oneTask->addAction(keyedAction(
            this, Words::of(task),
            Qt::SHIFT | static_cast<Qt::Key>(std::toupper(nameOf(task).front())), {}, [this, task] {
                m_workspace.edit(tr("change task"), [=](Marks &marks) { marks.task = task; });
            }));
        m_tasks.back()->setCheckable(true);
    }
    m_go = {keyedAction(this, tr("Previous study"), Qt::Key_PageUp, "previous",
                        [this] { m_workspace.step(-1); }),
            keyedAction(this, tr("Next study"), Qt::Key_PageDown, "next",
                        [this] { m_workspace.step(1); })};

    m_patient->setObjectName("patient");
    m_patient->setMaximumWidth(480);
    m_patient->setMinimumWidth(1);
    m_details->installEventFilter(this);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *header = new QFrame;
    header->setObjectName("header");
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(14, 7, 8, 7);
    row->setSpacing(10);
    row->addWidget(m_patient);
    row->addWidget(m_badge, 0, Qt::AlignVCenter);
    row->addWidget(m_details, 1);
    for (QAction *task : std::as_const(m_tasks))
        row->addWidget(toolButton(task, Qt::ToolButtonTextOnly));
    row->addSpacing(10);
    row->addWidget(toolButton(m_go.front(), Qt::ToolButtonIconOnly));
    row->addWidget(m_position);
    row->addWidget(toolButton(m_go.back(), Qt::ToolButtonIconOnly));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(m_folderQuestion);
    connect(&workspace.list(), &StudyList::listed, this, &StudyHeader::refresh);
}

QWidget *StudyHeader::makeFolderQuestion()
{
    auto *together = new QPushButton(tr("Yes, one study"));
    auto *apart = new QPushButton(tr("No, a study each"));
    apart->setObjectName("separate");
    connect(together, &QPushButton::clicked, this, [this] {
        m_workspace.edit(tr("confirm one patient"),
                         [](Marks &marks) { marks.folderConfirmed = true; });
    });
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

bool StudyHeader::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitDetails();
    return false;
}

void StudyHeader::fitDetails()
{
    m_details->setText(
        m_details->fontMetrics().elidedText(m_allDetails, Qt::ElideRight, m_details->width()));
}

void StudyHeader::refresh()
{
    const Case *open = m_workspace.current();
    if (!open)
        return;
    const Identity &identity = open->identity;
    QStringList details{QString::fromStdString(identity.patientId),
                        identity.ageDays ? Words::age(*identity.ageDays) : QString(),
                        Words::date(identity),
                        QString::fromStdString(identity.description),
                        QString::fromStdString(open->scanner),
                        tr("%n image(s)", nullptr, open->images)};
    details.removeAll(QString());
    m_patient->setText(Words::title(open->study));
    m_allDetails = details.join("  ·  ").replace('\n', ' ');
    fitDetails();
    m_details->setToolTip(toolTipText(m_patient->text() + '\n' + details.join('\n')));
    m_badge->setText(open->removed ? tr("IN THE BIN") : tr("SIMULATED"));
    m_badge->setVisible(open->simulated || open->removed);
    const int row = m_workspace.list().rowOf(open->id);
    m_position->setText(row < 0 ? QString()
                                : tr("%L1 of %L2").arg(row + 1).arg(m_workspace.list().rowCount()));
    m_tasks[static_cast<int>(open->marks.task)]->setChecked(true);
    m_folderQuestion->setVisible(open->study.takenFromFolder && !open->marks.folderConfirmed
                                 && !open->marks.reviewed && !open->removed);
}

} // namespace sonograde
