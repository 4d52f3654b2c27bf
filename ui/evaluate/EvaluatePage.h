#pragma once

#include "core/tasks/Questions.h"
#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QWidget>

class QListWidget;

namespace sonograde {

class FindingsView;
class QuestionForm;

/// The statistics and charts of a job's scores, a bundled model's, or any table.
class EvaluatePage : public QWidget
{
    Q_OBJECT

public:
    EvaluatePage(Workspace &workspace, JobBoard &board);

    void showJob(const std::string &folder);
    /// For the menus.
    QList<QAction *> commands() const { return m_commands; }

signals:
    void chartChosen(const QByteArray &svg);
    void modelsWanted();
    void message(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Source
    {
        QString title;
        std::filesystem::path table;
        /// The job that made it, whose manifest says where its files are.
        std::filesystem::path job;
        std::optional<Evaluation> evaluation;
    };

    void makeActions();
    void list(const std::filesystem::path &select);
    void read();
    void ask();
    void openStudy(std::size_t row);
    void saveReport(const std::filesystem::path &folder);
    void enableActions();

    Workspace &m_workspace;
    JobBoard &m_board;
    QListWidget *m_list;
    QuestionForm *m_question;
    FindingsView *m_findings;
    QList<QAction *> m_commands;
    std::vector<Source> m_opened;
    std::vector<Source> m_sources;
    Source m_source;
    std::shared_ptr<const Table> m_table;
    /// What the findings' rows refer to.
    std::optional<Table> m_evaluated;
    Worker m_worker;
};

} // namespace sonograde
