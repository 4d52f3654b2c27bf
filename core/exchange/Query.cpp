#include "core/exchange/Association.h"
#include "core/exchange/Pacs.h"
#include "core/files/Staging.h"

#include <QDate>
#include <QRegularExpression>
#include <dcmtk/dcmnet/diutil.h>

namespace sonograde {
namespace {

constexpr auto findModel = UID_FINDStudyRootQueryRetrieveInformationModel;

QString searchText(const std::string &text, const char *field)
{
    static const QRegularExpression forbidden(R"([\p{Cc}\\])");
    const QString value = QString::fromStdString(text).trimmed();
    requireSetting(!value.contains(forbidden) && value.size() <= 64, field,
                   TEXT("Cause", "at most 64 characters, without a backslash"));
    return value;
}

std::string namePattern(const std::string &typed)
{
    static const QRegularExpression comma(R"(\s*[,^]\s*)");
    QStringList parts = searchText(typed, "name").split(comma, Qt::SkipEmptyParts);
    for (QString &part : parts)
        part += part.endsWith('*') ? "" : "*";
    return parts.join('^').toStdString();
}

std::string dicomDate(const std::string &text, const char *field)
{
    const QDate date = QDate::fromString(QString::fromStdString(text), Qt::ISODate);
    requireSetting(text.empty() || (date.isValid() && text.size() == 10), field,
                   TEXT("Cause", "a date such as 2024-03-31"));
    return date.toString("yyyyMMdd").toStdString();
}

void fillKeys(DcmDataset &keys, const StudyQuery &query)
{
    const std::string from = dicomDate(query.from, "from");
    const std::string to = dicomDate(query.to, "to");
    requireSetting(to.empty() || from <= to, "from", TEXT("Cause", "no later than the last date"));
    put(keys, DCM_QueryRetrieveLevel, "STUDY");
    put(keys, DCM_PatientName, namePattern(query.patientName));
    put(keys, DCM_PatientID, searchText(query.patientId, "patient ID").toStdString());
    put(keys, DCM_AccessionNumber, searchText(query.accession, "accession").toStdString());
    put(keys, DCM_StudyDate, from == to ? from : from + '-' + to);
    put(keys, DCM_ModalitiesInStudy, query.ultrasoundOnly ? "US" : "");
    for (const DcmTagKey &tag : {DCM_StudyInstanceUID, DCM_PatientBirthDate, DCM_StudyDescription,
                                 DCM_NumberOfStudyRelatedInstances})
        keys.insertEmptyElement(tag);
    // Older archives refuse a character set that they do not know, so it is named only if needed.
    if (keys.containsExtendedCharacters())
        put(keys, DCM_SpecificCharacterSet, "ISO_IR 192");
}

FoundStudy studyOf(const Header &match)
{
    bool counted = false;
    const int objects =
        QString::fromStdString(valueOf(match, DCM_NumberOfStudyRelatedInstances)).toInt(&counted);
    return {{valueOf(match, DCM_PatientName), valueOf(match, DCM_PatientID), std::nullopt,
             valueOf(match, DCM_StudyInstanceUID), isoDate(valueOf(match, DCM_StudyDate)),
             valueOf(match, DCM_StudyDescription)},
            isoDate(valueOf(match, DCM_PatientBirthDate)),
            valueOf(match, DCM_AccessionNumber),
            QString::fromStdString(valueOf(match, DCM_ModalitiesInStudy))
                .replace('\\', ' ')
                .toStdString(),
            counted ? std::optional(objects) : std::nullopt};
}

/// DICOM cannot escape a wildcard, so what an archive matched too freely is dropped here.
bool fits(const FoundStudy &study, const StudyQuery &query)
{
    const auto same = [](const std::string &wanted, const std::string &given) {
        const QString text = QString::fromStdString(wanted).trimmed();
        return text.isEmpty()
               || text.compare(QString::fromStdString(given).trimmed(), Qt::CaseInsensitive) == 0;
    };
    return same(query.patientId, study.identity.patientId)
           && same(query.accession, study.accession);
}

} // namespace

Contact echoArchive(const PacsArchive &archive, const Progress &progress)
{
    Association association(archive, {{UID_VerificationSOPClass}}, progress);
    T_DIMSE_Message request = messageOf(DIMSE_C_ECHO_RQ);
    request.msg.CEchoRQ = {1, UID_VerificationSOPClass, DIMSE_DATASET_NULL};
    association.send(association.require(UID_VerificationSOPClass, "C-ECHO"), request, nullptr);
    const Incoming reply = association.receive(DIMSE_C_ECHO_RSP);
    association.release();
    if (const DIC_US status = reply.message.msg.CEchoRSP.DimseStatus; status != STATUS_Success)
        throw Error(association.failure(status, DU_cechoStatusString(status), reply.comment));
    return {association.secure(), association.notes()};
}

Matches queryArchive(const PacsArchive &archive, const StudyQuery &query, Decoder &decoder,
                     const Progress &progress)
{
    DcmDataset keys;
    fillKeys(keys, query);
    Association association(archive, {{findModel}}, progress);
    T_DIMSE_Message request = messageOf(DIMSE_C_FIND_RQ);
    request.msg.CFindRQ = {1, UID_FINDStudyRootQueryRetrieveInformationModel, DIMSE_PRIORITY_MEDIUM,
                           DIMSE_DATASET_PRESENT};
    const auto context = association.require(findModel, "searching for studies (C-FIND)");
    association.send(context, request, &keys);

    const Staging scratch(newIncomingFolder());
    const std::filesystem::path file = scratch.path() / "match";
    const T_DIMSE_C_StoreRQ about{1, UID_FINDStudyRootQueryRetrieveInformationModel,
                                  DIMSE_PRIORITY_MEDIUM, DIMSE_DATASET_PRESENT, "1"};
    Matches matches{{association.secure(), association.notes()}};
    int unreadable = 0;
    for (int count = 0;; ++count) {
        progress.report(Stage::Transferring, count, query.limit + 1);
        const Incoming reply = association.receive(DIMSE_C_FIND_RSP);
        const T_DIMSE_C_FindRSP &response = reply.message.msg.CFindRSP;
        if (!isPending(response.DimseStatus)) {
            const Reason failure = association.failure(
                response.DimseStatus, DU_cfindStatusString(response.DimseStatus), reply.comment);
            // Archives with a limit of their own end a long list with a failure.
            if (response.DimseStatus != STATUS_Success && count == 0)
                throw Error(failure);
            if (matches.complete = response.DimseStatus == STATUS_Success; !matches.complete)
                matches.notes.push_back(failure);
            association.release();
            break;
        }
        if (count == query.limit) {
            DIMSE_sendCancelRequest(association.handle(), context, 1);
            matches.complete = false;
            matches.notes.push_back(because(Code::TooManyMatches, query.limit));
            break;
        }
        if (response.DataSetType == DIMSE_DATASET_NULL)
            continue;
        association.receiveInto(file, reply, about);
        try {
            if (FoundStudy study = studyOf(decoder.header({file})); fits(study, query))
                matches.studies.push_back(std::move(study));
        } catch (const Error &error) {
            if (error.code() == Code::DecoderMissing)
                throw;
            ++unreadable;
        }
    }
    if (unreadable > 0) {
        matches.complete = false;
        matches.notes.push_back(
            because(Code::ArchiveFailed, archive.label(),
                    std::to_string(unreadable) + " of its matches cannot be read"));
    }
    std::ranges::stable_sort(matches.studies, std::greater(),
                             [](const FoundStudy &study) { return study.identity.date; });
    return matches;
}

} // namespace sonograde
