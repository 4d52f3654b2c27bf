#pragma once

// A labelled cohort, and the checks that it must pass before any time is spent training on it.

#include "core/cohort/Packing.h"
#include "core/training/ImagePack.h"

namespace sonograde {

struct Cohort
{
    Manifest manifest;
    /// One for each row.
    std::vector<Label> labels;
    PackedCohort packed;
    /// What is worth knowing, but does not stop training.
    std::vector<Reason> findings;
};

enum class MissingFiles : std::uint8_t { Refuse, Skip };

/// Every fold must learn from every class. That each also tests them all is required only for the
/// gallbladder, and otherwise reported: a rare grade cannot be in every fold.
std::vector<Reason> checkClasses(const std::vector<Sample> &samples, const Recipe &recipe);

/// The checks that need no image opened: labels, missing files, and enough patients of each class.
Cohort readCohort(const std::filesystem::path &manifest, const Recipe &recipe,
                  MissingFiles missing);

/// Packs it into `folder`, and checks the classes of every fold as the pack will be divided.
void packAndCheck(Cohort &cohort, const Recipe &recipe, const std::filesystem::path &folder,
                  const Progress &progress);

/// For each of the task's classes, the patients who have an image of it.
std::vector<int> patientsByClass(const Manifest &manifest, const std::vector<Label> &labels,
                                 Purpose purpose);

} // namespace sonograde
