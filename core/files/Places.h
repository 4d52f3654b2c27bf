#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sonograde {

/// The folder above the running program's: it holds `bin`, `libexec` and `share`.
std::filesystem::path installationFolder();

/// A folder of bundled data: `models`, `recipes`, `demo` or `translations`.
std::filesystem::path bundledFolder(std::string_view name);
/// The names in such a folder, sorted and without extensions.
std::vector<std::string> bundledNames(std::string_view folder);

/// For what can be downloaded again: SONOGRADE_CACHE, or `sonograde` in the user's cache folder.
std::filesystem::path cacheFolder();

/// For what the user would miss: SONOGRADE_DATA, or `sonograde` in their data folder.
std::filesystem::path dataFolder();

/// Makes a folder that only its owner can enter, unless it exists.
void makePrivateFolder(const std::filesystem::path &folder);

/// A folder under dataFolder() that only its owner can enter. It is made if it is missing.
std::filesystem::path privateFolder(const std::filesystem::path &name);

} // namespace sonograde
