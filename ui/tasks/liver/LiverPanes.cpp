#include "ui/tasks/liver/LiverPanes.h"

#include "core/tasks/Tasks.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace sonograde {
namespace {

/// Each keystroke is stored at once, so nothing typed can land in the next study.
class FatTestsPane : public TaskPane
{
    Q_DECLARE_TR_FUNCTIONS(FatTestsPane)

public:
    explicit FatTestsPane(Workspace &workspace) : TaskPane(liverTask), m_workspace(workspace)
    {
        m_form->setContentsMargins({});
        addNumber(tr("Biopsy fat, %"), {new QLineEdit, &ReferenceValues::histologyPercent, 0, 100});
        m_numbers.back().field->setObjectName("histology");
        m_form->addRow(tr("Biopsy grade"), m_biopsyGrade);
        addNumber(tr("MRI fat fraction, %"),
                  {new QLineEdit, &ReferenceValues::pdffPercent, 0, 100});
        addNumber(tr("CAP, dB/m"), {new QLineEdit, &ReferenceValues::cap, 100, 400});
        m_form->addRow(m_complaint);

        m_biopsyGrade->addItem(tr("Not known"));
        for (int grade = 0; grade < gradeCount; ++grade)
            m_biopsyGrade->addItem(Words::ofClass(liverTask, grade));
        connect(m_biopsyGrade, &QComboBox::activated, this, [this](int index) {
            m_workspace.edit(tr("change reference"), [=](Marks &marks) {
                marks.reference.histologyGrade =
                    index > 0 ? std::optional(static_cast<Grade>(index - 1)) : std::nullopt;
            });
        });
    }

private:
    struct Number
    {
        QLineEdit *field;
        std::optional<double> ReferenceValues::*value;
        double least;
        double most;

        /// Takes a decimal comma and a percent sign. Empty for anything out of range.
        std::optional<double> typed() const
        {
            bool isNumber = false;
            // The compatibility form turns the wide digits of a Chinese keyboard into plain ones.
            const double number = field->text()
                                      .normalized(QString::NormalizationForm_KC)
                                      .remove('%')
                                      .replace(',', '.')
                                      .toDouble(&isNumber);
            return isNumber && number >= least && number <= most ? std::optional(number)
                                                                 : std::nullopt;
        }
    };

    void addNumber(const QString &label, const Number &number)
    {
        m_numbers.push_back(number);
        m_form->addRow(label, number.field);
        connect(number.field, &QLineEdit::textEdited, this, [this, number] {
            m_workspace.edit(
                tr("change reference"),
                [&](Marks &marks) { marks.reference.*number.value = number.typed(); }, true);
            refresh(*m_workspace.current(), false);
        });
    }

    /// Leaves a number that is being typed as it is, unless `afresh`.
    void refresh(const Case &open, bool afresh) override
    {
        const ReferenceValues &reference = open.marks.reference;
        QStringList complaints;
        for (const Number &number : m_numbers) {
            const std::optional<double> stored = reference.*number.value;
            if (afresh || number.typed() != stored)
                number.field->setText(stored ? QLocale().toString(*stored) : QString());
            if (!stored && !number.field->text().trimmed().isEmpty())
                complaints += tr("\"%1\" is not stored: it must be a number from %2 to %3.")
                                  .arg(number.field->text(), QString::number(number.least),
                                       QString::number(number.most));
        }
        m_complaint->setText(complaints.join('\n'));
        m_form->setRowVisible(m_complaint, !complaints.isEmpty());
        m_biopsyGrade->setCurrentIndex(
            reference.biopsyGrade() ? static_cast<int>(*reference.biopsyGrade()) + 1 : 0);
        m_biopsyGrade->setEnabled(!reference.histologyPercent);
    }

    Workspace &m_workspace;
    QFormLayout *m_form = new QFormLayout(this);
    std::vector<Number> m_numbers;
    QComboBox *m_biopsyGrade = new QComboBox;
    QLabel *m_complaint = paragraph("advice");
};

} // namespace

TaskPane *fatTestsPane(Workspace &workspace)
{
    return new FatTestsPane(workspace);
}

} // namespace sonograde
