#pragma once

// What compressed streams say about themselves. Where a stream and its DICOM header disagree on
// the colour model, the stream is right: believing the header is what turns images green.

#include <cstdint>
#include <optional>
#include <string_view>

namespace sonograde {

enum class ColourModel : std::uint8_t { Rgb, YbrFull, YbrPartial };

struct JpegShape
{
    int bits = 0;
    int height = 0;
    int width = 0;
    int components = 0;
};

/// Empty if the stream has no frame header.
std::optional<JpegShape> jpegShape(std::string_view stream);

/// Without any JP2 boxes round it.
std::string_view jpeg2000Codestream(std::string_view stream);

/// Empty where a JPEG stream's markers leave it open.
std::optional<ColourModel> jpegColourModel(std::string_view stream);

/// Whether a JPEG 2000 stream has a component transform, which its decoder undoes.
bool jpeg2000TransformsColour(std::string_view stream);

/// How each frame opens, given the first eight bytes of a JPEG, JPEG-LS, JPEG 2000, JPEG XL or RLE
/// stream. Empty for anything else.
std::string_view streamSignature(std::string_view start);

/// The body of a chunk that comes before a PNG's pixels.
std::optional<std::string_view> pngChunk(std::string_view file, std::string_view type);

/// A pixel's width over its height, where the file states one; otherwise 1. Dots per inch are not
/// taken for it, since they are a setting for printers and outlive a resize.
double pngPixelAspect(std::string_view file);
double jpegPixelAspect(std::string_view file);

} // namespace sonograde
