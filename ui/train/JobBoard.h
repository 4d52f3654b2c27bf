#pragma once

#include "core/jobs/Jobs.h"
#include "core/tables/Table.h"
#include "ui/common/Worker.h"

#include <QTimer>

#include <variant>

namespace sonograde {

/// The user's jobs, whoever started them, as their folders say. Those that it starts wait their
/// turn, give way to the window, and outlive it.
class JobBoard : public QObject
{
    Q_OBJECT

public:
    JobBoard();

    /// Oldest first.
    const std::vector<JobStatus> &jobs() const { return m_jobs; }
    /// Null if there is none in that folder.
    const JobStatus *find(const std::string &folder) const;
    /// Runs the job on a manifest of the user's or on a table that is saved
    /// with the job. Returns the folder that the job will have.
    std::string start(JobRequest job, const std::variant<std::filesystem::path, Table> &manifest);
    void stop(const std::string &folder);
    void resume(const std::string &folder);

    static QString titleOf(const JobStatus &job);
    /// Its state, with its progress and the time left.
    static QString stateOf(const JobStatus &job);

signals:
    void changed();
    void failed(const sonograde::Reason &reason);

private:
    void act(const std::function<void()> &action);
    void look();

    std::vector<JobStatus> m_jobs;
    bool m_looking = false;
    QTimer m_clock;
    Worker m_watcher;
    Worker m_starter;
};

} // namespace sonograde
