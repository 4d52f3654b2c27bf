#pragma once

#include "core/base/Json.h"
#include "core/cohort/Training.h"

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

    /// `request` is whatever must not change between a run and its resumption.
    JobFolder(const std::filesystem::path &folder, const Json &request, Start start);
    ~JobFolder();
    JobFolder(const JobFolder &) = delete;
    JobFolder &operator=(const JobFolder &) = delete;

private:
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace sonograde
