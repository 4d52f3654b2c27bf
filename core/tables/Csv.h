#pragma once

#include "core/tables/Table.h"

namespace sonograde {

/// Reads comma-, semicolon- or tab-separated text. The header is the first row that has the column
/// `key`, and that row also settles the separator. Titles above it, empty rows, repeats of the
/// header and spaces round cells are ignored.
Table readTable(const std::filesystem::path &file, std::string_view key);

/// Writes UTF-8, separated by tabs for a `.tsv` name and otherwise by commas. Text that a
/// spreadsheet would run as a formula gets a leading apostrophe, which readTable() takes off again.
void writeTable(const std::filesystem::path &file, const Table &table);

} // namespace sonograde
