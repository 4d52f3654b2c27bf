#include "core/base/File.h"
#include "core/exchange/Association.h"
#include "core/exchange/Folders.h"
#include "core/exchange/MovePort.h"
#include "core/exchange/Pacs.h"

#include <QUuid>
#include <dcmtk/dcmnet/diutil.h>

#include <poll.h>

#include <format>
#include <list>
#include <set>
#include <span>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto getModel = UID_GETStudyRootQueryRetrieveInformationModel;
constexpr auto moveModel = UID_MOVEStudyRootQueryRetrieveInformationModel;

/// A context settles on one transfer syntax, so the classes that scanners compress get one for each
/// way that they do it. An archive then need not convert anything.
std::vector<Proposal> proposalsFor(const PacsArchive &archive)
{
    constexpr std::size_t mostContexts = 128;
    std::vector<Proposal> proposals;
    proposals.emplace_back(archive.movePort ? moveModel : getModel);
    if (archive.movePort)
        return proposals;
    std::set<std::string> proposed;
    const auto plain = [&](const char *sopClass) {
        if (proposals.size() < mostContexts && proposed.insert(sopClass).second)
            proposals.emplace_back(sopClass).role = ASC_SC_ROLE_SCP;
    };
    for (const char *sopClass : {UID_UltrasoundImageStorage, UID_UltrasoundMultiframeImageStorage,
                                 UID_SecondaryCaptureImageStorage}) {
        plain(sopClass);
        for (const E_TransferSyntax syntax :
             {EXS_LittleEndianImplicit, EXS_BigEndianExplicit, EXS_RLELossless,
              EXS_JPEGProcess14SV1, EXS_JPEGProcess14, EXS_JPEGLSLossless, EXS_JPEG2000LosslessOnly,
              EXS_JPEGXLLossless, EXS_JPEGProcess1, EXS_JPEGProcess2_4, EXS_JPEGLSLossy,
              EXS_JPEG2000, EXS_JPEGXL, EXS_JPEGXLJPEGRecompression,
              EXS_MPEG2MainProfileAtMainLevel, EXS_MPEG4HighProfileLevel4_1})
            proposals.push_back({sopClass, {DcmXfer(syntax).getXferID()}, ASC_SC_ROLE_SCP});
    }
    for (const char *sopClass :
         {UID_RETIRED_UltrasoundImageStorage, UID_RETIRED_UltrasoundMultiframeImageStorage,
          UID_EnhancedUSVolumeStorage, UID_MultiframeTrueColorSecondaryCaptureImageStorage,
          UID_ComprehensiveSRStorage, UID_EncapsulatedPDFStorage})
        plain(sopClass);
    std::ranges::for_each(
        std::span(dcmShortSCUStorageSOPClassUIDs, numberOfDcmShortSCUStorageSOPClassUIDs), plain);
    return proposals;
}

bool isOurs(const fs::path &file)
{
    const std::string stem = file.stem();
    return file.filename() == incompleteMark
           || (file.extension() == ".dcm" && stem.size() == 6 && isUid(stem));
}

class Retriever
{
public:
    Retriever(const PacsArchive &archive, std::string studyUid, const fs::path &folder,
              Decoder &decoder, const Progress &progress)
        : m_archive(archive), m_studyUid(std::move(studyUid)), m_decoder(decoder),
          m_progress(progress), m_staging(folder), m_main(archive, proposalsFor(archive), progress),
          m_result{{m_main.secure(), m_main.notes()}, folder}
    {
        writeFile(m_staging.path() / incompleteMark,
                  "Part of this study did not arrive from the archive. Retrieve it again.\n");
        put(m_keys, DCM_QueryRetrieveLevel, "STUDY");
        put(m_keys, DCM_StudyInstanceUID, m_studyUid);
    }

    Retrieved run()
    {
        try {
            m_archive.movePort ? move() : get();
            m_main.release();
        } catch (const Error &error) {
            const bool network =
                error.code() == Code::ArchiveBrokeOff || error.code() == Code::ArchiveTimedOut;
            if (!network || m_instances.empty())
                throw;
            m_result.shortfall.push_back(error.reason());
        }
        return finish();
    }

private:
    void get()
    {
        T_DIMSE_Message request = messageOf(DIMSE_C_GET_RQ);
        request.msg.CGetRQ = {1, UID_GETStudyRootQueryRetrieveInformationModel,
                              DIMSE_PRIORITY_MEDIUM, DIMSE_DATASET_PRESENT};
        m_main.send(m_main.require(getModel, "C-GET (give a C-MOVE port to do without)"), request,
                    &m_keys);
        for (bool more = true; more;) {
            const std::optional<Incoming> incoming = m_main.receiveUnlessReleased();
            if (incoming && incoming->message.CommandField == DIMSE_C_STORE_RQ)
                store(m_main, *incoming);
            else if (incoming && incoming->message.CommandField == DIMSE_C_GET_RSP)
                more = note(incoming->message.msg.CGetRSP, DU_cgetStatusString, incoming->comment);
            else
                throw Error(Code::ArchiveBrokeOff, m_archive.label());
        }
    }

    void move()
    {
        const auto context = m_main.require(moveModel, "C-MOVE");
        requireSetting(!m_main.secure() || !m_archive.certificate.empty(), "certificate",
                       TEXT("Cause", "given, for C-MOVE over TLS"));
        const MovePort port(*m_archive.movePort, m_main.transport().socket());
        T_DIMSE_Message request = messageOf(DIMSE_C_MOVE_RQ);
        request.msg.CMoveRQ = {1,
                               UID_MOVEStudyRootQueryRetrieveInformationModel,
                               DIMSE_PRIORITY_MEDIUM,
                               DIMSE_DATASET_PRESENT,
                               {}};
        m_archive.callingAe.copy(request.msg.CMoveRQ.MoveDestination, DIC_AE_LEN);
        m_main.send(context, request, &m_keys);

        // Some archives deliver on several associations at once.
        std::list<Association> deliveries;
        for (bool more = true; more;) {
            std::vector<pollfd> sockets{{port.socket(), POLLIN, 0},
                                        {m_main.transport().socket(), POLLIN, 0}};
            for (Association &delivery : deliveries)
                sockets.push_back({delivery.transport().socket(), POLLIN, 0});
            const auto waiting = [](Association &each) {
                return ASC_dataWaiting(each.handle(), 0);
            };
            if (!waiting(m_main) && std::ranges::none_of(deliveries, waiting)
                && poll(sockets.data(), sockets.size(), 1000 * m_archive.timeoutSeconds) == 0)
                throw Error(Code::ArchiveTimedOut, m_archive.label(), m_archive.timeoutSeconds);

            report();
            deliveries.remove_if([&](Association &each) { return waiting(each) && !serve(each); });
            if (const std::optional<int> call = port.answer())
                tolerating([&] {
                    deliveries.emplace_back(m_archive, *call, m_main.secure(), m_progress);
                });
            if (waiting(m_main)) {
                const Incoming reply = m_main.receive(DIMSE_C_MOVE_RSP);
                more = note(reply.message.msg.CMoveRSP, DU_cmoveStatusString, reply.comment);
            }
        }
        // An archive may give its last answer before it ends a delivery.
        for (Association &delivery : deliveries) {
            while (ASC_dataWaiting(delivery.handle(), 1) && serve(delivery)) {
            }
        }
    }

    /// A delivery that breaks does not end the move: the archive's answer says what was lost.
    static void tolerating(const std::function<void()> &step)
    {
        try {
            step();
        } catch (const Error &error) {
            if (error.code() != Code::ArchiveBrokeOff)
                throw;
        }
    }

    /// False once the delivery is over.
    bool serve(Association &delivery)
    {
        bool goesOn = false;
        tolerating([&] {
            std::optional<Incoming> incoming = delivery.receiveUnlessReleased();
            if (incoming && incoming->message.CommandField == DIMSE_C_STORE_RQ)
                store(delivery, *incoming);
            else if (incoming && incoming->message.CommandField == DIMSE_C_ECHO_RQ)
                delivery.check(DIMSE_sendEchoResponse(delivery.handle(), incoming->context,
                                                      &incoming->message.msg.CEchoRQ,
                                                      STATUS_Success, nullptr));
            else
                return;
            goesOn = true;
        });
        return goesOn;
    }

    void store(Association &from, const Incoming &incoming)
    {
        const T_DIMSE_C_StoreRQ &request = incoming.message.msg.CStoreRQ;
        const fs::path arriving = m_staging.path() / "arriving";
        from.receiveInto(arriving, incoming, request);
        auto response = zeroed<T_DIMSE_C_StoreRSP>();
        response.DimseStatus = admit(arriving, request.AffectedSOPInstanceUID);
        from.check(
            DIMSE_sendStoreResponse(from.handle(), incoming.context, &request, &response, nullptr));
        report();
    }

    DIC_US admit(const fs::path &file, const std::string &instance)
    {
        try {
            if (valueOf(m_decoder.header({file}), DCM_StudyInstanceUID) != m_studyUid) {
                ++m_foreign;
                return STATUS_STORE_Refused_NotAuthorized;
            }
        } catch (const Error &error) {
            if (error.code() == Code::DecoderMissing)
                throw;
            ++m_unreadable;
            return STATUS_STORE_Error_CannotUnderstand;
        }
        ++m_accepted;
        if (m_instances.insert(instance).second)
            fs::rename(file, m_staging.path() / std::format("{:06}.dcm", m_instances.size()));
        return STATUS_Success;
    }

    /// Whether more is to come.
    template <typename Response>
    bool note(const Response &response, const char *(*meaning)(Uint16), const std::string &comment)
    {
        if (response.DataSetType != DIMSE_DATASET_NULL)
            m_main.skipDataSet();
        const DIC_US status = response.DimseStatus;
        m_announced = std::max(m_announced, response.NumberOfRemainingSubOperations
                                                + response.NumberOfCompletedSubOperations
                                                + response.NumberOfFailedSubOperations
                                                + response.NumberOfWarningSubOperations);
        report();
        if (isPending(status))
            return true;
        // A warning that counts the objects is told by those counts.
        if (status != STATUS_Success && (!isWarning(status) || m_announced == 0))
            m_result.shortfall.push_back(m_main.failure(status, meaning(status), comment));
        return false;
    }

    void report() const
    {
        m_progress.report(Stage::Transferring, m_accepted, std::max(m_announced, m_accepted + 1));
    }

    Retrieved finish()
    {
        std::vector<Reason> &shortfall = m_result.shortfall;
        const int expected = std::max(m_announced - m_foreign, m_accepted + m_unreadable);
        if (m_accepted < expected)
            shortfall.push_back(because(Code::PartlyRetrieved, m_accepted, expected));
        if (m_foreign > 0)
            m_result.notes.push_back(because(Code::NotAskedFor, m_foreign));
        if (m_instances.empty())
            throw Error(shortfall.empty()
                            ? because(Code::NoSuchStudy, m_archive.label(), m_studyUid)
                            : shortfall.front());

        m_result.objects = static_cast<int>(m_instances.size());
        fs::remove(m_staging.path() / "arriving");
        for (const fs::path &old : entriesOf(m_result.folder)) {
            if (isOurs(old))
                fs::remove(old);
        }
        m_staging.commit();
        if (shortfall.empty())
            fs::remove(m_result.folder / incompleteMark);
        return m_result;
    }

    const PacsArchive &m_archive;
    std::string m_studyUid;
    Decoder &m_decoder;
    const Progress &m_progress;
    Staging m_staging;
    Association m_main;
    Retrieved m_result;
    DcmDataset m_keys;
    std::set<std::string> m_instances;
    int m_announced = 0;
    int m_accepted = 0;
    int m_foreign = 0;
    int m_unreadable = 0;
};

} // namespace

Retrieved retrieveStudy(const PacsArchive &archive, const std::string &studyUid,
                        const fs::path &folder, Decoder &decoder, const Progress &progress)
{
    requireSetting(isUid(studyUid), TEXT("Cause", "study UID"),
                   TEXT("Cause", "digits and dots, at most 64"));
    if (!std::ranges::all_of(entriesOf(folder), isOurs))
        throw Error(Code::FolderNotEmpty, folder);
    removeAbandonedStaging(folder);
    return Retriever(archive, studyUid, folder, decoder, progress).run();
}

fs::path newIncomingFolder()
{
    const fs::path incoming = privateFolder("pacs/incoming");
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days(1);
    for (const fs::path &folder : entriesOf(incoming)) {
        if (std::error_code error; fs::last_write_time(folder, error) < yesterday && !error)
            discardIncoming(folder);
    }
    return incoming / QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

void discardIncoming(const fs::path &folder)
{
    std::error_code ignored;
    if (fs::equivalent(folder.parent_path(), privateFolder("pacs/incoming"), ignored))
        fs::remove_all(folder, ignored);
}

} // namespace sonograde
