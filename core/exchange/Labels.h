#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace sonograde {

/// A manifest's cells, by column.
using Labels = std::map<std::string, std::string>;

/// The columns that an export carries. Each holds numbers or a fixed set of words, never free text.
std::span<const std::string_view> labelColumns();

/// Whether `cell` is something that `column` may hold.
bool isLabel(std::string_view column, const std::string &cell);

} // namespace sonograde
