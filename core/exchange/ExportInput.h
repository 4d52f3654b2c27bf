#pragma once

#include "core/exchange/Export.h"
#include "core/imaging/Import.h"
#include "core/labels/Manifest.h"
#include "core/library/StudyLabels.h"

namespace sonograde {

// From the library, or from files on disk, to the studies of an export.

ExportStudy exportStudyOf(const StudyLabels &labels);

/// The manifest, where it lists an image, says whose it is, of which study, and with which labels.
std::vector<ExportStudy> exportStudiesOf(std::vector<Description> files, const Manifest &manifest,
                                         Pictures pictures, std::vector<Skipped> &skipped);

/// Throws OtherExport unless every image of the export in `folder` is among the studies.
void requireSameImages(const std::vector<ExportStudy> &studies, const std::filesystem::path &folder,
                       const Pseudonyms &pseudonyms);

} // namespace sonograde
