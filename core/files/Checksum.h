#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sonograde {

/// SHA-256, in lower-case hexadecimal.
std::string checksum(std::string_view bytes);
std::string fileChecksum(const std::filesystem::path &file);
void requireChecksum(const std::filesystem::path &file, std::string_view expected);

} // namespace sonograde
