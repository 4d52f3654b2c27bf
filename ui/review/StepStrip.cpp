#include "ui/review/StepStrip.h"

#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace sonograde {

StepStrip::StepStrip() : m_buttons(new QButtonGroup(this))
{
    setObjectName("steps");
    auto *row = new QHBoxLayout(this);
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
        m_buttons->addButton(button, step);
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_buttons, &QButtonGroup::idClicked, this, &StepStrip::chosen);
}

void StepStrip::list(const Preview &preview)
{
    QImage blank(stepThumbnail, QImage::Format_RGB32);
    blank.fill(Qt::black);
    for (int number = 0; number < stepCount; ++number) {
        const auto step = static_cast<Step>(number);
        QAbstractButton *button = m_buttons->button(number);
        button->setIcon(QPixmap::fromImage(
            preview.thumbnails.contains(step) ? preview.thumbnails.at(step) : blank));
        button->setVisible(!clinical(preview.task).boxed || step == Step::Original
                           || step == Step::Filled || step == Step::Input);
    }
}

Step StepStrip::step() const
{
    return isHidden() || m_buttons->checkedButton()->isHidden()
               ? Step::Original
               : static_cast<Step>(m_buttons->checkedId());
}

void StepStrip::choose(Step step)
{
    m_buttons->button(static_cast<int>(step))->click();
}

void StepStrip::chooseNext()
{
    int next = static_cast<int>(step());
    do
        next = (next + 1) % stepCount;
    while (m_buttons->button(next)->isHidden());
    choose(static_cast<Step>(next));
}

} // namespace sonograde
