#include "core/library/Copies.h"

#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/files/Checksum.h"

#include <QCryptographicHash>
#include <zip.h>

#include <fstream>

namespace fs = std::filesystem;

namespace sonograde {

fs::path copyPath(const fs::path &files, const std::string &name)
{
    return files / name.substr(0, 2) / name;
}

bool isSound(const fs::path &copy)
{
    try {
        return fileChecksum(copy) == copy.stem();
    } catch (const Error &) {
        return false;
    }
}

std::string endingOf(Format format)
{
    return format == Format::Dicom ? ".dcm" : '.' + std::string(nameOf(format));
}

std::string Copier::keep(const Image &image, const fs::path &files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    read(image.location, [&](std::string_view bytes) { hash.addData(bytes); });
    std::string name = hash.result().toHex().toStdString() + endingOf(image.format);
    if (!isSound(copyPath(files, name)))
        copy(image.location, copyPath(files, name));
    return name;
}

void Copier::copy(const Location &from, const fs::path &to)
{
    AtomicFile output(to);
    read(from, [&](std::string_view bytes) { output.write(bytes); });
    output.commit();
}

void Copier::read(const Location &location, const std::function<void(std::string_view)> &use)
{
    const auto passOn = [&](std::string_view bytes) {
        m_progress.report(Stage::Copying, 0, 1);
        use(bytes);
    };
    if (location.archive.empty()) {
        std::ifstream input(location.name, std::ios::binary);
        while (input.read(m_buffer.data(), std::ssize(m_buffer)) || input.gcount() > 0)
            passOn({m_buffer.data(), static_cast<std::size_t>(input.gcount())});
        if (!input.eof())
            throw Error(Code::CannotRead, location.name, lastSystemError());
    } else {
        readMember(location, passOn);
    }
    if (!location.stamp.empty() && stampOf(location) != location.stamp)
        throw Error(Code::FileChanged, location.name);
}

void Copier::readMember(const Location &location, const std::function<void(std::string_view)> &use)
{
    // Another archive at the same path has not been held to the limits.
    if (stampOf(location) != location.stamp)
        throw Error(Code::FileChanged, location.name);
    if (const std::string key = location.archive + '\n' + location.stamp;
        std::exchange(m_archiveKey, key) != key)
        m_archive.reset(zip_open(location.archive.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> member(
        m_archive ? zip_fopen_index(m_archive.get(), location.member, 0) : nullptr, zip_fclose);
    if (!member)
        throw Error(Code::CannotRead, location.name, lastSystemError());
    while (const zip_int64_t size = zip_fread(member.get(), m_buffer.data(), m_buffer.size())) {
        if (size < 0)
            throw Error(Code::Damaged, location.name, zip_file_strerror(member.get()));
        use({m_buffer.data(), static_cast<std::size_t>(size)});
    }
}

} // namespace sonograde
