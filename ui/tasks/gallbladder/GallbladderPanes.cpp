#include "ui/tasks/gallbladder/GallbladderPanes.h"

#include "core/tasks/Tasks.h"
#include "ui/common/Words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace sonograde {
namespace {

class CircumstancesPane : public TaskPane
{
    Q_DECLARE_TR_FUNCTIONS(CircumstancesPane)

public:
    explicit CircumstancesPane(Workspace &workspace) : TaskPane(gallbladderTask)
    {
        m_notSeen->setObjectName("notSeen");
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        for (QCheckBox *box : {m_notSeen, m_fed}) {
            column->addWidget(box);
            connect(box, &QCheckBox::clicked, this, [this, &workspace] {
                workspace.edit(tr("change circumstances"), [this](Marks &marks) {
                    marks.circumstances = {m_notSeen->isChecked(), m_fed->isChecked()};
                });
            });
        }
    }

private:
    void refresh(const Case &open, bool /*afresh*/) override
    {
        const Marks &marks = open.marks;
        m_notSeen->setChecked(marks.circumstances.organNotSeen);
        m_fed->setChecked(marks.circumstances.recentlyFed);
    }

    QCheckBox *m_notSeen = new QCheckBox(tr("The gallbladder was not seen"));
    QCheckBox *m_fed = new QCheckBox(tr("The infant had not fasted"));
};

class DiagnosisPane : public TaskPane
{
    Q_DECLARE_TR_FUNCTIONS(DiagnosisPane)

public:
    explicit DiagnosisPane(Workspace &workspace) : TaskPane(gallbladderTask)
    {
        auto *form = new QFormLayout(this);
        form->setContentsMargins({});
        form->addRow(tr("Final diagnosis"), m_diagnosis);
        m_diagnosis->addItems({tr("Not known"), Words::ofClass(gallbladderTask, 0),
                               Words::ofClass(gallbladderTask, 1)});
        connect(m_diagnosis, &QComboBox::activated, this, [&workspace](int index) {
            workspace.edit(tr("change reference"), [=](Marks &marks) {
                marks.reference.biliaryAtresia =
                    index > 0 ? std::optional(index == 2) : std::nullopt;
            });
        });
    }

private:
    void refresh(const Case &open, bool /*afresh*/) override
    {
        const Marks &marks = open.marks;
        const std::optional<bool> known = marks.reference.biliaryAtresia;
        m_diagnosis->setCurrentIndex(known ? 1 + static_cast<int>(*known) : 0);
    }

    QComboBox *m_diagnosis = new QComboBox;
};

} // namespace

TaskPane *circumstancesPane(Workspace &workspace)
{
    return new CircumstancesPane(workspace);
}

TaskPane *diagnosisPane(Workspace &workspace)
{
    return new DiagnosisPane(workspace);
}

} // namespace sonograde
