#pragma once

// XLSX (ECMA-376).

#include "core/tables/Table.h"

namespace sonograde {

/// Reads the one visible sheet that has the column `key`. A number keeps all its digits, and what
/// its format says of its meaning: a percentage, or the zeros that lead an ID.
Table readWorkbook(std::string_view bytes, const std::filesystem::path &file, std::string_view key);

void writeWorkbook(const std::filesystem::path &file, const Table &table);

} // namespace sonograde
