#pragma once

#include "core/base/Progress.h"
#include "core/evaluation/Findings.h"

namespace sonograde {

/// Every file that writeFindings() would write into `folder`.
std::vector<std::filesystem::path> filesOf(const Findings &findings,
                                           const std::filesystem::path &folder);

/// Each table as CSV, all of them as `results.json`, each figure as PNG and PDF, and `report.pdf`.
/// It needs a QApplication, but no display.
void writeFindings(const Findings &findings, const std::filesystem::path &folder,
                   const Progress &progress = {});

/// Some of a table's rows as rich text, under its header.
QString tableMarkup(const ResultTable &table, std::span<const Cells> rows);

} // namespace sonograde
