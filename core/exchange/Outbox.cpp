#include "core/exchange/Outbox.h"

#include "core/base/File.h"
#include "core/exchange/Association.h"
#include "core/exchange/Queues.h"
#include "core/files/Checksum.h"
#include "core/imaging/Import.h"

#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmnet/diutil.h>

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

struct Object
{
    fs::path file;
    std::string sopClass;
    std::string instance;
    std::string syntax;

    /// Its own transfer syntax, then those that it converts to without touching a pixel.
    std::vector<const char *> syntaxes() const
    {
        const DcmXfer own(syntax.c_str());
        if (!own.usesNativeFormat())
            return {own.getXferID()};
        return {own.getXferID(), UID_LittleEndianExplicitTransferSyntax,
                UID_LittleEndianImplicitTransferSyntax};
    }
};

Object objectAt(const Location &location, Decoder &decoder)
{
    const Header header = decoder.header(location);
    Object object{location.name, valueOf(header, DCM_SOPClassUID),
                  valueOf(header, DCM_SOPInstanceUID), header.transferSyntax};
    if (!isUid(object.sopClass) || !isUid(object.instance))
        throw Error(Code::Damaged, location.name,
                    TEXT("Cause", "it has no SOP class or instance UID"));
    return object;
}

/// PS3.7 9.3.1.1. DCMTK would encode it only together with a data set that it has parsed.
std::string storeCommand(const Object &object, int messageId)
{
    DcmDataset command;
    put(command, DCM_AffectedSOPClassUID, object.sopClass);
    put(command, DCM_CommandField, DIMSE_C_STORE_RQ);
    put(command, DCM_MessageID, messageId);
    put(command, DCM_Priority, DIMSE_PRIORITY_MEDIUM);
    put(command, DCM_CommandDataSetType, DIMSE_DATASET_PRESENT);
    put(command, DCM_AffectedSOPInstanceUID, object.instance);
    std::array<char, 512> buffer{};
    DcmOutputBufferStream stream(buffer.data(), buffer.size());
    command.transferInit();
    command.write(stream, EXS_LittleEndianImplicit, EET_ExplicitLength, nullptr, EGL_withGL);
    void *bytes = nullptr;
    offile_off_t size = 0;
    stream.flushBuffer(bytes, size);
    return {static_cast<const char *>(bytes), static_cast<std::size_t>(size)};
}

class Sender
{
public:
    Sender(const PacsArchive &archive, Decoder &decoder, const Progress &progress,
           std::size_t total)
        : m_archive(archive), m_decoder(decoder), m_progress(progress), m_total(total)
    {}

    /// Objects of one class, on one association unless one of them fails on the way.
    void send(std::span<const Object> objects)
    {
        std::set<std::string> seen;
        std::vector<Proposal> proposals;
        for (const Object &object : objects) {
            for (const char *syntax : object.syntaxes()) {
                if (seen.insert(syntax).second)
                    proposals.push_back({object.sopClass, {syntax}});
            }
        }
        std::optional<Association> association;
        for (const Object &object : objects) {
            m_progress.report(Stage::Transferring, m_done++, m_total);
            if (!association) {
                association.emplace(m_archive, proposals, m_progress);
                result.encrypted = association->secure();
                for (const Reason &note : association->notes())
                    addOnce(result.notes, note);
            }
            try {
                store(*association, object);
            } catch (const Error &error) {
                // An object that makes the archive hang up must not hold up the others for ever.
                if (error.code() == Code::Cancelled || error.code() == Code::ArchiveTimedOut)
                    throw;
                addOnce(result.failures, error.reason());
                association.reset();
            }
        }
        if (association)
            association->release();
    }

    static void addOnce(std::vector<Reason> &reasons, const Reason &reason)
    {
        if (std::ranges::count(reasons, reason) == 0)
            reasons.push_back(reason);
    }

    Sent result;

private:
    void store(Association &association, const Object &object)
    {
        const std::vector<const char *> syntaxes = object.syntaxes();
        const auto syntax = std::ranges::find_if(
            syntaxes, [&](const char *each) { return association.context(object.sopClass, each); });
        const std::string kind = dcmFindNameOfUID(object.sopClass.c_str(), object.sopClass.c_str());
        if (syntax == syntaxes.end()) {
            addOnce(result.failures, because(Code::ArchiveUnsupported, m_archive.label(),
                                             std::format("{} in {}", kind,
                                                         DcmXfer(syntaxes.front()).getXferName())));
            return;
        }
        const auto context = association.context(object.sopClass, *syntax);
        association.sendBytes(context, DUL_COMMANDPDV,
                              storeCommand(object, association.handle()->nextMsgID++), true);
        m_decoder.stream({object.file}, *syntax, [&](std::string_view piece, bool last) {
            association.sendBytes(context, DUL_DATASETPDV, piece, last);
        });
        const Incoming reply = association.receive(DIMSE_C_STORE_RSP);
        const DIC_US status = reply.message.msg.CStoreRSP.DimseStatus;
        if (status != STATUS_Success && !isWarning(status)) {
            addOnce(result.failures,
                    association.failure(status, DU_cstoreStatusString(status), reply.comment));
            return;
        }
        if (status != STATUS_Success)
            addOnce(result.notes,
                    because(Code::ArchiveWarned, m_archive.label(), kind,
                            statusText(status, DU_cstoreStatusString(status), reply.comment)));
        ++result.stored;
        std::error_code takenByAnotherProcess;
        fs::remove(object.file, takenByAnotherProcess);
    }

    const PacsArchive &m_archive;
    Decoder &m_decoder;
    const Progress &m_progress;
    std::size_t m_total;
    std::size_t m_done = 0;
};

} // namespace

Outbox::Outbox(PacsArchive archive) : m_archive(std::move(archive)) {}

std::vector<Outbox> Outbox::all()
{
    std::vector<Outbox> waiting;
    std::set<fs::path> listed;
    const std::vector<PacsArchive> saved = savedArchives();
    for (Queue &queue : allQueues()) {
        if (listed.contains(queue.folder) || queue.objects().empty())
            continue;
        const std::optional<PacsArchive> owner = savedAs(queue.archive);
        if (std::ranges::count(saved, queue.archive.name, &PacsArchive::name) > 0)
            queue.archive.name.clear();
        for (const Queue &own :
             queuesFor(waiting.emplace_back(owner.value_or(queue.archive)).archive()))
            listed.insert(own.folder);
    }
    return waiting;
}

std::vector<fs::path> Outbox::objects() const
{
    std::vector<fs::path> files;
    for (const Queue &queue : queuesFor(m_archive))
        std::ranges::move(queue.objects(), std::back_inserter(files));
    return files;
}

int Outbox::size() const
{
    return static_cast<int>(objects().size());
}

std::vector<Skipped> Outbox::add(const std::vector<fs::path> &paths, Decoder &decoder,
                                 const Progress &progress) const
{
    m_archive.validate();
    const std::vector<Description> files = describeFiles(paths, decoder, progress);
    const fs::path folder = openQueue(m_archive).folder;

    std::vector<Skipped> skipped;
    for (const Description &file : files) {
        progress.report(Stage::Copying, &file - files.data(), files.size());
        const Location &location = file.image.location;
        if (file.image.format != Format::Dicom
            || (file.skipped && file.skipped->code == Code::MediaIndex)) {
            skipped.push_back(
                {location.name, file.skipped.value_or(because(Code::NotFromDicom, location.name))});
            continue;
        }
        try {
            // The same object waits once. Different pixels under one UID are both kept.
            const std::string name =
                checksum(objectAt(location, decoder).instance + file.image.fingerprint);
            AtomicFile copy(folder / (name.substr(0, 32) + ".dcm"));
            decoder.stream(location, {}, [&](std::string_view piece, bool) { copy.write(piece); });
            copy.commit();
        } catch (const Error &error) {
            if (error.code() == Code::CannotWrite || error.code() == Code::DiskFull)
                throw;
            skipped.push_back({location.name, error.reason()});
        }
    }
    return skipped;
}

Sent Outbox::send(Decoder &decoder, const Progress &progress) const
{
    const std::vector<fs::path> files = objects();
    Sender sender(m_archive, decoder, progress, files.size());
    std::map<std::string, std::vector<Object>> byClass;
    for (const fs::path &file : files) {
        progress.report(Stage::Reading, &file - files.data(), files.size());
        try {
            Object object = objectAt({file}, decoder);
            byClass[object.sopClass].push_back(object);
        } catch (const Error &error) {
            if (error.code() != Code::NotFound) // Another process has sent it.
                sender.result.failures.push_back(error.reason());
        }
    }
    try {
        for (const auto &[sopClass, ofClass] : byClass)
            sender.send(ofClass);
    } catch (const Error &error) {
        if (error.code() == Code::Cancelled)
            throw;
        Sender::addOnce(sender.result.failures, error.reason());
    }
    std::ranges::move(queuesLeftBehind(m_archive.name), std::back_inserter(sender.result.notes));
    sender.result.queued = size();
    if (sender.result.queued > 0)
        sender.result.failures.push_back(
            because(Code::StillQueued, m_archive.label(), sender.result.queued));
    return sender.result;
}

void Outbox::clear() const
{
    for (const Queue &queue : queuesFor(m_archive)) {
        std::error_code error;
        if (fs::remove_all(queue.folder, error); error)
            throw Error(Code::CannotWrite, queue.folder, error.message());
    }
}

} // namespace sonograde
