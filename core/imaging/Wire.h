#pragma once

// What the Decoder and its helper say to each other: two lengths, a CBOR object (which, unlike
// JSON, carries any file name), and a frame's pixels or a piece of a file.

#include "core/base/Json.h"

#include <functional>

namespace sonograde {

struct Message
{
    Json header;
    std::string pixels;
};

/// Fills the whole buffer, or returns false.
using ByteSource = std::function<bool(char *buffer, std::size_t size)>;

std::string encodeMessage(const Message &message);
std::optional<Message> readMessage(const ByteSource &source);

Json encodeReason(const Reason &reason);
Reason decodeReason(const Json &json);

} // namespace sonograde
