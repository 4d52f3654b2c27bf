#pragma once

#include "core/report/Report.h"

namespace sonograde {

/// Throws NotFromDicom unless there is a patient and a study to file results under.
void requireDicomSource(const Study &study);

/// The files that `folder` already holds for this version of this study's report.
std::vector<std::filesystem::path> existingDicomResults(const Study &study, int version,
                                                        const std::filesystem::path &folder);

/// DICOM files in the order of sending, each with its kind, such as "sr".
using DicomObjects = std::vector<std::pair<std::string, std::string>>;

/// A TID 1500 structured report, `pdf` encapsulated, and a secondary capture of each key image,
/// each kind in a new series of the source's study.
DicomObjects dicomResults(const Report &report, std::string_view pdf, Decoder &decoder);
/// Only the encapsulated `pdf`, for a signed report of which nothing else was kept.
DicomObjects dicomDocument(const Report &report, std::string_view pdf, Decoder &decoder);

/// They replace existingDicomResults().
std::vector<std::filesystem::path> writeDicomResults(const Study &study, int version,
                                                     const DicomObjects &objects,
                                                     const std::filesystem::path &folder);

} // namespace sonograde
