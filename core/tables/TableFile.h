#pragma once

#include "core/tables/Table.h"

namespace sonograde {

/// Reads an XLSX workbook, or comma-, semicolon- or tab-separated text. The header is the first row
/// that has the column `key`, which also settles the separator or the sheet. Titles above it, empty
/// rows, repeats of the header and spaces round cells are ignored. Summary rows are left out, and
/// hidden rows are read: show the table's notes(), which say so.
Table readTable(const std::filesystem::path &file, std::string_view key);

/// Writes a workbook for an `.xlsx` name, tabs for `.tsv`, and otherwise commas. Text never becomes
/// a formula.
void writeTable(const std::filesystem::path &file, const Table &table);

} // namespace sonograde
