#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace sonograde {

/// An enumeration numbered from zero, with a `namesOf(Enum)` that lists its stored names in order.
template <typename Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <Named Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value).at(static_cast<std::size_t>(value));
}

inline std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char &letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

/// The enumerator called `name`, in any letter case.
template <Named Enum>
std::optional<Enum> named(std::string_view name)
{
    const auto names = namesOf(Enum{});
    const auto found = std::ranges::find(names, asciiLower(name), asciiLower);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

template <typename Range>
std::string joined(const Range &items, std::string_view separator = ", ")
{
    std::string text;
    std::string_view before;
    for (const auto &item : items) {
        text += before;
        if constexpr (Named<std::decay_t<decltype(item)>>)
            text += nameOf(item);
        else
            text += item;
        before = separator;
    }
    return text;
}

} // namespace sonograde
