#include "ui/review/ReaderCard.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/tasks/TaskPanes.h"

#include <QBoxLayout>

namespace sonograde {

ReaderCard::ReaderCard(Workspace &workspace, const ViewerActions &viewer)
    : m_workspace(workspace), m_heading(plainLabel("heading")),
      m_panes(findingPanes(workspace, viewer))
{
    auto *grades = new QHBoxLayout;
    grades->setSpacing(4);
    for (int number = 0; number < gradeCount; ++number) {
        m_grades += keyedAction(this, Words::ofClass({}, number), Qt::Key_0 + number, {},
                                [=, this](bool given) { give(number, given); });
        m_grades.back()->setCheckable(true);
        m_gradeButtons += toolButton(m_grades.back(), Qt::ToolButtonTextOnly);
        m_gradeButtons.back()->setProperty("role", "choice");
        m_gradeButtons.back()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grades->addWidget(m_gradeButtons.back());
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});

    layout->addWidget(m_heading);
    layout->addLayout(grades);
    for (TaskPane *pane : m_panes)
        layout->addWidget(pane);
}

void ReaderCard::give(int number, bool given)
{
    const bool afterModel = m_workspace.current()->modelSeen;
    m_workspace.edit(tr("give own grade"), [&](Marks &marks) {
        marks.opinion() =
            given
                ? std::optional(Opinion{clinical(marks.task).classes.at(number).grade, afterModel})
                : std::nullopt;
    });
    m_workspace.revealScore();
}

void ReaderCard::refresh(const Case &open)
{
    const Marks &marks = open.marks;
    const ClinicalTask &task = clinical(marks.task);
    const auto &own = marks.opinion();
    const QString heading = task.isBinary() ? tr("Your own call") : tr("Your own grade");
    m_heading->setText(own && !own->afterModel ? tr("%1, given before the model's").arg(heading)
                                               : heading);
    for (int number = 0; number < gradeCount; ++number) {
        const bool offered = number < std::ssize(task.classes);
        m_gradeButtons[number]->setVisible(offered);
        m_grades[number]->setVisible(offered);
        m_grades[number]->setChecked(own && task.classOf(own->grade) == number);
        m_grades[number]->setText(offered ? Words::ofClass(marks.task, number) : QString());
        m_grades[number]->setToolTip(QString("%1 (%2)").arg(m_grades[number]->text()).arg(number));
    }
    for (TaskPane *pane : m_panes)
        pane->showFor(open, false);
}

} // namespace sonograde
