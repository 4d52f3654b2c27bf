#pragma once

#include "core/annotation/Cohorts.h"
#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTextBrowser;

namespace sonograde {

/// From a withheld study to a model for its scanner: how many labelled patients there are and how
/// many are needed, then the job, then its cross-validated result, and only then its use.
class CalibrationGuide : public QDialog
{
    Q_OBJECT

public:
    CalibrationGuide(Workspace &workspace, JobBoard &board, const Case &withheld, QWidget *parent);

signals:
    /// Of the studies that a search for these words finds.
    void labelsWanted(const QString &search);
    void modelWanted(const std::string &folder);

private:
    void count(const LibraryCohort &cohort, int needed);
    void follow();

    JobBoard &m_board;
    std::string m_model;
    QString m_scanner;
    std::optional<Table> m_cohort;
    std::string m_job;
    QLabel *m_step;
    QTextBrowser *m_text;
    QPushButton *m_label;
    QPushButton *m_start;
    QPushButton *m_use;
    Worker m_worker;
};

} // namespace sonograde
