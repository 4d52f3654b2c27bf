#include "core/base/File.h"

#include "core/base/Error.h"

#include <fcntl.h>
#include <unistd.h>

#include <format>
#include <fstream>
#include <random>

namespace fs = std::filesystem;

namespace sonograde {

constexpr auto partialPrefix = ".sonograde-partial-";

AtomicFile::AtomicFile(fs::path file) : m_file(std::move(file))
{
    const fs::path folder = fs::absolute(m_file).parent_path();
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw Error(Code::CannotWrite, m_file, error.message());
    // A process number would not do: the machines of a cluster write to one folder.
    std::random_device random;
    m_temporary = folder / std::format("{}{:x}{:08x}", partialPrefix, random(), random());
    m_stream = std::fopen(m_temporary.c_str(), "wbe");
    check(m_stream != nullptr);
}

AtomicFile::~AtomicFile()
{
    std::fclose(m_stream);
    std::error_code alreadyRenamed;
    fs::remove(m_temporary, alreadyRenamed);
}

void AtomicFile::write(std::string_view bytes)
{
    if (!bytes.empty()) // An empty view may hold a null pointer, which fwrite must not be given.
        check(std::fwrite(bytes.data(), 1, bytes.size(), m_stream) == bytes.size());
}

void AtomicFile::commit()
{
    check(std::fflush(m_stream) == 0 && fsync(fileno(m_stream)) == 0);
    check(std::rename(m_temporary.c_str(), m_file.c_str()) == 0);
    // The new name is durable only once its folder is synced too.
    if (const int folder = open(m_temporary.parent_path().c_str(), O_DIRECTORY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void AtomicFile::check(bool succeeded) const
{
    if (!succeeded && (errno == ENOSPC || errno == EDQUOT))
        throw Error(Code::DiskFull, m_file);
    if (!succeeded)
        throw Error(Code::CannotWrite, m_file, lastSystemError());
}

void removeAbandonedWrites(const fs::path &folder)
{
    for (const auto &entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (entry.path().filename().string().starts_with(partialPrefix))
            fs::remove(entry.path());
    }
}

void writeFile(const fs::path &file, std::string_view bytes)
{
    AtomicFile output(file);
    output.write(bytes);
    output.commit();
}

std::string readFile(const fs::path &file)
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory)
        throw Error(Code::NotFound, file);
    if (error)
        throw Error(Code::CannotRead, file, error.message());
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw Error(Code::CannotRead, file, lastSystemError());
    return bytes;
}

std::string lastSystemError()
{
    return std::generic_category().message(errno);
}

} // namespace sonograde
