#include "core/nn/Safetensors.h"

#include "core/base/File.h"
#include "core/base/Json.h"

#include <bit>
#include <cstring>

namespace sonograde {
namespace {

static_assert(std::endian::native == std::endian::little);

// The file starts with the length of its JSON header, which is padded to keep the data aligned.
using HeaderLength = std::array<std::uint64_t, 1>;

std::optional<Array> arrayFrom(const Json &entry, std::string_view data)
{
    constexpr std::array<std::uint64_t, 5> elementBytes{2, 2, 4, 8, 8};
    const auto type = named<ElementType>(entry.at("dtype").get<std::string>());
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
    if (!type || begin > end || end > data.size())
        return std::nullopt;

    auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
    std::uint64_t size = elementBytes.at(static_cast<std::size_t>(*type));
    for (const std::int64_t extent : shape) {
        if (extent < 0 || __builtin_mul_overflow(size, extent, &size))
            return std::nullopt;
    }
    if (size != end - begin)
        return std::nullopt;
    return Array{*type, std::move(shape), std::string(data.substr(begin, size))};
}

} // namespace

Array Array::of(std::span<const float> values)
{
    return {ElementType::Float, {std::ssize(values)}, std::string(bytesOf(values))};
}

std::vector<float> Array::floats() const
{
    std::vector<float> values(type == ElementType::Float ? bytes.size() / sizeof(float) : 0);
    std::copy_n(bytes.data(), values.size() * sizeof(float),
                reinterpret_cast<char *>(values.data()));
    return values;
}

Arrays readSafetensors(const std::filesystem::path &file)
{
    const std::string contents = readFile(file);
    HeaderLength length{};
    if (contents.size() >= sizeof length)
        std::memcpy(length.data(), contents.data(), sizeof length);
    if (length[0] == 0 || length[0] > contents.size() - sizeof length)
        throw Error(Code::BadWeights, file);

    const std::string_view body = std::string_view(contents).substr(sizeof length);
    try {
        const Json header = Json::parse(body.substr(0, length[0]));
        Arrays arrays;
        for (const auto &entry : header.items()) {
            if (entry.key() == "__metadata__")
                continue;
            auto array = arrayFrom(entry.value(), body.substr(length[0]));
            if (!array)
                throw Error(Code::BadWeights, file);
            arrays[entry.key()] = std::move(*array);
        }
        return arrays;
    } catch (const Json::exception &) {
        throw Error(Code::BadWeights, file);
    }
}

void writeSafetensors(const std::filesystem::path &file, const Arrays &arrays)
{
    Json entries = Json::object();
    std::size_t offset = 0;
    for (const auto &[name, array] : arrays) {
        entries[name] = {{"dtype", nameOf(array.type)},
                         {"shape", array.shape},
                         {"data_offsets", {offset, offset + array.bytes.size()}}};
        offset += array.bytes.size();
    }
    std::string header = entries.dump();
    header.append(-header.size() % sizeof(HeaderLength), ' ');

    AtomicFile output(file);
    output.write(bytesOf(HeaderLength{header.size()}));
    output.write(header);
    for (const auto &[name, array] : arrays)
        output.write(array.bytes);
    output.commit();
}

} // namespace sonograde
