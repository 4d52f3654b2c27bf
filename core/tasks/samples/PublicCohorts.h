#pragma once

#include "core/base/Progress.h"

namespace sonograde {

/// The two cohorts that the bundled models were trained on.
enum class PublicCohort : std::uint8_t { Liver, Gallbladder };

constexpr auto namesOf(PublicCohort)
{
    return std::to_array<std::string_view>({"liver", "gallbladder"});
}

/// Whose it is, where it is from, and its licence.
std::string creditOf(PublicCohort cohort);

struct CohortRequest
{
    PublicCohort cohort = PublicCohort::Liver;
    /// The cohort goes into a folder of its name in here.
    std::filesystem::path folder;
    /// In place of a download: the liver's MAT file, or the gallbladder's `label.csv` or its
    /// folder.
    std::filesystem::path own;
    /// Accepted in place of the SHA-256 that we expect.
    std::string checksum;
};

struct FetchedCohort
{
    std::filesystem::path manifest;
    std::size_t patients = 0;
    std::size_t images = 0;
};

/// Leaves the images, `CREDIT.txt` and, last, `manifest.csv`. What an earlier call fetched is not
/// fetched again. SONOGRADE_SAMPLES_MIRROR names a server that has the publishers' paths.
FetchedCohort fetchCohort(const CohortRequest &request, const Progress &progress);

/// Where cohorts go unless the user says otherwise.
std::filesystem::path samplesFolder();

} // namespace sonograde
