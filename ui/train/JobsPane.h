#pragma once

#include "ui/train/JobBoard.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QTextBrowser;

namespace sonograde {

class LearningCurves;

/// The list of jobs, and one job's progress, curves and result.
class JobsPane : public QWidget
{
    Q_OBJECT

public:
    explicit JobsPane(JobBoard &board);

    /// It need not have started yet.
    void select(const std::string &folder);

signals:
    void modelWanted(const std::string &folder);
    void evaluationWanted(const std::string &folder);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void list();
    void describe();

    JobBoard &m_board;
    std::string m_selected;
    QListWidget *m_list;
    QLabel *m_title;
    QLabel *m_state;
    QProgressBar *m_bar;
    QLabel *m_problem;
    LearningCurves *m_curves;
    QTextBrowser *m_result;
    QPushButton *m_stop;
    QPushButton *m_resume;
    QPushButton *m_evaluate;
    QPushButton *m_use;
    /// What the curves and the result were made from.
    std::pair<std::string, std::uintmax_t> m_drawn;
    Worker m_worker;
};

} // namespace sonograde
