#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sonograde {

/// The words that a result may be given in: a scale of four steps, and one of two.
enum class Grade : std::uint8_t { None, Mild, Moderate, Severe, Negative, Positive };

constexpr auto namesOf(Grade)
{
    return std::to_array<std::string_view>(
        {"none", "mild", "moderate", "severe", "negative", "positive"});
}

/// The steps of the longer scale.
constexpr int gradeCount = 4;

/// The fat percentages at which mild, moderate and severe start, in histology and nothing else.
constexpr std::array histologyCutoffs{5.0, 33.0, 66.0};

/// The grade of a value, given where mild, moderate and severe start.
inline Grade gradeOf(double value, std::span<const double> cutoffs)
{
    return static_cast<Grade>(
        std::ranges::count_if(cutoffs, [&](double cutoff) { return value >= cutoff; }));
}

} // namespace sonograde
