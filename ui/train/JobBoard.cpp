#include "ui/train/JobBoard.h"

#include "core/files/Places.h"
#include "core/jobs/Runs.h"
#include "core/tables/TableFile.h"
#include "ui/common/Words.h"

#include <QDateTime>

namespace fs = std::filesystem;

namespace sonograde {

JobBoard::JobBoard()
{
    connect(&m_clock, &QTimer::timeout, this, &JobBoard::look);
    m_clock.start(1000);
    look();
}

const JobStatus *JobBoard::find(const std::string &folder) const
{
    const auto found = std::ranges::find(m_jobs, folder, &JobStatus::folder);
    return found == m_jobs.end() ? nullptr : &*found;
}

void JobBoard::look()
{
    if (std::exchange(m_looking, true))
        return;
    m_watcher.run(
        [](Decoder &, const Progress &) { return listJobs(); },
        [this](std::vector<JobStatus> jobs) {
            m_looking = false;
            if (toJson(jobs) == toJson(m_jobs) && std::ranges::none_of(jobs, &JobStatus::alive))
                return;
            m_jobs = std::move(jobs);
            emit changed();
        },
        [this](const Reason &) { m_looking = false; }); // A folder that is being deleted, say.
}

void JobBoard::act(const std::function<void()> &action)
{
    m_starter.run(
        [action](Decoder &, const Progress &) {
            action();
            return true;
        },
        [this](bool) { look(); }, [this](const Reason &reason) { emit failed(reason); });
}

std::string JobBoard::start(JobRequest job, const std::variant<fs::path, Table> &manifest)
{
    const QString name = QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss-zzz");
    const fs::path folder = fs::weakly_canonical(runsFolder() / name.toStdString());
    const auto *own = std::get_if<fs::path>(&manifest);
    const fs::path table = own ? fs::absolute(*own) : folder / "manifest.csv";
    job.workingFolder = folder;
    job.manifest = table;
    job.queue = true;
    act([=] {
        makePrivateFolder(folder);
        if (const auto *rows = std::get_if<Table>(&manifest))
            writeTable(table, *rows);
        startJob(folder, job, Start::Fresh);
    });
    return folder;
}

void JobBoard::stop(const std::string &folder)
{
    act([=] { stopJob(folder, {}); });
}

void JobBoard::resume(const std::string &folder)
{
    act([=] { resumeJob(folder, true); });
}

QString JobBoard::titleOf(const JobStatus &job)
{
    const QString command = QString::fromStdString(job.command);
    QString what = command;
    if (command.startsWith("train "))
        what =
            tr("Training: %1").arg(QString::fromStdString(fs::path(job.command.substr(6)).stem()));
    else if (command == "calibrate" || command == "validate")
        what = command == "calibrate" ? tr("Calibration") : tr("Test of a model");
    return tr("Job %1 · %2").arg(job.number.value_or(0)).arg(what);
}

QString JobBoard::stateOf(const JobStatus &job)
{
    QStringList parts{QStringList{tr("Running"), tr("Finished"), tr("Stopped"), tr("Failed"),
                                  tr("Interrupted"), tr("Waiting its turn")}
                          .at(static_cast<int>(job.state))};
    if (const auto stage = named<Stage>(job.stage);
        stage && job.fraction && job.state == JobState::Running)
        parts = {Words::of(*stage) + ' ' + QString::number(100 * *job.fraction, 'f', 0) + '%'};
    if (job.secondsLeft)
        parts += tr("%1 left in this step").arg(Words::duration(*job.secondsLeft));
    return parts.join(" · ");
}

} // namespace sonograde
