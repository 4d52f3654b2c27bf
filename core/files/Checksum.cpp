#include "core/files/Checksum.h"

#include "core/base/Error.h"

#include <QFile>

#include <openssl/evp.h>

#include <memory>

namespace sonograde {
namespace {

/// OpenSSL's, which uses the processor's SHA instructions. Every launch checks a model's weights.
class Sha256
{
public:
    Sha256() { EVP_DigestInit(m_state.get(), EVP_sha256()); }

    void add(QByteArrayView bytes) { EVP_DigestUpdate(m_state.get(), bytes.data(), bytes.size()); }
    std::string hexadecimal()
    {
        QByteArray digest(32, 0);
        if (!EVP_DigestFinal(m_state.get(), reinterpret_cast<unsigned char *>(digest.data()),
                             nullptr))
            throw std::runtime_error("OpenSSL has no SHA-256");
        return digest.toHex().toStdString();
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> m_state{EVP_MD_CTX_new(),
                                                                    EVP_MD_CTX_free};
};

} // namespace

std::string checksum(std::string_view bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return hash.hexadecimal();
}

std::string fileChecksum(const std::filesystem::path &file)
{
    QFile input(file);
    Sha256 hash;
    if (input.open(QIODevice::ReadOnly)) {
        for (QByteArray piece; !(piece = input.read(1 << 16)).isEmpty();)
            hash.add(piece);
    }
    if (input.error() != QFile::NoError)
        throw Error(Code::CannotRead, file, input.errorString().toStdString());
    return hash.hexadecimal();
}

void requireChecksum(const std::filesystem::path &file, std::string_view expected)
{
    if (fileChecksum(file) != expected)
        throw Error(Code::ChecksumMismatch, file);
}

} // namespace sonograde
