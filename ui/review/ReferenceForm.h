#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace sonograde {

/// What other tests found, and the reader's private note. Each keystroke is stored at once, so
/// nothing typed can land in the next study.
class ReferenceForm : public QWidget
{
    Q_OBJECT

public:
    explicit ReferenceForm(Workspace &workspace);

    /// Leaves a number that is being typed as it is, unless `afresh`.
    void refresh(const Marks &marks, bool afresh);

private:
    struct Number
    {
        QLineEdit *field;
        std::optional<double> ReferenceValues::*value;
        double least;
        double most;

        /// Takes a decimal comma and a percent sign. Empty for anything out of range.
        std::optional<double> typed() const;
    };

    void addNumber(const QString &label, const Number &number);

    Workspace &m_workspace;
    QFormLayout *m_form;
    std::vector<Number> m_numbers;
    QComboBox *m_biopsyGrade;
    QComboBox *m_diagnosis;
    QLineEdit *m_note;
    QLabel *m_complaint;
};

} // namespace sonograde
