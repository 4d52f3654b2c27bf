#include "core/exchange/Pseudonyms.h"

#include "core/base/File.h"
#include "core/exchange/Tags.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"

#include <QLockFile>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QtEndian>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr qsizetype keyBytes = 32;

/// False if another process was first.
bool makeKey(const fs::path &file)
{
    std::error_code ignored;
    fs::create_directories(fs::absolute(file).parent_path(), ignored);
    const QString name = QString::fromStdString(file);
    QLockFile lock(name + ".lock");
    if (lock.lock() && fs::exists(file))
        return false;

    std::array<quint32, keyBytes / sizeof(quint32)> key{};
    QRandomGenerator::system()->generate(key.begin(), key.end());
    QSaveFile output(name);
    if (!output.open(QIODevice::WriteOnly)
        || !output.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner)
        || output.write(QByteArrayView(bytesOf(key)).toByteArray().toHex() + '\n') < 0
        || !output.commit())
        throw Error(Code::CannotWrite, file, output.errorString().toStdString());
    return true;
}

std::string comparable(const std::string &text)
{
    return QString::fromStdString(text)
        .normalized(QString::NormalizationForm_KC)
        .simplified()
        .toCaseFolded()
        .toStdString();
}

} // namespace

fs::path defaultKeyFile()
{
    return privateFolder("deidentification") / "key";
}

Pseudonyms::Pseudonyms(const fs::path &keyFile) : m_lookups(keyFile.string() + "-lookup")
{
    if (std::error_code error; !fs::exists(keyFile, error)) {
        if (!entriesOf(m_lookups).empty())
            throw Error(Code::BadKey, keyFile);
        m_new = makeKey(keyFile);
    }
    // An editor may have added a byte-order mark or a line end.
    const QByteArray text =
        QString::fromStdString(readFile(keyFile)).remove(QChar::ByteOrderMark).trimmed().toUtf8();
    const QByteArray key = QByteArray::fromHex(text);
    if (key.size() != keyBytes || key.toHex() != text.toLower())
        throw Error(Code::BadKey, keyFile);
    m_key = key.toStdString();
}

std::string Pseudonyms::hash(std::string_view kind, std::string_view original) const
{
    return QMessageAuthenticationCode::hash(std::string(kind).append(":").append(original), m_key,
                                            QCryptographicHash::Sha256)
        .toStdString();
}

std::string Pseudonyms::name(std::string_view kind, std::string_view original, int length) const
{
    constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; // Crockford's base 32.
    std::string name = hash(kind, original).substr(0, length);
    for (char &letter : name)
        letter = letters[static_cast<unsigned char>(letter) % letters.size()];
    return name;
}

std::string Pseudonyms::uid(std::string_view kind, std::string_view original) const
{
    return uidFrom(hash(std::string(kind) + " uid", original));
}

int Pseudonyms::shiftDays(std::string_view patient) const
{
    constexpr int least = 366;
    constexpr int most = 3652;
    const auto number = qFromBigEndian<quint32>(hash("shift", patient).data());
    return least + static_cast<int>(number % (most - least + 1));
}

std::string patientOf(const Study &study)
{
    const std::string id = byteCodesAsLatin1(study.identity.patientId);
    const std::string scripts = byteCodesAsLatin1(study.identity.patientName);
    // Systems that cannot show the other scripts of a name drop them.
    const std::string firstScript = readableName(scripts.substr(0, scripts.find('=')));
    const std::string name = firstScript.empty() ? readableName(scripts) : firstScript;
    if (!id.empty() || !name.empty())
        return comparable(id) + '\n' + comparable(name);
    return studyOf(study);
}

std::string studyOf(const Study &study)
{
    if (!study.identity.studyUid.empty() || study.images.empty())
        return study.identity.studyUid;
    // Not by its path: tomorrow's USB stick has the same one, and another patient.
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(study.id, error), error);
    return folder.filename().string() + '\n' + study.images.front().fingerprint;
}

} // namespace sonograde
