#pragma once

// DICOM's text values, as files really hold them.

#include <string>
#include <string_view>

namespace sonograde {

/// YYYY-MM-DD, from a year, month and day with dashes, dots, slashes or nothing between them. A
/// time may follow. Empty for anything else.
std::string isoDate(std::string_view text);

/// For text in an unknown character set. Each byte beyond ASCII, and the escape byte, is shown as
/// its hexadecimal code in angle quotes: M‹FC›ller.
std::string withByteCodes(std::string_view bytes);
bool hasByteCodes(std::string_view text);
/// Each byte code becomes the Latin-1 letter of that number. Pseudonyms and the UIDs of results are
/// hashes of this form, so it must never change.
std::string byteCodesAsLatin1(std::string_view text);

} // namespace sonograde
