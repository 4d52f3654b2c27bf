#pragma once

#include "core/assessment/Grade.h"
#include "core/imaging/View.h"
#include "core/tables/Table.h"

namespace sonograde {

struct ManifestRow
{
    std::filesystem::path file;
    /// Without one, a loop's sampled frames all stand for the row.
    std::optional<int> frame;
    /// Patients are numbered as they first appear, and so are studies.
    int patient = 0;
    int study = 0;
    std::string acquisition;
    View view = View::Unassigned;
};

/// A cohort: a table with a row for each image. docs/commands.md lists its columns.
struct Manifest
{
    Table table;
    std::vector<ManifestRow> rows;
};

Manifest readManifest(const std::filesystem::path &file);

struct Label
{
    Grade grade = Grade::None;
    std::optional<double> fatPercent;
};

/// One for each row. Throws unless every row names its patient and has a grade that can be trusted,
/// and each study has only one.
std::vector<Label> readLabels(const Manifest &manifest);

} // namespace sonograde
