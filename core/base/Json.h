#pragma once

// Maps structs to JSON and back. A struct lists its members once, for both directions:
//
//     static void fields(auto &self, auto &&field) { field("batch_size", self.batchSize); }
//
// Reading is strict, so that a misspelt setting is an error and never a silent default.

#include "core/base/Error.h"
#include "core/base/Names.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>
#include <utility>

namespace sonograde {

using Json = nlohmann::ordered_json;

Json readJson(const std::filesystem::path &file);
void writeJson(const std::filesystem::path &file, const Json &json);
/// Bytes that are not UTF-8, which a file name may hold, become U+FFFD.
std::string jsonText(const Json &json, int indent = 2);

namespace detail {
struct AnyField
{
    void operator()(const char *, const auto &) const {}
};
template <typename T>
concept Described = requires(T &value) { T::fields(value, AnyField{}); };
template <typename T>
concept Optional = requires(T &value) { value.has_value(); };
template <typename T>
concept List = requires(T &value) { value.emplace_back(); };
} // namespace detail

template <typename T>
Json toJson(const T &value)
{
    if constexpr (detail::Described<T>) {
        Json object = Json::object();
        T::fields(value, [&](const char *key, const auto &field) { object[key] = toJson(field); });
        return object;
    } else if constexpr (detail::Optional<T>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (detail::List<T>) {
        Json array = Json::array();
        for (const auto &item : value)
            array.push_back(toJson(item));
        return array;
    } else if constexpr (std::is_same_v<T, Reason>) {
        return {{"code", value.id()}, {"text", value.text()}};
    } else if constexpr (Named<T>) {
        return nameOf(value);
    } else {
        return value;
    }
}

/// Members that `json` leaves out keep their value. `where` names `json` in messages.
template <typename T>
void readInto(T &value, const Json &json, const std::string &where = {})
{
    if constexpr (detail::Described<T>) {
        requireSetting(json.is_object(), where.empty() ? "file" : where,
                       TEXT("Cause", "an object"));
        const std::string prefix = where.empty() ? where : where + '.';
        std::vector<std::string> known;
        T::fields(value, [&](const char *key, auto &field) {
            known.emplace_back(key);
            if (json.contains(key))
                readInto(field, json.at(key), prefix + key);
        });
        for (const auto &item : json.items()) {
            if (std::ranges::find(known, item.key()) == known.end())
                throw Error(Code::UnknownSetting, prefix + item.key(), joined(known));
        }
    } else if constexpr (detail::Optional<T>) {
        typename T::value_type present{};
        if (!json.is_null())
            readInto(present, json, where);
        value = json.is_null() ? T() : T(std::move(present));
    } else if constexpr (detail::List<T>) {
        requireSetting(json.is_array(), where, TEXT("Cause", "a list"));
        value.clear();
        for (const Json &item : json)
            readInto(value.emplace_back(), item, where);
    } else if constexpr (Named<T>) {
        const auto found = json.is_string() ? named<T>(json.get<std::string>()) : std::nullopt;
        if (!found)
            throw Error(Code::InvalidSetting, where, "one of " + joined(namesOf(value)));
        value = *found;
    } else {
        if constexpr (std::is_same_v<T, bool>) {
            requireSetting(json.is_boolean(), where, TEXT("Cause", "true or false"));
        } else if constexpr (std::is_integral_v<T>) {
            const double number = json.is_number() ? json.get<double>() : 0.5;
            requireSetting(number == std::trunc(number) && number >= std::numeric_limits<T>::min()
                               && number <= std::numeric_limits<T>::max(),
                           where, TEXT("Cause", "a whole number"));
        } else if constexpr (std::is_floating_point_v<T>) {
            requireSetting(json.is_number(), where, TEXT("Cause", "a number"));
        } else {
            requireSetting(json.is_string(), where, "text");
        }
        value = json.get<T>();
    }
}

template <typename T>
T fromJson(const Json &json, const std::string &where = {})
{
    T value{};
    readInto(value, json, where);
    return value;
}

/// Refuses a stored object whose `format_version` is later than `known`.
void requireKnownFormat(const Json &json, int known, const std::filesystem::path &file);

} // namespace sonograde
