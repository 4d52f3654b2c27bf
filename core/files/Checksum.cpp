#include "core/files/Checksum.h"

#include "core/base/Error.h"

#include <QCryptographicHash>
#include <QFile>

namespace sonograde {

std::string checksum(std::string_view bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string fileChecksum(const std::filesystem::path &file)
{
    QFile input(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!input.open(QIODevice::ReadOnly) || !hash.addData(&input))
        throw Error(Code::CannotRead, file, input.errorString().toStdString());
    return hash.result().toHex().toStdString();
}

void requireChecksum(const std::filesystem::path &file, std::string_view expected)
{
    if (fileChecksum(file) != expected)
        throw Error(Code::ChecksumMismatch, file);
}

} // namespace sonograde
