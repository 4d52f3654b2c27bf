#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace sonograde {

enum class ElementType : std::uint8_t { Half, BFloat, Float, Double, Long };

constexpr auto namesOf(ElementType)
{
    return std::to_array<std::string_view>({"F16", "BF16", "F32", "F64", "I64"});
}

/// A dense, row-major, little-endian array.
struct Array
{
    ElementType type = ElementType::Float;
    std::vector<std::int64_t> shape;
    std::string bytes;

    /// A one-dimensional array of floats.
    static Array of(std::span<const float> values);
    /// Empty unless the type is Float.
    std::vector<float> floats() const;
};

using Arrays = std::map<std::string, Array>;

/// Throws BadWeights unless every array's size agrees with its shape and lies inside the file.
Arrays readSafetensors(const std::filesystem::path &file);
void writeSafetensors(const std::filesystem::path &file, const Arrays &arrays);

} // namespace sonograde
