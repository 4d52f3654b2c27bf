#include "core/base/File.h"
#include "core/exchange/Association.h"
#include "core/exchange/GetContexts.h"
#include "core/exchange/MovePort.h"
#include "core/exchange/Pacs.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"

#include <QUuid>
#include <dcmtk/dcmnet/diutil.h>

#include <poll.h>

#include <format>
#include <list>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto moveModel = UID_MOVEStudyRootQueryRetrieveInformationModel;
constexpr auto keptEnding = ".kept";

/// What came of one request for the study.
struct Tally
{
    /// The most objects that any response counted, and the most that failed.
    int announced = 0;
    int failed = 0;
    /// Objects that the last response said were still to come.
    int remaining = 0;
    int accepted = 0;
    /// Objects of other studies. They are refused, so the archive counts them as failed.
    int foreign = 0;
    /// The UIDs of objects that were cut short or could not be read.
    std::set<std::string> lost;
    /// The last status, unless it was success or a warning that its counts explain.
    std::optional<Reason> failure;
    /// Whether that status only says that every object failed, and `failed` counts them.
    bool allFailed = false;

    int missing() const
    {
        return std::max({announced - foreign - accepted, failed - foreign + remaining,
                         static_cast<int>(lost.size())});
    }
};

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
          m_progress(progress), m_staging(folder), m_result{{}, folder}
    {
        writeFile(m_staging.path() / incompleteMark,
                  "Part of this study did not arrive from the archive. Retrieve it again.\n");
        put(m_keys, DCM_QueryRetrieveLevel, "STUDY");
        put(m_keys, DCM_StudyInstanceUID, m_studyUid);
    }

    Retrieved run()
    {
        std::vector<std::vector<Proposal>> contexts(1, std::vector<Proposal>(1, {moveModel}));
        if (!m_archive.movePort)
            contexts = getContexts();
        connect(contexts.front());
        m_result.encrypted = m_main->secure();
        m_result.notes = m_main->notes();
        try {
            m_archive.movePort ? move() : get();
            m_main->release();
        } catch (const Error &error) {
            if (!isNetworkFault(error) || m_instances.empty())
                throw;
            m_tally.failure = error.reason();
            return finish(m_tally);
        }
        Tally whole = m_tally;
        for (std::size_t i = 1; i < contexts.size() && whole.failed > whole.foreign; ++i) {
            if (!getMissing(contexts[i], whole))
                break;
        }
        return finish(whole);
    }

private:
    static bool isNetworkFault(const Error &error)
    {
        return error.code() == Code::ArchiveBrokeOff || error.code() == Code::ArchiveTimedOut;
    }

    void connect(const std::vector<Proposal> &contexts)
    {
        m_main.reset();
        m_main = std::make_unique<Association>(m_archive, contexts, m_progress);
        m_tally = {};
    }

    /// Objects may have failed for want of a context, so this asks again with others, and adds what
    /// is new to `whole`. False if the archive cannot be asked again.
    bool getMissing(const std::vector<Proposal> &contexts, Tally &whole)
    {
        const auto before = std::ssize(m_instances);
        bool answered = true;
        try {
            connect(contexts);
            get();
            m_main->release();
        } catch (const Error &error) {
            if (!isNetworkFault(error) && error.code() != Code::ArchiveRefused
                && error.code() != Code::ArchiveUnreachable
                && error.code() != Code::ArchiveUnsupported)
                throw;
            answered = false;
        }
        const auto added = static_cast<int>(std::ssize(m_instances) - before);
        whole.accepted += added;
        whole.failed -= added;
        std::erase_if(whole.lost, [this](const auto &uid) { return m_instances.contains(uid); });
        const bool succeeded = answered && !m_tally.failure && m_tally.missing() == 0;
        if (added > 0 && (whole.allFailed || succeeded))
            whole.failure.reset();
        return answered;
    }

    void get()
    {
        T_DIMSE_Message request = messageOf(DIMSE_C_GET_RQ);
        request.msg.CGetRQ = {1, UID_GETStudyRootQueryRetrieveInformationModel,
                              DIMSE_PRIORITY_MEDIUM, DIMSE_DATASET_PRESENT};
        m_main->send(m_main->require(getModel, "C-GET (give a C-MOVE port to do without)"), request,
                     &m_keys);
        for (bool more = true; more;) {
            const std::optional<Incoming> incoming = m_main->receiveUnlessReleased();
            if (incoming && incoming->message.CommandField == DIMSE_C_STORE_RQ)
                store(*m_main, *incoming);
            else if (incoming && incoming->message.CommandField == DIMSE_C_GET_RSP)
                more = note(incoming->message.msg.CGetRSP, DU_cgetStatusString, incoming->comment);
            else
                throw Error(Code::ArchiveBrokeOff, m_archive.label());
        }
    }

    void move()
    {
        const auto context = m_main->require(moveModel, "C-MOVE");
        requireSetting(!m_main->secure() || !m_archive.certificate.empty(), "certificate",
                       TEXT("Cause", "given, for C-MOVE over TLS"));
        const MovePort port(*m_archive.movePort, m_main->transport().socket());
        T_DIMSE_Message request = messageOf(DIMSE_C_MOVE_RQ);
        request.msg.CMoveRQ = {1,
                               UID_MOVEStudyRootQueryRetrieveInformationModel,
                               DIMSE_PRIORITY_MEDIUM,
                               DIMSE_DATASET_PRESENT,
                               {}};
        m_archive.callingAe.copy(request.msg.CMoveRQ.MoveDestination, DIC_AE_LEN);
        m_main->send(context, request, &m_keys);

        // Some archives deliver on several associations at once.
        std::list<Association> deliveries;
        for (bool more = true; more;) {
            std::vector<pollfd> sockets{{port.socket(), POLLIN, 0},
                                        {m_main->transport().socket(), POLLIN, 0}};
            for (Association &delivery : deliveries)
                sockets.push_back({delivery.transport().socket(), POLLIN, 0});
            const auto waiting = [](Association &each) {
                return ASC_dataWaiting(each.handle(), 0);
            };
            if (!waiting(*m_main) && std::ranges::none_of(deliveries, waiting)
                && poll(sockets.data(), sockets.size(), 1000 * m_archive.timeoutSeconds) == 0)
                throw Error(Code::ArchiveTimedOut, m_archive.label(), m_archive.timeoutSeconds);

            report();
            deliveries.remove_if([&](Association &each) { return waiting(each) && !serve(each); });
            if (const std::optional<int> call = port.answer())
                tolerating([&] {
                    deliveries.emplace_back(m_archive, *call, m_main->secure(), m_progress);
                });
            if (waiting(*m_main)) {
                const Incoming reply = m_main->receive(DIMSE_C_MOVE_RSP);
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
        m_tally.lost.insert(request.AffectedSOPInstanceUID); // Until it is known to be sound.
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
                ++m_tally.foreign;
                m_tally.lost.erase(instance);
                return STATUS_STORE_Refused_NotAuthorized;
            }
        } catch (const Error &error) {
            if (error.code() == Code::DecoderMissing)
                throw;
            return STATUS_STORE_Error_CannotUnderstand;
        }
        ++m_tally.accepted;
        m_tally.lost.erase(instance);
        if (m_instances.insert(instance).second)
            fs::rename(file, m_staging.path() / std::format("{:06}.dcm", m_instances.size()));
        return STATUS_Success;
    }

    /// Whether more is to come.
    template <typename Response>
    bool note(const Response &response, const char *(*meaning)(Uint16), const std::string &comment)
    {
        if (response.DataSetType != DIMSE_DATASET_NULL)
            m_main->skipDataSet();
        const DIC_US status = response.DimseStatus;
        const int completed = response.NumberOfCompletedSubOperations;
        const int failed = response.NumberOfFailedSubOperations;
        const int warned = response.NumberOfWarningSubOperations;
        m_tally.announced = std::max(m_tally.announced, response.NumberOfRemainingSubOperations
                                                            + completed + failed + warned);
        m_tally.failed = std::max(m_tally.failed, failed);
        report();
        if (isPending(status))
            return true;
        m_tally.remaining = response.NumberOfRemainingSubOperations;
        // Any count may be left out. A warning is explained by
        // objects that failed, or by objects with warnings when it is said that none failed.
        static_assert(O_GET_NUMBEROFFAILEDSUBOPERATIONS == O_MOVE_NUMBEROFFAILEDSUBOPERATIONS);
        const bool explained =
            failed > 0 || (warned > 0 && (response.opts & O_GET_NUMBEROFFAILEDSUBOPERATIONS) != 0);
        if (status != STATUS_Success && !(isWarning(status) && explained))
            m_tally.failure = m_main->failure(status, meaning(status), comment);
        m_tally.allFailed = status == STATUS_GET_Refused_OutOfResourcesSubOperations
                            && m_tally.accepted == 0 && failed > 0;
        return false;
    }

    void report() const
    {
        m_progress.report(Stage::Transferring, m_tally.accepted,
                          std::max(m_tally.announced, m_tally.accepted + 1));
    }

    Retrieved finish(const Tally &whole)
    {
        std::vector<Reason> &shortfall = m_result.shortfall;
        if (whole.failure)
            shortfall.push_back(*whole.failure);
        if (whole.missing() > 0)
            shortfall.push_back(
                because(Code::PartlyRetrieved, whole.accepted, whole.accepted + whole.missing()));
        if (whole.foreign > 0)
            m_result.notes.push_back(because(Code::NotAskedFor, whole.foreign));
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
    std::unique_ptr<Association> m_main;
    Retrieved m_result;
    DcmDataset m_keys;
    std::set<std::string> m_instances;
    Tally m_tally;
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
        if (std::error_code error; folder.extension() != keptEnding
                                   && fs::last_write_time(folder, error) < yesterday && !error)
            discardIncoming(folder);
    }
    return incoming / QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

fs::path keepIncoming(const fs::path &folder)
{
    const fs::path kept = fs::path(folder) += keptEnding;
    std::error_code error;
    fs::rename(folder, kept, error);
    return error ? folder : kept;
}

std::vector<fs::path> keptIncoming()
{
    std::vector<fs::path> folders = entriesOf(dataFolder() / "pacs/incoming");
    std::erase_if(folders, [](const fs::path &each) { return each.extension() != keptEnding; });
    return folders;
}

void discardIncoming(const fs::path &folder)
{
    std::error_code ignored;
    if (fs::equivalent(folder.parent_path(), privateFolder("pacs/incoming"), ignored))
        fs::remove_all(folder, ignored);
}

} // namespace sonograde
