#include "core/base/Error.h"

#include "core/base/StoredReason.h"

#include <array>

namespace sonograde {
namespace {

struct Entry
{
    std::string_view id;
    const char *sentence;
};

constexpr std::array catalogue{
#define REASON(name, code, text) Entry{code, text},
#include "core/base/Catalogue.h"
#undef REASON
};

} // namespace

std::string_view Reason::id() const
{
    return catalogue.at(static_cast<std::size_t>(code)).id;
}

const char *Reason::pattern() const
{
    return catalogue.at(static_cast<std::size_t>(code)).sentence;
}

std::string Reason::text() const
{
    return Phrase(*this).text();
}

std::string Phrase::text() const
{
    const std::string_view sentence = pattern;
    std::string result;
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        const bool marked = sentence[i] == '%' && i + 1 < sentence.size();
        const auto argument = marked ? static_cast<std::size_t>(sentence[i + 1] - '1') : SIZE_MAX;
        if (argument < arguments.size()) {
            result += arguments[argument];
            ++i;
        } else {
            result += sentence[i];
        }
    }
    return result;
}

Json storedReason(const Reason &reason)
{
    return {{"code", reason.id()}, {"arguments", reason.arguments}, {"text", reason.text()}};
}

Reason reasonFrom(const Json &stored)
{
    const auto *found = std::ranges::find(catalogue, stored.value("code", ""), &Entry::id);
    if (found == catalogue.end())
        return because(Code::Unexpected, stored.value("text", ""));
    return {static_cast<Code>(found - catalogue.begin()),
            stored.value("arguments", std::vector<std::string>())};
}

Reason reasonOf(const std::exception &exception)
{
    if (const auto *error = dynamic_cast<const Error *>(&exception))
        return error->reason();
    // LibTorch appends a stack trace to its first line.
    const std::string_view message = exception.what();
    return because(Code::Unexpected, message.substr(0, message.find('\n')));
}

void requireSetting(bool holds, std::string_view setting, std::string_view expected)
{
    if (!holds)
        throw Error(Code::InvalidSetting, setting, expected);
}

} // namespace sonograde
