#pragma once

#include "core/annotation/Cohorts.h"
#include "core/cohort/Preflight.h"
#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace sonograde {

/// A cohort, a recipe and a device, which are checked before a job is started on them.
class TrainingForm : public QWidget
{
    Q_OBJECT

public:
    TrainingForm(Workspace &workspace, JobBoard &board);

signals:
    void started(const std::string &folder);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Checked
    {
        Purpose purpose;
        std::variant<std::filesystem::path, Table> manifest;
        Preflight found;
    };

    QLayout *makeFields();
    std::vector<std::string> changes() const;
    void forget();
    void check();
    void describe(const Checked &checked);
    void start();

    Workspace &m_workspace;
    JobBoard &m_board;
    QComboBox *m_cohort;
    QLineEdit *m_search;
    QComboBox *m_recipe;
    QLabel *m_about;
    QLineEdit *m_name;
    QLineEdit *m_changes;
    QComboBox *m_device;
    QPushButton *m_start;
    QLabel *m_outcome;
    QLabel *m_notes;
    QListWidget *m_sheet;
    std::optional<Checked> m_checked;
    Worker m_worker;
};

} // namespace sonograde
