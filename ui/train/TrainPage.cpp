#include "ui/train/TrainPage.h"

#include "ui/train/CalibrationGuide.h"
#include "ui/train/JobsPane.h"
#include "ui/train/ModelsPane.h"
#include "ui/train/TrainingForm.h"

namespace sonograde {

TrainPage::TrainPage(Workspace &workspace, JobBoard &board)
    : m_workspace(workspace), m_board(board), m_jobs(new JobsPane(board)),
      m_models(new ModelsPane(workspace))
{
    auto *form = new TrainingForm(workspace, board);
    addTab(form, tr("New training"));
    addTab(m_jobs, tr("Jobs"));
    addTab(m_models, tr("Models"));
    for (int tab = 0; tab < count(); ++tab)
        widget(tab)->setContentsMargins(14, 8, 14, 8);
    connect(form, &TrainingForm::started, this, &TrainPage::showJob);
    connect(m_jobs, &JobsPane::evaluationWanted, this, &TrainPage::evaluationWanted);
    connect(m_jobs, &JobsPane::modelWanted, this, [this](const std::string &job) {
        setCurrentWidget(m_models);
        m_models->install(job, true);
    });
    connect(m_models, &ModelsPane::inUse, this, &TrainPage::message);
    connect(m_models, &ModelsPane::testWanted, this, &TrainPage::test);
    // Whoever comes back to a window with a job under way has come to see it.
    connect(
        &board, &JobBoard::changed, this,
        [this] {
            if (!isVisible() && !m_board.jobs().empty()
                && m_board.jobs().back().state != JobState::Finished)
                setCurrentWidget(m_jobs);
        },
        Qt::SingleShotConnection);
}

void TrainPage::showJob(const std::string &folder)
{
    setCurrentWidget(m_jobs);
    m_jobs->select(folder);
}

void TrainPage::test(const std::string &model)
{
    m_workspace.store().flush();
    m_workspace.libraryWork().run(
        [model](Library &library, Decoder &, const Progress &progress) {
            const Card card = readCard(findModel(model));
            const LibraryCohort cohort =
                cohortOf(library, {card.purpose, {}, {}, card.simulated}, progress);
            if (cohort.table.size() == 0)
                throw Error(Code::NothingLabelled);
            return cohort.table;
        },
        [this, model](const Table &cohort) {
            showJob(m_board.start({.kind = JobKind::Validate, .model = model}, cohort));
        });
}

void TrainPage::calibrate()
{
    auto *guide = new CalibrationGuide(m_workspace, m_board, *m_workspace.current(), window());
    connect(guide, &CalibrationGuide::labelsWanted, this, &TrainPage::labelsWanted);
    connect(guide, &CalibrationGuide::modelWanted, this,
            [this](const std::string &job) { m_models->install(job, true); });
    guide->open();
}

} // namespace sonograde
