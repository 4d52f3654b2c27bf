#pragma once

// The library's contents in forms that other programs read. They keep the patients' identities.

#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/library/Library.h"

namespace sonograde {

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
