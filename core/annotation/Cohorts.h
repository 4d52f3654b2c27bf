#pragma once

// The library as a manifest.

#include "core/assessment/Task.h"
#include "core/base/Progress.h"
#include "core/library/Library.h"
#include "core/tables/Table.h"

namespace sonograde {

struct LibraryCohort
{
    /// Its files are the library's own copies.
    Table table{{}};
    /// Who was left out, and why.
    std::vector<Reason> notes;
    /// For each of the task's classes.
    std::vector<int> patients;
    /// Studies of which no image has a view.
    int withoutViews = 0;
};

struct CohortChoice
{
    Purpose purpose;
    Search search;
    std::optional<std::string> scanner;
    /// Left empty, simulated studies count only where there are no real ones.
    std::optional<bool> simulated;
};

/// The rows that have a label which the task can use. There may be none.
LibraryCohort cohortOf(const Library &library, const CohortChoice &choice,
                       const Progress &progress);

/// Writes the studies' files, `manifest.csv` with a row for every image, and `labels.csv` with
/// every label ever given, into a new or empty folder.
void exportLabels(const Library &library, const Search &search, const std::filesystem::path &folder,
                  const Progress &progress);

constexpr auto historyName = "labels.csv";

} // namespace sonograde
