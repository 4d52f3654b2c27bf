#include "core/training/ImagePack.h"

#include "core/base/Json.h"

#include <fstream>
#include <numeric>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr int packFormat = 1;
constexpr auto pixelsName = "pixels.u8";
constexpr auto indexName = "index.json";

} // namespace

ImagePack::ImagePack(const fs::path &folder) : m_pixels(folder / pixelsName)
{
    Json index = readJson(folder / indexName);
    requireKnownFormat(index, packFormat, folder);
    readInto(m_imageSize, index["image_size"], "image_size");
    readInto(m_samples, index["samples"], "samples");
    std::error_code missing;
    if (fs::file_size(m_pixels, missing) != m_samples.size() * m_imageSize * m_imageSize)
        throw Error(Code::Truncated, m_pixels);
}

Indices ImagePack::all() const
{
    Indices indices(m_samples.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

std::vector<std::uint8_t> ImagePack::read(std::span<const std::size_t> indices) const
{
    const std::streamsize bytes = std::streamsize{m_imageSize} * m_imageSize;
    std::vector<std::uint8_t> pixels(indices.size() * bytes);
    std::ifstream stream(m_pixels, std::ios::binary);
    char *next = reinterpret_cast<char *>(pixels.data());
    for (const std::size_t index : indices) {
        if (!stream.seekg(static_cast<std::streamoff>(index) * bytes).read(next, bytes))
            throw Error(Code::CannotRead, m_pixels, lastSystemError());
        next += bytes;
    }
    return pixels;
}

ImagePackWriter::ImagePackWriter(const fs::path &folder, int imageSize)
    : m_folder(folder), m_imageSize(imageSize), m_pixels(folder / pixelsName)
{}

void ImagePackWriter::finish(const std::vector<Sample> &samples)
{
    m_pixels.commit();
    const Json index{
        {"format_version", packFormat}, {"image_size", m_imageSize}, {"samples", toJson(samples)}};
    writeFile(m_folder / indexName, jsonText(index, -1));
}

} // namespace sonograde
