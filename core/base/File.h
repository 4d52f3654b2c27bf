#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace sonograde {

/// A file that appears whole or not at all: it is written under a temporary name, synced, then
/// renamed. Missing folders are created. Without commit(), nothing changes.
class AtomicFile
{
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();
    AtomicFile(const AtomicFile &) = delete;
    AtomicFile &operator=(const AtomicFile &) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void check(bool succeeded) const;

    std::filesystem::path m_file;
    std::filesystem::path m_temporary;
    std::FILE *m_stream = nullptr;
};

/// Deletes what AtomicFiles under `folder` left when their process was killed. None may be in use.
void removeAbandonedWrites(const std::filesystem::path &folder);

void writeFile(const std::filesystem::path &file, std::string_view bytes);
std::string readFile(const std::filesystem::path &file);

/// The bytes of a contiguous range of plain values.
template <typename Range>
std::string_view bytesOf(const Range &values)
{
    return {reinterpret_cast<const char *>(values.data()), values.size() * sizeof(*values.data())};
}

/// What the last failed system call reported, in words.
std::string lastSystemError();

} // namespace sonograde
