#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sonograde {

/// The last two serve the liver task: which images qualify, and which viewpoint each shows.
enum class Task : std::uint8_t { Liver, Gallbladder, Qualifying, Viewpoint };

constexpr auto namesOf(Task)
{
    return std::to_array<std::string_view>({"liver", "gallbladder", "qualifying", "viewpoint"});
}

/// The liver's four, then the gallbladder's two.
enum class Grade : std::uint8_t { None, Mild, Moderate, Severe, Negative, Positive };

constexpr auto namesOf(Grade)
{
    return std::to_array<std::string_view>(
        {"none", "mild", "moderate", "severe", "negative", "positive"});
}

/// Of the liver.
constexpr int gradeCount = 4;

/// The names of a task's labels, which are numbered from 0.
inline std::vector<std::string_view> classesOf(Task task)
{
    switch (task) {
    case Task::Liver:
        return {"none", "mild", "moderate", "severe"};
    case Task::Gallbladder:
        return {"no biliary atresia", "biliary atresia"};
    case Task::Qualifying:
        return {"not qualifying", "qualifying"};
    case Task::Viewpoint:
        break;
    }
    return {"a", "b", "c", "d", "e", "f"};
}

/// The fat percentages at which mild, moderate and severe start, in histology and nothing else.
constexpr std::array histologyCutoffs{5.0, 33.0, 66.0};

/// The grade of a value, given where mild, moderate and severe start.
inline Grade gradeOf(double value, std::span<const double> cutoffs)
{
    return static_cast<Grade>(
        std::ranges::count_if(cutoffs, [&](double cutoff) { return value >= cutoff; }));
}

} // namespace sonograde
