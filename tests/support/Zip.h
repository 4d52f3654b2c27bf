#pragma once

#include <zip.h>

#include <filesystem>
#include <map>
#include <string>

namespace sonograde::test {

inline std::filesystem::path writeZip(const std::filesystem::path &file,
                                      const std::map<std::string, std::string> &members,
                                      const char *password = nullptr)
{
    zip_t *archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto &[name, bytes] : members) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        if (password)
            zip_file_set_encryption(archive, index, ZIP_EM_TRAD_PKWARE, password);
    }
    zip_close(archive);
    return file;
}

} // namespace sonograde::test
