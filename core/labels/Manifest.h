#pragma once

#include "core/imaging/Study.h"
#include "core/labels/Labels.h"
#include "core/tables/Table.h"

#include <set>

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
    std::optional<Box> box;
    /// Without one, it stands for both panels of a dual screen.
    std::optional<Side> panel;
    bool excluded = false;

    bool covers(int side) const { return !panel || static_cast<int>(*panel) == side; }
};

/// A cohort: a table with a row for each image. docs/training.md lists its columns.
struct Manifest
{
    Table table;
    std::vector<ManifestRow> rows;

    bool hasBoxes() const { return table.find("box_x").has_value(); }
    /// The given rows alone, with their paths made absolute so that it can be saved anywhere.
    Manifest subset(const std::vector<std::size_t> &indices) const;
};

/// A table, or a COCO file.
Manifest readManifest(const std::filesystem::path &file);
/// For a table of scores, which need not name any file.
Manifest manifestOf(Table source);

struct Label
{
    /// Its place among the task's classes.
    int value = 0;
    std::optional<double> fatPercent;
};

/// Empty where the row has none. Throws if it was given after seeing a model's answer.
std::optional<Label> labelOf(const Table &table, std::size_t row, Purpose purpose);

/// The patients with any label for this task that was given beside a model's proposal. Their labels
/// can be learnt from, but cannot set a threshold or measure accuracy.
std::set<int> aidedPatients(const Manifest &manifest, Purpose purpose);

/// One for each row. Throws unless every row names its patient and has a label that can be trusted,
/// and each study has only one grade, and each infant one diagnosis.
std::vector<Label> requireLabels(const Manifest &manifest, Purpose purpose);

} // namespace sonograde
