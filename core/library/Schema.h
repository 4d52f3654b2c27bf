#pragma once

#include "core/library/Database.h"

namespace sonograde {

/// SQLite's `user_version`.
constexpr int libraryFormat = 1;
constexpr auto databaseName = "library.sqlite";

/// Opens the database in a library's folder, making both if `create` allows. One of a newer format
/// is refused before anything is written.
std::unique_ptr<Database> openLibraryDatabase(const std::filesystem::path &folder, bool create);

/// Makes a folder that only its owner can enter, unless it exists.
void makePrivateFolder(const std::filesystem::path &folder);

/// Without letter case or accents, as it is searched and sorted.
std::string searchable(const std::string &text);

} // namespace sonograde
