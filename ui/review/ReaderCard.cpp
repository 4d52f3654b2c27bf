#include "ui/review/ReaderCard.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace sonograde {
namespace {

Grade gradeFor(Task task, int number)
{
    return static_cast<Grade>(number + (task == Task::Liver ? 0 : gradeCount));
}

} // namespace

ReaderCard::ReaderCard(Workspace &workspace, QAction *placeRegions)
    : m_workspace(workspace), m_indexRow(new QWidget), m_index(plainLabel("title")),
      m_heading(plainLabel("heading")),
      m_notSeen(new QCheckBox(tr("The gallbladder was not seen"))),
      m_fed(new QCheckBox(tr("The infant had not fasted")))
{
    m_index->setObjectName("index");
    m_notSeen->setObjectName("notSeen");
    auto *place = new QPushButton(tr("Place the regions"));
    place->setObjectName("placeRegions");
    place->setToolTip(placeRegions->toolTip());
    place->setFocusPolicy(Qt::NoFocus);
    connect(place, &QPushButton::clicked, placeRegions, [placeRegions] {
        if (!placeRegions->isChecked())
            placeRegions->trigger();
    });
    auto *index = new QHBoxLayout(m_indexRow);
    index->setContentsMargins({});
    index->addWidget(plainLabel("heading", tr("Hepatorenal index")), 1);
    index->addWidget(m_index);
    index->addWidget(place);

    auto *grades = new QHBoxLayout;
    grades->setSpacing(4);
    for (int number = 0; number < gradeCount; ++number) {
        m_grades += keyedAction(this, Words::of(gradeFor(Task::Liver, number)), Qt::Key_0 + number,
                                {}, [=, this](bool given) { give(number, given); });
        m_grades.back()->setCheckable(true);
        m_gradeButtons += toolButton(m_grades.back(), Qt::ToolButtonTextOnly);
        m_gradeButtons.back()->setProperty("role", "choice");
        m_gradeButtons.back()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grades->addWidget(m_gradeButtons.back());
    }
    for (QCheckBox *box : {m_notSeen, m_fed}) {
        connect(box, &QCheckBox::clicked, this, [this] {
            m_workspace.edit(tr("change circumstances"), [this](Marks &marks) {
                marks.circumstances = {m_notSeen->isChecked(), m_fed->isChecked()};
            });
        });
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_indexRow);
    layout->addWidget(m_heading);
    layout->addLayout(grades);
    layout->addWidget(m_notSeen);
    layout->addWidget(m_fed);
}

void ReaderCard::give(int number, bool given)
{
    const bool afterModel = m_workspace.current()->modelSeen;
    m_workspace.edit(tr("give own grade"), [&](Marks &marks) {
        (marks.task == Task::Liver ? marks.grade : marks.call) =
            given ? std::optional(Opinion{gradeFor(marks.task, number), afterModel}) : std::nullopt;
    });
    m_workspace.revealScore();
}

void ReaderCard::refresh(const Case &open)
{
    const Marks &marks = open.marks;
    const bool liver = marks.task == Task::Liver;
    const auto index = marks.hepatorenalIndex();
    m_indexRow->setVisible(liver);
    m_index->setText(index ? Words::score(*index) : QString());
    m_index->setVisible(index.has_value());
    m_indexRow->findChild<QPushButton *>()->setVisible(!index);

    const auto &own = marks.opinion();
    const QString heading = liver ? tr("Your own grade") : tr("Your own call");
    m_heading->setText(own && !own->afterModel ? tr("%1, given before the model's").arg(heading)
                                               : heading);
    for (int number = 0; number < gradeCount; ++number) {
        const bool offered = liver || number < 2;
        m_gradeButtons[number]->setVisible(offered);
        m_grades[number]->setVisible(offered);
        m_grades[number]->setChecked(own && own->grade == gradeFor(marks.task, number));
        m_grades[number]->setText(
            liver ? Words::of(gradeFor(marks.task, number))
                  : QStringList{tr("Not biliary atresia"), tr("Biliary atresia")}.value(number));
        m_grades[number]->setToolTip(QString("%1 (%2)").arg(m_grades[number]->text()).arg(number));
    }
    m_notSeen->setVisible(!liver);
    m_fed->setVisible(!liver);
    m_notSeen->setChecked(marks.circumstances.gallbladderNotSeen);
    m_fed->setChecked(marks.circumstances.recentlyFed);
}

} // namespace sonograde
