#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sonograde {

/// Where the probe was: one of Li's six viewpoints, or just a view group.
enum class View : std::uint8_t { Unassigned, A, B, C, D, E, F, Lll, Rll, Lkc, Sc };

constexpr auto namesOf(View)
{
    return std::to_array<std::string_view>(
        {"unassigned", "a", "b", "c", "d", "e", "f", "LLL", "RLL", "LKC", "SC"});
}

/// Left liver lobe, right liver lobe, liver/kidney contrast, subcostal.
enum class ViewGroup : std::uint8_t { Lll, Rll, Lkc, Sc, Unassigned };

constexpr auto namesOf(ViewGroup)
{
    return std::to_array<std::string_view>({"LLL", "RLL", "LKC", "SC", "unassigned"});
}

/// Viewpoint e belongs to two groups, which is what gives each group four images in Li's protocol.
std::vector<ViewGroup> groupsOf(View view);

} // namespace sonograde
