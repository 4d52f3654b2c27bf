#include "core/base/Json.h"

#include "core/base/File.h"

namespace sonograde {

Json readJson(const std::filesystem::path &file)
{
    try {
        return Json::parse(readFile(file));
    } catch (const Json::exception &error) {
        const std::string_view message = error.what(); // "[json.exception.…] cause"
        throw Error(Code::InvalidJson, file, message.substr(message.find(' ') + 1));
    }
}

void writeJson(const std::filesystem::path &file, const Json &json)
{
    writeFile(file, jsonText(json) + '\n');
}

std::string jsonText(const Json &json, int indent)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void requireKnownFormat(const Json &json, int known, const std::filesystem::path &file)
{
    requireSetting(json.contains("format_version"), "format_version", "given in " + file.string());
    if (fromJson<int>(json.at("format_version"), "format_version") > known)
        throw Error(Code::NewerFormat, file);
}

} // namespace sonograde
