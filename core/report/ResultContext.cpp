#include "core/report/ResultContext.h"

#include "core/base/Names.h"
#include "core/base/Version.h"
#include "core/imaging/Writing.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>
#include <dcmtk/dcmdata/dcsequen.h>
#include <dcmtk/dcmdata/dcvrui.h>

#include <format>

namespace sonograde {
namespace {

std::string hashedUid(const std::string &seed, std::string_view what)
{
    return uidFrom(
        QCryptographicHash::hash(seed + '\n' + std::string(what), QCryptographicHash::Sha256)
            .toStdString());
}

void copyPatientAndStudy(DcmItem &data, const Header &header)
{
    // An archive matches on these, so they go back exactly as they came.
    for (const DcmTagKey &tag :
         {DCM_PatientName, DCM_PatientID, DCM_StudyInstanceUID, DCM_AccessionNumber})
        put(data, tag, valueOf(header, tag));

    const auto copyIfValid = [&](const DcmTagKey &tag) {
        QString value = QString::fromStdString(valueOf(header, tag));
        // Older files write 1997.04.24 and 14:05:00.
        if (const DcmEVR kind = DcmTag(tag).getEVR(); kind == EVR_DA)
            value = QString::fromStdString(isoDate(value.toStdString())).remove('-');
        else if (kind == EVR_TM)
            value.remove(':');
        put(data, tag, value.toStdString());
        if (DcmElement *element = nullptr;
            data.findAndGetElement(tag, element).bad() || element->checkValue("1").bad())
            data.insertEmptyElement(tag);
    };
    for (const DcmTagKey &tag : {DCM_PatientBirthDate, DCM_StudyDate, DCM_StudyTime, DCM_StudyID,
                                 DCM_ReferringPhysicianName})
        copyIfValid(tag);
    for (const DcmTagKey &tag : {DCM_IssuerOfPatientID, DCM_StudyDescription, DCM_PatientAge}) {
        if (!valueOf(header, tag).empty())
            copyIfValid(tag);
    }
    put(data, DCM_PatientSex, sexOf(header));
}

/// Text in an unknown character set cannot be converted to UTF-8. So it goes back in its own bytes,
/// under whatever the source declared, and the archive reads both alike.
void restoreUnknownText(DcmItem &data, const Header &header)
{
    std::map<DcmTagKey, std::string> unknown;
    for (const DcmTagKey &tag :
         {DCM_PatientName, DCM_PatientID, DCM_IssuerOfPatientID, DCM_AccessionNumber, DCM_StudyID,
          DCM_ReferringPhysicianName, DCM_StudyDescription}) {
        const std::string text = valueOf(header, tag);
        const std::string bytes =
            QString::fromStdString(byteCodesAsLatin1(text)).toLatin1().toStdString();
        if (withByteCodes(bytes) != text)
            return; // This one was converted, so the set is known and only some lesser value is
                    // faulty.
        if (bytes != text)
            unknown[tag] = bytes;
    }
    if (unknown.empty())
        return;
    for (const auto &[tag, bytes] : unknown)
        put(data, tag, bytes);
    if (const std::string set = valueOf(header, DCM_SpecificCharacterSet); set.empty())
        data.findAndDeleteElement(DCM_SpecificCharacterSet);
    else
        put(data, DCM_SpecificCharacterSet, set);

    // The report's own text, such as the signer's name, is still UTF-8. An item can say so itself.
    for (DcmObject *element = nullptr; (element = data.nextInContainer(element));) {
        auto *sequence = dynamic_cast<DcmSequenceOfItems *>(element);
        for (unsigned long i = 0; sequence && i < sequence->card(); ++i) {
            if (DcmItem *item = sequence->getItem(i); item->containsExtendedCharacters())
                put(*item, DCM_SpecificCharacterSet, "ISO_IR 192");
        }
    }
}

} // namespace

ResultContext::ResultContext(const Report &report, Decoder &decoder) : m_report(report)
{
    for (const Image &image : report.study.images) {
        const Header header = decoder.header(image.location);
        if (m_sources.empty())
            m_header = header;
        const std::string sopClass = valueOf(header, DCM_SOPClassUID);
        std::string instance = valueOf(header, DCM_SOPInstanceUID);
        // Careless exports give several images one UID, which then refers to none for certain.
        for (SourceImage &earlier : m_sources)
            earlier.ambiguous = earlier.ambiguous || earlier.instanceUid == instance;
        const bool ambiguous =
            std::ranges::count(m_sources, instance, &SourceImage::instanceUid) > 0;
        m_sources.push_back({sopClass, std::move(instance), valueOf(header, DCM_SeriesInstanceUID),
                             image.frames > 1 && sopClass == UID_UltrasoundMultiframeImageStorage,
                             ambiguous});
    }
    m_seed = report.signing ? seed(*report.signing, report.version)
                            : QUuid::createUuid().toString().toStdString();
    const QDateTime made =
        report.signing
            ? QDateTime::fromSecsSinceEpoch(report.signing->time.time_since_epoch().count())
            : QDateTime::currentDateTime();
    m_dateTime = made.toString("yyyyMMddHHmmsstt").toStdString();
}

const SourceImage *ResultContext::source(std::size_t image) const
{
    if (image >= m_sources.size())
        return nullptr;
    const SourceImage &own = m_sources[image];
    const auto sound = [](const std::string &uid) {
        return isUid(uid) && DcmUniqueIdentifier::checkStringValue(uid.c_str(), "1").good();
    };
    return !own.ambiguous && dcmIsImageStorageSOPClassUID(own.sopClass.c_str())
                   && sound(own.instanceUid) && sound(own.seriesUid)
                   && sound(m_report.study.identity.studyUid)
               ? &own
               : nullptr;
}

std::string ResultContext::seed(const Signing &signing, int version) const
{
    const Identity &identity = m_report.study.identity;
    return std::format("{}\n{}\n{}\n{}\n{}\n{}", identity.studyUid,
                       byteCodesAsLatin1(identity.patientId),
                       byteCodesAsLatin1(identity.patientName), version, signing.name,
                       signing.time.time_since_epoch().count());
}

std::string ResultContext::uid(std::string_view what) const
{
    return hashedUid(m_seed, what);
}

std::string ResultContext::previousUid(std::string_view what) const
{
    const auto &previous = m_report.previousSigning;
    return previous ? hashedUid(seed(*previous, m_report.version - 1), what) : "";
}

std::string ResultContext::state() const
{
    return std::format("{} v{}{}", m_report.signing ? "signed" : "DRAFT", m_report.version,
                       reportedGrade(m_report)
                           ? ""
                           : std::format(", NO GRADE ({})", nameOf(m_report.assessment.status)));
}

void ResultContext::stamp(DcmItem &data, const std::string &kind, int seriesOffset,
                          int instance) const
{
    constexpr int firstSeries = 9000; // After any that a scanner numbers.
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    copyPatientAndStudy(data, m_header);
    restoreUnknownText(data, m_header);
    put(data, DCM_SeriesInstanceUID, uid(kind));
    put(data, DCM_SOPInstanceUID, uid(kind + std::to_string(instance)));
    put(data, DCM_SeriesNumber, firstSeries + 10 * m_report.version + seriesOffset);
    put(data, DCM_SeriesDescription, std::format("Sonograde {}, {}", kind, state()));
    put(data, DCM_InstanceNumber, instance);
    for (const DcmTagKey &tag : {DCM_ContentDate, DCM_SeriesDate, DCM_InstanceCreationDate})
        put(data, tag, m_dateTime.substr(0, 8));
    for (const DcmTagKey &tag : {DCM_ContentTime, DCM_SeriesTime, DCM_InstanceCreationTime})
        put(data, tag, m_dateTime.substr(8, 6));
    put(data, DCM_Manufacturer, "Sonograde");
    put(data, DCM_ManufacturerModelName, resultMark);
    put(data, DCM_SoftwareVersions, version());
}

} // namespace sonograde
