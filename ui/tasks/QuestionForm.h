#pragma once

#include "core/tasks/Questions.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace sonograde {

/// Which evaluation to make of a table, and of which columns.
class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    QuestionForm();

    /// Offers its columns, and chooses the evaluation that suits it unless one is given.
    void setTable(std::shared_ptr<const Table> scores, std::optional<Evaluation> evaluation);
    Evaluation evaluation() const;
    Question question() const;

signals:
    void changed();

private:
    void showRows();
    void offerPositives();

    std::shared_ptr<const Table> m_table;
    QFormLayout *m_form;
    QComboBox *m_evaluation;
    QComboBox *m_score;
    QComboBox *m_other;
    QComboBox *m_truth;
    QComboBox *m_positive;
    QComboBox *m_by;
    QComboBox *m_subgroup;
};

} // namespace sonograde
