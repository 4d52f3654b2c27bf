#pragma once

#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QTabWidget>

namespace sonograde {

class JobsPane;
class ModelsPane;

/// A new training, the jobs, and the models.
class TrainPage : public QTabWidget
{
    Q_OBJECT

public:
    TrainPage(Workspace &workspace, JobBoard &board);

    /// Opens the guide for the current study's scanner.
    void calibrate();

signals:
    void evaluationWanted(const std::string &job);
    void labelsWanted(const QString &search);
    void message(const QString &text);

private:
    void showJob(const std::string &folder);
    void test(const std::string &model);

    Workspace &m_workspace;
    JobBoard &m_board;
    JobsPane *m_jobs;
    ModelsPane *m_models;
};

} // namespace sonograde
