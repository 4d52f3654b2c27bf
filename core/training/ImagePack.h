#pragma once

#include "core/base/File.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sonograde {

/// What training knows about an image. Both are plain numbers, so a pack names nobody.
struct Sample
{
    int patient = 0;
    int label = 0;

    static void fields(auto &self, auto &&field)
    {
        field("patient", self.patient);
        field("label", self.label);
    }
};

/// Positions in a pack.
using Indices = std::vector<std::size_t>;

/// A folder of square 8-bit network inputs (`pixels.u8`) and their samples (`index.json`). Pixels
/// are read as they are needed, so a pack may be larger than memory.
class ImagePack
{
public:
    explicit ImagePack(const std::filesystem::path &folder);

    int imageSize() const { return m_imageSize; }
    const std::vector<Sample> &samples() const { return m_samples; }
    Indices all() const;
    std::vector<std::uint8_t> read(std::span<const std::size_t> indices) const;

private:
    std::filesystem::path m_pixels;
    int m_imageSize = 0;
    std::vector<Sample> m_samples;
};

class ImagePackWriter
{
public:
    ImagePackWriter(const std::filesystem::path &folder, int imageSize);

    void add(std::span<const std::uint8_t> pixels) { m_pixels.write(bytesOf(pixels)); }
    /// One sample for each image added, in order.
    void finish(const std::vector<Sample> &samples);

private:
    std::filesystem::path m_folder;
    int m_imageSize;
    AtomicFile m_pixels;
};

} // namespace sonograde
