#include "ui/review/InfantPane.h"

#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace sonograde {
namespace {

constexpr std::array<std::optional<Grade>, 3> calls{std::nullopt, Grade::Negative, Grade::Positive};

} // namespace

InfantPane::InfantPane(Workspace &workspace)
    : m_notSeen(new QCheckBox(tr("The gallbladder was not seen"))),
      m_fed(new QCheckBox(tr("The infant had not fasted"))), m_call(new QComboBox)
{
    m_notSeen->setObjectName("notSeen");
    m_call->addItems({tr("Not made yet"), tr("Not biliary atresia"), tr("Biliary atresia")});
    m_call->setAccessibleName(tr("Your own call"));
    for (QCheckBox *box : {m_notSeen, m_fed}) {
        connect(box, &QCheckBox::clicked, this, [this, &workspace] {
            workspace.setCircumstances({m_notSeen->isChecked(), m_fed->isChecked()});
        });
    }
    connect(m_call, &QComboBox::activated, this,
            [&workspace](int index) { workspace.setCall(calls.at(index)); });

    auto *call = new QHBoxLayout;
    call->addWidget(plainLabel("heading", m_call->accessibleName()));
    call->addWidget(m_call, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(call);
    layout->addWidget(m_notSeen);
    layout->addWidget(m_fed);
}

void InfantPane::refresh(const Marks &marks)
{
    m_notSeen->setChecked(marks.circumstances.gallbladderNotSeen);
    m_fed->setChecked(marks.circumstances.recentlyFed);
    m_call->setCurrentIndex(static_cast<int>(std::ranges::find(calls, marks.call) - calls.begin()));
}

} // namespace sonograde
