#pragma once

// The library's contents in forms that other programs read. They keep the patients' identities.

#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/library/Library.h"

namespace sonograde {

/// A row of a manifest, without its file.
struct ManifestCells
{
    int image = 0;
    std::map<std::string, std::string> cells;
};

/// The columns that manifestCells() can fill, in order.
const std::vector<std::string> &manifestColumns();

/// A row for each image of the liver, or each boxed frame. A manifest cannot say that a beam was
/// corrected, or that part of an image is excluded, so those images have none.
std::vector<ManifestCells> manifestCells(const Record &record);

/// The cells that hold for a whole study under that task: its label, and where that came from.
std::map<std::string, std::string> labelCells(const Marks &marks, Task task);

/// One row stands for both beams, so this is empty if their views differ.
std::string viewCell(const Record &record, int image);

/// For splitting by patient: the ID, or else something made of the name, or else of the study.
std::string patientKey(const Entry &entry);

Json jsonOf(const Entry &entry);

class Copier;
/// Copies a study's images into `folder`, and returns their names there.
std::vector<std::string> exportFiles(const Record &record, const std::filesystem::path &folder,
                                     Copier &copier);

/// Writes the studies' files, `manifest.csv`, `studies.csv` and `studies.json` into a new or empty
/// folder.
void exportStudies(const Library &library, const std::vector<StudyId> &ids,
                   const std::filesystem::path &folder, const Progress &progress);

} // namespace sonograde
