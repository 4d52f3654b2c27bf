#include "core/library/Marks.h"

#include "core/base/Json.h"

namespace sonograde {
namespace {

template <typename T>
concept Keyed = requires { typename T::mapped_type; };

MarkRows everyRow(const Marks &marks)
{
    MarkRows rows;
    Marks::fields(marks, [&]<typename T>(const char *kind, const T &field) {
        if constexpr (Keyed<T>) {
            for (const auto &[key, value] : field)
                rows[{kind, jsonText(toJson(key), -1)}] = jsonText(toJson(value), -1);
        } else {
            rows[{kind, ""}] = jsonText(toJson(field), -1);
        }
    });
    return rows;
}

int &imageOf(int &image)
{
    return image;
}

int &imageOf(Place &place)
{
    return place.image;
}

} // namespace

Marks Marks::ofImage(int image) const
{
    Marks own = *this;
    fields(own, [&]<typename T>(const char *, T &field) {
        T kept{};
        if constexpr (Keyed<T>) {
            for (const auto &[key, value] : field) {
                if (auto moved = key; std::exchange(imageOf(moved), 0) == image)
                    kept.emplace(moved, value);
            }
        }
        field = kept;
    });
    own.task = task;
    return own;
}

MarkRows rowsOf(const Marks &marks)
{
    MarkRows rows = everyRow(marks);
    for (const auto &[key, start] : everyRow({})) {
        if (rows.at(key) == start)
            rows.erase(key);
    }
    return rows;
}

Marks marksFrom(const MarkRows &rows)
{
    Marks marks;
    Marks::fields(marks, [&]<typename T>(const char *kind, T &field) {
        for (auto row = rows.lower_bound({kind, ""}); row != rows.end() && row->first.first == kind;
             ++row) {
            if constexpr (Keyed<T>) {
                readInto(field[fromJson<typename T::key_type>(Json::parse(row->first.second))],
                         Json::parse(row->second), kind);
            } else {
                readInto(field, Json::parse(row->second), kind);
            }
        }
    });
    return marks;
}

Marks withChange(const Marks &marks, const Marks &before, const Marks &after)
{
    MarkRows rows = rowsOf(marks);
    const MarkRows old = rowsOf(before);
    const MarkRows changed = rowsOf(after);
    for (const auto &[key, value] : old) {
        if (!changed.contains(key))
            rows.erase(key);
    }
    for (const auto &[key, value] : changed) {
        if (!old.contains(key) || old.at(key) != value)
            rows[key] = value;
    }
    return marksFrom(rows);
}

} // namespace sonograde
