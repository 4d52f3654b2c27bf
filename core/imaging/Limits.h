#pragma once

#include <chrono>
#include <cstdint>

/// What a file may ask of the decoder. Each is well above what scanners and phones write.
namespace sonograde::limits {

constexpr std::int64_t megapixels = 64;
constexpr std::int64_t pixels = megapixels * 1'000'000;
constexpr int frames = 20'000;
constexpr int sequenceDepth = 32;
constexpr int elements = 300'000;
/// Of one compressed frame or picture, and of a DICOM file's data that cannot be left on disk.
constexpr std::int64_t bufferMegabytes = 256;
constexpr std::int64_t bufferBytes = bufferMegabytes << 20;
constexpr std::int64_t decoderMegabytes = 2048;
constexpr std::chrono::seconds decoderTime{120};

constexpr std::int64_t archiveFiles = 200'000;
constexpr std::uint64_t archiveGigabytes = 100;
constexpr std::uint64_t memberGigabytes = 4;
/// Applies to members larger than a buffer. Ultrasound packs about 3 to 1, and air 50 to 1.
constexpr std::uint64_t packingRatio = 200;

} // namespace sonograde::limits
