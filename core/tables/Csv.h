#pragma once

#include "core/tables/Table.h"

namespace sonograde {

/// `file` names the bytes in messages.
Table readCsv(std::string_view bytes, const std::filesystem::path &file, std::string_view key);

/// Writes UTF-8. Text that a spreadsheet would run as a formula gets a leading apostrophe, which
/// readCsv() takes off again.
void writeCsv(const std::filesystem::path &file, const Table &table, char separator);

} // namespace sonograde
