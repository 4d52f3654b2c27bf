// Whose image it is, and how old they were.
#include "core/imaging/DicomText.h"
#include "core/imaging/parse/DicomFile.h"

#include <QDate>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace sonograde {
namespace {

QDate dateOf(DcmItem &data, const DcmTagKey &tag)
{
    return QDate::fromString(QString::fromStdString(isoDate(textOf(data, tag))), Qt::ISODate);
}

/// The first of the dates that is given, and is not before `earliest`.
QDate firstDate(DcmItem &data, std::initializer_list<DcmTagKey> tags, QDate earliest = {})
{
    for (const DcmTagKey &tag : tags) {
        if (const QDate date = dateOf(data, tag); date.isValid() && date >= earliest)
            return date;
    }
    return {};
}

struct StatedAge
{
    double count = 0;
    double unitDays = 0;

    int days() const { return static_cast<int>(std::ceil(count * unitDays)); }

    /// It is rounded down, and a unit of slack is allowed either way. Scanners that count in years
    /// give 000Y for any infant, but others write it for a blank.
    bool contradicts(int ageDays) const
    {
        if (count == 0 && unitDays == daysPerYear)
            return false;
        return ageDays < (count - 1) * unitDays || ageDays >= (count + 2) * unitDays;
    }
};

/// The standard's 009Y, and what people type: 9, 9y, 09 Y, 1.5 years.
std::optional<StatedAge> statedAge(DcmItem &data)
{
    static const QRegularExpression form(R"(^(\d{1,4}(?:\.\d+)?) *(?:([DWMY])[A-Z./]*)?$)");
    const auto age =
        form.match(QString::fromStdString(textOf(data, DCM_PatientAge)).trimmed().toUpper());
    if (!age.hasMatch())
        return std::nullopt;
    constexpr std::array daysPerUnit{1.0, 7.0, daysPerYear / 12, daysPerYear};
    const QString unit = age.hasCaptured(2) ? age.captured(2) : "Y";
    return StatedAge{age.captured(1).toDouble(),
                     daysPerUnit.at(QStringLiteral("DWMY").indexOf(unit))};
}

/// From the two dates where there are both, since a stated age is rounded.
void readAge(DcmItem &data, Identity &identity)
{
    const std::optional<StatedAge> stated = statedAge(data);
    if (stated)
        identity.ageDays = stated->days();
    // De-identifiers write placeholders: a date in the distant past or the future, or the day of
    // the study. That day may also be a newborn's, so only a stated age overrules it.
    const QDate born = dateOf(data, DCM_PatientBirthDate);
    const QDate scanned = firstDate(data,
                                    {DCM_StudyDate, DCM_SeriesDate, DCM_AcquisitionDate,
                                     DCM_ContentDate, DCM_AcquisitionDateTime},
                                    born);
    constexpr int oldestYears = 120;
    if (born <= QDate(1901, 1, 1) || born.addYears(oldestYears) < scanned
        || (!scanned.isValid() && !identity.date.empty())
        || (born == scanned && stated && stated->contradicts(0)))
        return;
    identity.birthDate = born.toString(Qt::ISODate).toStdString();
    if (!scanned.isValid() || (born == scanned && stated))
        return;
    const int days = static_cast<int>(born.daysTo(scanned));
    (stated && stated->contradicts(days) ? identity.conflictingAgeDays : identity.ageDays) = days;
}

} // namespace

Identity readIdentity(DcmItem &data)
{
    TextReader text(data);
    Identity identity;
    identity.patientName = text(DCM_PatientName);
    identity.patientId = text(DCM_PatientID);
    identity.unknownCharacterSet =
        hasByteCodes(identity.patientName) || hasByteCodes(identity.patientId);
    identity.studyUid = text(DCM_StudyInstanceUID);
    identity.description = text(DCM_StudyDescription);
    identity.date =
        firstDate(data, {DCM_StudyDate, DCM_SeriesDate, DCM_AcquisitionDate, DCM_ContentDate})
            .toString(Qt::ISODate)
            .toStdString();
    const QString sex = QString::fromStdString(text(DCM_PatientSex)).toUpper();
    if (QStringList{"M", "F", "O", "MALE", "FEMALE"}.contains(sex))
        identity.sex = sex.left(1).toStdString();
    readAge(data, identity);
    return identity;
}

} // namespace sonograde
