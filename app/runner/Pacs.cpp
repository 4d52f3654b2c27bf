#include "app/runner/Exchange.h"
#include "core/exchange/Outbox.h"
#include "core/exchange/Queues.h"
#include "core/files/Staging.h"

#include <format>

namespace sonograde {
namespace {

PacsArchive overruled(PacsArchive archive, const PacsOptions &options)
{
    archive.host = options.host.value_or(archive.host);
    archive.port = options.port.value_or(archive.port);
    archive.calledAe = options.calledAe.value_or(archive.calledAe);
    archive.callingAe = options.callingAe.value_or(archive.callingAe);
    archive.movePort = options.movePort ? options.movePort : archive.movePort;
    archive.timeoutSeconds = options.timeout.value_or(archive.timeoutSeconds);
    archive.tls = named<Tls>(options.tls).value_or(archive.tls);
    archive.trusted = options.trusted.value_or(archive.trusted);
    archive.certificate = options.certificate.value_or(archive.certificate);
    archive.key = options.key.value_or(archive.key);
    return archive;
}

PacsArchive archiveOf(const PacsOptions &options)
{
    const bool saved = !options.archive.empty() || !options.host;
    PacsArchive archive = overruled(saved ? savedArchive(options.archive) : PacsArchive(), options);
    // Another address is another archive, and must not be sent this one's queue.
    if (options.host || options.port || options.calledAe)
        archive.name.clear();
    archive.validate();
    return archive;
}

Json contactJson(const PacsArchive &archive, const Contact &contact)
{
    for (const Reason &note : contact.notes)
        printMessage(note.text());
    return {{"archive", archive.label()},
            {"encrypted", contact.encrypted},
            {"notes", toJson(contact.notes)}};
}

void printFailures(const std::vector<Reason> &failures)
{
    for (const Reason &failure : failures)
        printMessage("sonograde: " + failure.text());
}

/// Lists the saved archives, after a change to the one that `options` names.
ExitStatus listChanged(const PacsOptions &options)
{
    for (const Reason &note : queuesLeftBehind(options.archive))
        printMessage(note.text());
    return pacsList(options);
}

} // namespace

ExitStatus pacsAdd(const PacsOptions &options)
{
    const std::vector<PacsArchive> saved = savedArchives();
    const auto old = std::ranges::find(saved, options.archive, &PacsArchive::name);
    if (old != saved.end() && !options.force)
        throw Error(Code::OutputExists, options.archive);
    saveArchive(overruled(old == saved.end() ? PacsArchive{options.archive} : *old, options));
    return listChanged(options);
}

ExitStatus pacsRemove(const PacsOptions &options)
{
    forgetArchive(options.archive);
    return listChanged(options);
}

ExitStatus pacsList(const PacsOptions &options)
{
    const std::vector<PacsArchive> archives = savedArchives();
    std::vector<std::vector<std::string>> rows{
        {"Name", "Address", "AE title", "Ours", "Retrieve", "TLS"}};
    for (const PacsArchive &each : archives) {
        rows.push_back({each.name, std::format("{}:{}", each.host, each.port), each.calledAe,
                        each.callingAe,
                        each.movePort ? std::format("C-MOVE to {}", *each.movePort) : "C-GET",
                        std::string(nameOf(each.tls))});
    }
    if (archives.empty())
        printMessage("No archive is saved. \"sonograde pacs add\" saves one.");
    else if (!options.json)
        printColumns(rows, 0);
    return finish(options.json, {{"archives", toJson(archives)}}, {});
}

ExitStatus pacsEcho(const PacsOptions &options)
{
    const PacsArchive archive = archiveOf(options);
    const Contact contact = echoArchive(archive, {});
    if (!options.json)
        printLine(
            std::format("{} answers{}.", archive.label(), contact.encrypted ? ", over TLS" : ""));
    return finish(options.json, contactJson(archive, contact), {});
}

ExitStatus pacsQuery(const PacsOptions &options)
{
    const PacsArchive archive = archiveOf(options);
    StudyQuery query = options.query;
    query.ultrasoundOnly = !options.allModalities;
    Decoder decoder;
    const Matches matches = queryArchive(archive, query, decoder, {});

    std::vector<std::vector<std::string>> rows{
        {"Date", "Patient", "ID", "Born", "Accession", "Description", "Study UID"}};
    for (const FoundStudy &study : matches.studies) {
        const Identity &who = study.identity;
        rows.push_back({who.date, readableName(who.patientName), who.patientId, study.birthDate,
                        study.accession, who.description, who.studyUid});
    }
    if (matches.studies.empty())
        printMessage("No study matches.");
    else if (!options.json)
        printColumns(rows, 0);
    Json result = contactJson(archive, matches);
    result.update({{"complete", matches.complete}, {"studies", toJson(matches.studies)}});
    return finish(options.json, result, {});
}

ExitStatus pacsRetrieve(const PacsOptions &options)
{
    const PacsArchive archive = archiveOf(options);
    if (!options.force && !entriesOf(options.out).empty())
        throw Error(Code::OutputExists, options.out);
    ProgressDisplay display;
    Decoder decoder;
    const Retrieved study =
        retrieveStudy(archive, options.study, options.out, decoder, display.progress());
    display.clear();
    if (!options.json)
        printLine(std::format("Objects retrieved into {}: {}{}", study.folder.string(),
                              study.objects,
                              study.shortfall.empty() ? "" : ", which is not the whole study"));
    Json result = contactJson(archive, study);
    result.update({{"folder", study.folder.string()},
                   {"objects", study.objects},
                   {"complete", study.shortfall.empty()},
                   {"reasons", toJson(study.shortfall)}});
    printFailures(study.shortfall);
    finish(options.json, result, {});
    return study.shortfall.empty() ? Done : Failed;
}

ExitStatus pacsSend(const PacsOptions &options)
{
    const Outbox outbox(archiveOf(options));
    ProgressDisplay display;
    Decoder decoder;
    const std::vector<Skipped> skipped = outbox.add(options.paths, decoder, display.progress());
    const Sent sent = outbox.send(decoder, display.progress());
    display.clear();
    if (!options.json)
        printLine(std::format("Objects stored in {}: {}", outbox.archive().label(), sent.stored));
    Json result = contactJson(outbox.archive(), sent);
    result.update(
        {{"stored", sent.stored}, {"queued", sent.queued}, {"reasons", toJson(sent.failures)}});
    const ExitStatus status = finish(options.json, result, skipped);
    printFailures(sent.failures);
    return sent.failures.empty() && (sent.stored > 0 || options.paths.empty()) ? status : Failed;
}

ExitStatus pacsQueue(const PacsOptions &options)
{
    Json queues = Json::array();
    for (const Outbox &outbox : Outbox::all()) {
        const std::string label = outbox.archive().label();
        const std::string address = outbox.archive().address();
        if (!options.archive.empty() && label != options.archive && address != options.archive)
            continue;
        const int size = outbox.size();
        if (options.clear)
            outbox.clear();
        queues.push_back({{"archive", label},
                          {"address", address},
                          {"objects", size},
                          {"cleared", options.clear}});
        if (!options.json)
            printLine(std::format("Objects {} for {}: {}",
                                  options.clear ? "no longer queued" : "queued", label, size));
    }
    if (queues.empty())
        printMessage("Nothing is queued.");
    return finish(options.json, {{"queues", queues}}, {});
}

} // namespace sonograde
