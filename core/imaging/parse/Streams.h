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

/// Whether these bytes open a JPEG, JPEG-LS, JPEG 2000 or JPEG XL stream.
bool startsStream(std::string_view bytes);

} // namespace sonograde
