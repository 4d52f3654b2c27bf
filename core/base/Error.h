#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks English that is translated when it is shown. A reason's argument takes the context
/// "Cause".
#define TEXT(context, english) english

namespace sonograde {

enum class Code : std::uint16_t { // NOLINT(performance-enum-size): the catalogue keeps growing.
#define REASON(name, code, text) name,
#include "core/base/Catalogue.h"
#undef REASON
};

/// Why something failed, was left out or was withheld.
struct Reason
{
    Code code = Code::Unexpected;
    std::vector<std::string> arguments;

    /// The stable name that scripts match on.
    std::string_view id() const;
    /// The catalogue's English sentence with its placeholders, which is the key for translation.
    const char *pattern() const;
    std::string text() const;

    bool operator==(const Reason &) const = default;
};

/// Words for the user that are translated when they are shown, in the context "Reason".
struct Phrase
{
    Phrase(const char *english = "", std::vector<std::string> values = {})
        : pattern(english), arguments(std::move(values))
    {}
    Phrase(const Reason &reason) : Phrase(reason.pattern(), reason.arguments) {}

    /// Fills in %1, %2, … Arguments are inserted as they are and never searched for placeholders.
    std::string text() const;

    const char *pattern;
    std::vector<std::string> arguments;
};

template <typename... Arguments>
Reason because(Code code, const Arguments &...arguments)
{
    [[maybe_unused]] const auto asText = []<typename T>(const T &value) {
        if constexpr (std::is_same_v<T, std::filesystem::path>)
            return value.string();
        else if constexpr (std::is_arithmetic_v<T>)
            return std::to_string(value);
        else
            return std::string(value);
    };
    return {code, {asText(arguments)...}};
}

/// The only exception type that Sonograde throws.
class Error : public std::runtime_error
{
public:
    explicit Error(Reason reason) : runtime_error(reason.text()), m_reason(std::move(reason)) {}

    template <typename... Arguments>
    explicit Error(Code code, const Arguments &...arguments) : Error(because(code, arguments...))
    {}

    const Reason &reason() const { return m_reason; }
    Code code() const { return m_reason.code; }

private:
    Reason m_reason;
};

/// The reason behind any exception, a library's included.
Reason reasonOf(const std::exception &exception);

/// Throws InvalidSetting unless `holds`.
void requireSetting(bool holds, std::string_view setting, std::string_view expected);

} // namespace sonograde
