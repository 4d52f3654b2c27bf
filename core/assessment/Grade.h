#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace sonograde {

enum class Task : std::uint8_t { Liver };

constexpr auto namesOf(Task)
{
    return std::to_array<std::string_view>({"liver"});
}

enum class Grade : std::uint8_t { None, Mild, Moderate, Severe };

constexpr auto namesOf(Grade)
{
    return std::to_array<std::string_view>({"none", "mild", "moderate", "severe"});
}

constexpr int gradeCount = namesOf(Grade{}).size();

/// The fat percentages at which mild, moderate and severe start, in histology and nothing else.
constexpr std::array histologyCutoffs{5.0, 33.0, 66.0};

/// The grade of a value, given where mild, moderate and severe start.
inline Grade gradeOf(double value, std::span<const double> cutoffs)
{
    return static_cast<Grade>(
        std::ranges::count_if(cutoffs, [&](double cutoff) { return value >= cutoff; }));
}

} // namespace sonograde
