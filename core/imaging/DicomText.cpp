#include "core/imaging/DicomText.h"

#include <QDate>
#include <QRegularExpression>

#include <format>

namespace sonograde {
namespace {

const QRegularExpression &byteCode()
{
    static const QRegularExpression code("‹([0-9A-F]{2})›");
    return code;
}

} // namespace

std::string isoDate(std::string_view text)
{
    static const QRegularExpression form(
        R"(^(\d{4})(?|(\d\d)(\d\d)|[-./](\d\d?)[-./](\d\d?)(?!\d)))");
    const auto date = form.match(QString::fromUtf8(text).trimmed());
    return QDate(date.captured(1).toInt(), date.captured(2).toInt(), date.captured(3).toInt())
        .toString(Qt::ISODate)
        .toStdString();
}

std::string withByteCodes(std::string_view bytes)
{
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        text += byte >= 0x80 || byte == 0x1B ? std::format("‹{:02X}›", byte) : std::string{letter};
    }
    return text;
}

bool hasByteCodes(std::string_view text)
{
    return QString::fromUtf8(text).contains(byteCode());
}

std::string byteCodesAsLatin1(std::string_view text)
{
    QString result = QString::fromUtf8(text);
    for (QRegularExpressionMatch code; result.contains(byteCode(), &code);)
        result.replace(code.captured(), QChar(code.captured(1).toInt(nullptr, 16)));
    return result.toStdString();
}

} // namespace sonograde
