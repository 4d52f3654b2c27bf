#include "ui/review/ReferenceForm.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace sonograde {

std::optional<double> ReferenceForm::Number::typed() const
{
    bool isNumber = false;
    // The compatibility form turns the wide digits of a Chinese keyboard into plain ones.
    const double number = field->text()
                              .normalized(QString::NormalizationForm_KC)
                              .remove('%')
                              .replace(',', '.')
                              .toDouble(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

ReferenceForm::ReferenceForm(Workspace &workspace)
    : m_workspace(workspace), m_form(new QFormLayout(this)), m_biopsyGrade(new QComboBox),
      m_diagnosis(new QComboBox), m_note(new QLineEdit), m_complaint(paragraph("advice"))
{
    m_form->setContentsMargins({});
    addNumber(tr("Biopsy fat, %"), {new QLineEdit, &ReferenceValues::histologyPercent, 0, 100});
    m_numbers.back().field->setObjectName("histology");
    m_form->addRow(tr("Biopsy grade"), m_biopsyGrade);
    addNumber(tr("MRI fat fraction, %"), {new QLineEdit, &ReferenceValues::pdffPercent, 0, 100});
    addNumber(tr("CAP, dB/m"), {new QLineEdit, &ReferenceValues::cap, 100, 400});
    m_form->addRow(tr("Final diagnosis"), m_diagnosis);
    m_form->addRow(tr("Private note"), m_note);
    m_form->addRow(m_complaint);

    m_biopsyGrade->addItem(tr("Not known"));
    for (int grade = 0; grade < gradeCount; ++grade)
        m_biopsyGrade->addItem(Words::of(static_cast<Grade>(grade)));
    m_diagnosis->addItems({tr("Not known"), tr("Not biliary atresia"), tr("Biliary atresia")});
    connect(m_biopsyGrade, &QComboBox::activated, this, [this](int index) {
        m_workspace.edit(tr("change reference"), [=](Marks &marks) {
            marks.reference.histologyGrade =
                index > 0 ? std::optional(static_cast<Grade>(index - 1)) : std::nullopt;
        });
    });
    connect(m_diagnosis, &QComboBox::activated, this, [this](int index) {
        m_workspace.edit(tr("change reference"), [=](Marks &marks) {
            marks.reference.biliaryAtresia = index > 0 ? std::optional(index == 2) : std::nullopt;
        });
    });
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_workspace.edit(
            tr("write note"), [&](Marks &marks) { marks.note = text.toStdString(); }, true);
    });
}

void ReferenceForm::addNumber(const QString &label, const Number &number)
{
    m_numbers.push_back(number);
    m_form->addRow(label, number.field);
    connect(number.field, &QLineEdit::textEdited, this, [this, number] {
        m_workspace.edit(
            tr("change reference"),
            [&](Marks &marks) { marks.reference.*number.value = number.typed(); }, true);
        refresh(m_workspace.current()->marks, false);
    });
}

void ReferenceForm::refresh(const Marks &marks, bool afresh)
{
    const bool liver = marks.task == Task::Liver;
    const ReferenceValues &reference = marks.reference;
    QStringList complaints;
    for (const Number &number : m_numbers) {
        const std::optional<double> stored = reference.*number.value;
        if (afresh || number.typed() != stored)
            number.field->setText(stored ? QLocale().toString(*stored) : QString());
        if (!stored && !number.field->text().trimmed().isEmpty())
            complaints += tr("\"%1\" is not stored: it must be a number from %2 to %3.")
                              .arg(number.field->text(), QString::number(number.least),
                                   QString::number(number.most));
        m_form->setRowVisible(number.field, liver);
    }
    m_complaint->setText(complaints.join('\n'));
    m_form->setRowVisible(m_complaint, !complaints.isEmpty());
    m_form->setRowVisible(m_biopsyGrade, liver);
    m_form->setRowVisible(m_diagnosis, !liver);
    m_biopsyGrade->setCurrentIndex(
        reference.biopsyGrade() ? static_cast<int>(*reference.biopsyGrade()) + 1 : 0);
    m_biopsyGrade->setEnabled(!reference.histologyPercent);
    m_diagnosis->setCurrentIndex(
        reference.biliaryAtresia ? 1 + static_cast<int>(*reference.biliaryAtresia) : 0);
    if (const QString note = QString::fromStdString(marks.note); afresh || m_note->text() != note)
        m_note->setText(note);
}

} // namespace sonograde
