#include "ui/train/JobsPane.h"

#include "core/assessment/Model.h"
#include "core/base/Events.h"
#include "ui/charts/LearningCurves.h"
#include "ui/common/CardText.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QListWidget>
#include <QTextBrowser>

namespace fs = std::filesystem;

namespace sonograde {

JobsPane::JobsPane(JobBoard &board)
    : m_board(board), m_list(new QListWidget), m_title(paragraph("title")),
      m_state(paragraph("muted")), m_bar(new QProgressBar), m_problem(paragraph("advice")),
      m_curves(new LearningCurves), m_result(new QTextBrowser),
      m_stop(commandButton(tr("Stop"), "stopJob", this, [this] { m_board.stop(m_selected); })),
      m_resume(commandButton(
          tr("Resume"), "resumeJob", this, [this] { m_board.resume(m_selected); }, "primary")),
      m_evaluate(commandButton(tr("Evaluate"), "evaluateJob", this,
                               [this] { emit evaluationWanted(m_selected); })),
      m_use(commandButton(
          tr("Use this model"), "useModel", this, [this] { emit modelWanted(m_selected); },
          "primary"))
{
    m_list->setObjectName("jobs");
    m_list->setAccessibleName(tr("Jobs"));
    m_list->setFixedWidth(20 * fontMetrics().height());
    m_list->setSpacing(4);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_state->setObjectName("jobState");
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setObjectName("jobProblem");
    m_result->setObjectName("jobResult");
    m_bar->setTextVisible(false);
    auto *right = new QVBoxLayout;
    QHBoxLayout *top = rowOf({m_stop, m_resume, m_evaluate, m_use});
    top->insertWidget(0, m_title, 1);
    right->addLayout(top);
    for (QWidget *part : std::initializer_list<QWidget *>{m_state, m_bar, m_problem})
        right->addWidget(part);
    right->addWidget(m_curves, 4);
    right->addWidget(m_result, 3);
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(18);
    layout->addWidget(m_list);
    layout->addLayout(right, 1);
    connect(&board, &JobBoard::changed, this, &JobsPane::list);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](QListWidgetItem *item) {
        if (item)
            select(item->data(Qt::UserRole).toString().toStdString());
    });
}

void JobsPane::showEvent(QShowEvent * /*event*/)
{
    list();
}

void JobsPane::select(const std::string &folder)
{
    m_selected = folder;
    list();
}

void JobsPane::list()
{
    if (!isVisible())
        return;
    const std::vector<JobStatus> &jobs = m_board.jobs();
    if (m_selected.empty() && !jobs.empty())
        m_selected = jobs.back().folder;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(jobs))
        delete m_list->item(0);
    for (int row = 0; row < std::ssize(jobs); ++row) {
        const JobStatus &job = jobs.end()[-1 - row];
        QListWidgetItem *item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(JobBoard::titleOf(job) + '\n' + JobBoard::stateOf(job));
        item->setData(Qt::UserRole, QString::fromStdString(job.folder));
        if (job.folder == m_selected)
            m_list->setCurrentRow(row);
    }
    describe();
}

void JobsPane::describe()
{
    const JobStatus *job = m_board.find(m_selected);
    const fs::path folder = m_selected;
    const bool finished = job && job->state == JobState::Finished;
    std::error_code absent;
    const bool model = finished && fs::exists(folder / "model" / Card::fileName, absent);
    m_title->setText(job                  ? JobBoard::titleOf(*job)
                     : m_selected.empty() ? tr("No jobs yet")
                                          : tr("Starting…"));
    QStringList lines{tr(
        "A job goes on when the window is closed. Those started with the runner show here too.")};
    if (job)
        lines = {JobBoard::stateOf(*job), QString::fromStdString(job->device),
                 QString::fromStdString(job->folder)};
    lines.removeAll(QString());
    m_state->setText(lines.join('\n'));
    m_bar->setVisible(job && job->state == JobState::Running);
    showProgress(m_bar, job ? static_cast<int>(100 * job->fraction.value_or(0)) : 0);
    showLines(m_problem, job && job->reason ? QStringList{Words::of(*job->reason)} : QStringList());
    m_stop->setVisible(job && job->alive());
    m_resume->setVisible(job && !job->alive() && !finished);
    m_evaluate->setVisible(finished && fs::exists(folder / "scores.csv", absent));
    m_use->setVisible(model);
    const bool test = job && job->command == "validate";
    m_curves->setVisible(!test);
    m_result->setVisible(model || test);

    const std::pair now(m_selected + (finished ? "/finished" : ""),
                        fs::file_size(folder / "events.jsonl", absent));
    if (std::exchange(m_drawn, now) == now)
        return;
    m_worker.cancel();
    m_worker.run(
        [=](Decoder &, const Progress &) {
            return std::pair(readEvents(folder),
                             model ? std::optional(readCard(folder / "model")) : std::nullopt);
        },
        [this, scored = test && finished](const auto &read) {
            m_curves->plot(read.first);
            TextPage page;
            if (read.second)
                CardText::addAccuracy(page, *read.second);
            if (scored)
                page.paragraph(tr("The images are scored. Evaluate gives the accuracy, leaving out "
                                  "any patient that the model was trained on."));
            m_result->setHtml(page.markup());
        },
        [this](const Reason &reason) { showLines(m_problem, {Words::of(reason)}); });
}

} // namespace sonograde
