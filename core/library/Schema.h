#pragma once

#include "core/library/Database.h"

namespace sonograde {

constexpr auto databaseName = "library.sqlite";
/// SQLite needs a little room even to read, so this file holds some back for the day the disk is
/// full.
constexpr auto reserveName = "reserve";

/// Opens the database in a library's folder, making both if `create` allows. One of a newer format
/// is refused before anything is written, and an older one is migrated. One that cannot be written
/// is opened for reading.
std::unique_ptr<Database> openLibraryDatabase(const std::filesystem::path &folder, bool create);

/// Without letter case or accents, as it is searched and sorted.
std::string searchable(const std::string &text);

} // namespace sonograde
