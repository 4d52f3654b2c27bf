#pragma once

#include "core/base/Json.h"
#include "core/cohort/Training.h"
#include "core/files/FolderLock.h"

class QLockFile;

namespace sonograde {

/// A training run's folder, claimed for as long as this object lives. It never removes a file that
/// training did not write.
class JobFolder
{
public:
    static constexpr auto lockName = ".lock";
    static constexpr auto requestName = "request.json";
    /// An experiment's trainings and its report.
    static constexpr auto trialsName = "trials";
    static constexpr auto reportName = "report";
    /// What a validation has scored so far.
    static constexpr auto scoredName = "scored";
    /// Held by a part while it prepares what all parts read.
    static constexpr auto setupLockName = ".setup";

    /// `request` is whatever must not change between a run and its resumption. The parts of a job
    /// share its folder with each other, and with nothing else.
    JobFolder(const TrainingRequest &run, const Json &request);
    ~JobFolder();
    JobFolder(const JobFolder &) = delete;
    JobFolder &operator=(const JobFolder &) = delete;

    /// Deletes the packed images and all that was computed from them, but not the results.
    static void removeWork(const std::filesystem::path &folder);

private:
    std::unique_ptr<QLockFile> m_lock;
    std::optional<FolderLock> m_parts;
};

} // namespace sonograde
