#include "core/exchange/Equipment.h"

#include "core/base/Names.h"
#include "core/imaging/DicomText.h"

#include <QRegularExpression>

namespace sonograde {
namespace {

/// Its runs of letters and its runs of digits, without case or accents.
QStringList wordsOf(const QString &text)
{
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\p{N}+)");
    QStringList words;
    for (const auto &match : word.globalMatch(text.normalized(QString::NormalizationForm_KD)
                                                  .remove(accent)
                                                  .normalized(QString::NormalizationForm_C)))
        words += match.captured().toCaseFolded();
    return words;
}

/// Whether `text` has one of the identifier's words, or `run` of its characters in a row. Shorter
/// pieces are shared by chance, as "Medina" and "Medical" share four.
bool holdsPartOf(const QStringList &text, const QStringList &identifier, int run)
{
    constexpr int shortestWord = 3;
    constexpr int shortestRunOfLetters = 5;
    const QString all = text.join("");
    for (const QString &word : identifier) {
        // Two ideographs are a whole name, and are not set off by spaces.
        const bool dense = word.front().category() == QChar::Letter_Other;
        if (dense ? word.size() > 1 && all.contains(word)
                  : word.size() >= shortestWord && text.contains(word))
            return true;
    }
    const QString whole = identifier.join("");
    for (qsizetype start = 0; start < whole.size(); ++start) {
        const int length = whole[start].isDigit()                           ? run
                           : whole[start].category() == QChar::Letter_Other ? 2
                                                                            : shortestRunOfLetters;
        if (start + length <= whole.size() && all.contains(whole.mid(start, length)))
            return true;
    }
    return false;
}

} // namespace

std::string equipmentText(const Header &header, const DcmTagKey &tag)
{
    constexpr int longestText = 64;
    // As letters, byte codes do not break a word in two.
    const auto lettersOf = [&](const DcmTagKey &field) {
        return QString::fromStdString(byteCodesAsLatin1(valueOf(header, field)));
    };
    const QString text = lettersOf(tag).section('\\', 0, 0).trimmed();
    for (const DcmTagKey &identifier :
         {DCM_PatientName, DCM_PatientID, DCM_OtherPatientNames, DCM_RETIRED_OtherPatientIDs,
          DCM_PatientBirthDate, DCM_AccessionNumber, DCM_DeviceSerialNumber,
          DCM_ReferringPhysicianName, DCM_PerformingPhysicianName, DCM_OperatorsName}) {
        // The last four digits of an ID are often used alone. Those of a date are in many a model.
        const int digits = identifier == DCM_PatientID ? 4 : 5;
        if (holdsPartOf(wordsOf(text), wordsOf(lettersOf(identifier)), digits))
            return {};
    }
    return text.left(longestText).toStdString();
}

std::string cleanScanner(const Header &header)
{
    return QString::fromStdString(equipmentText(header, DCM_Manufacturer) + ' '
                                  + equipmentText(header, DCM_ManufacturerModelName))
        .simplified()
        .toStdString();
}

} // namespace sonograde
