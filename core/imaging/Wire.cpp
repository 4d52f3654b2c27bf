#include "core/imaging/Wire.h"

#include "core/base/File.h"
#include "core/imaging/Limits.h"

namespace sonograde {

using Lengths = std::array<std::uint64_t, 2>;

std::string encodeMessage(const Message &message)
{
    const std::vector<std::uint8_t> header = Json::to_cbor(message.header);
    std::string bytes(bytesOf(Lengths{header.size(), message.pixels.size()}));
    return bytes.append(bytesOf(header)).append(message.pixels);
}

std::optional<Message> readMessage(const ByteSource &source)
{
    Lengths lengths{};
    if (!source(reinterpret_cast<char *>(lengths.data()), sizeof lengths)
        || std::cmp_greater(std::ranges::max(lengths), limits::bufferBytes))
        return std::nullopt;
    std::string header(lengths[0], '\0');
    std::string pixels(lengths[1], '\0');
    if (!source(header.data(), header.size()) || !source(pixels.data(), pixels.size()))
        return std::nullopt;
    return Message{Json::from_cbor(header), std::move(pixels)};
}

Json encodeReason(const Reason &reason)
{
    return {{"code", static_cast<int>(reason.code)}, {"arguments", reason.arguments}};
}

Reason decodeReason(const Json &json)
{
    return {static_cast<Code>(json.at("code").get<int>()),
            json.at("arguments").get<std::vector<std::string>>()};
}

} // namespace sonograde
