#pragma once

#include "core/library/Database.h"

namespace sonograde {

/// SQLite's `user_version`: the number of migrations that have been applied.
constexpr int libraryFormat = 2;

/// Applies the migrations that the database lacks, all in one transaction, so that one which is
/// interrupted changes nothing. A new library is made by applying them all.
void migrate(const Database &database);

} // namespace sonograde
