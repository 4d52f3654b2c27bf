#include "core/library/Signatures.h"

#include "core/files/Checksum.h"
#include "core/library/Database.h"

namespace sonograde {

Signature blankSignature(const Record &record)
{
    Marks said = record.marks;
    said.note.clear();
    said.textOverScan.clear();
    said.blanks.clear();
    said.reviewed = said.folderConfirmed = false;
    // Stored signatures hold this digest, so what goes into it must not change.
    std::string content =
        record.result ? record.result->checksum + std::string(nameOf(record.result->status)) : "";
    content += '\n' + std::to_string(record.study.unreadFiles);
    for (const Image &image : record.study.images)
        content += '\n' + image.fingerprint;
    for (const auto &[key, value] : rowsOf(said))
        content.append("\n").append(key.first).append(key.second).append(value);
    return {.content = checksum(content),
            .outcome = record.result ? record.result->outcome() : "",
            .models = record.result ? record.result->models : ""};
}

std::vector<Signature> signaturesOf(const Library &library, StudyId study)
{
    std::vector<Signature> all;
    auto rows = library.database().run("SELECT version, signer, signed, content, outcome, models "
                                       "FROM reports WHERE study = ? ORDER BY version",
                                       study);
    while (rows.next()) {
        Signature &one = all.emplace_back();
        rows.read(one.version, one.signer, one.time, one.content, one.outcome, one.models);
    }
    return all;
}

std::string signedPdf(const Library &library, StudyId study, int version)
{
    return library.database().value<std::string>(
        "SELECT pdf FROM reports WHERE study = ? AND version = ?", study, version);
}

SignedObjects signedObjects(const Library &library, StudyId study, int version)
{
    SignedObjects objects;
    auto rows = library.database().run(
        "SELECT kind, bytes FROM report_objects WHERE study = ? AND version = ? ORDER BY rowid",
        study, version);
    while (rows.next()) {
        auto &[kind, bytes] = objects.emplace_back();
        rows.read(kind, bytes);
    }
    return objects;
}

void sign(Library &library, StudyId study, const Signature &signature, const std::string &pdf,
          const SignedObjects &objects)
{
    library.together([&] {
        const Record stored = library.record(study);
        if (!signature.covers(blankSignature(stored))
            || std::ssize(signaturesOf(library, study)) + 1 != signature.version)
            throw Error(Code::StudyChanged);
        library.database().run("INSERT INTO reports VALUES(?, ?, ?, ?, ?, ?, ?, ?)", study,
                               signature.version, signature.signer, signature.time,
                               signature.content, Blob{pdf}, signature.models, signature.outcome);
        for (const auto &[kind, bytes] : objects)
            library.database().run("INSERT INTO report_objects VALUES(?, ?, ?, ?)", study,
                                   signature.version, kind, Blob{bytes});
        Marks marks = stored.marks;
        marks.reviewed = true;
        library.changeMarks(study, stored.marks, marks);
    });
}

} // namespace sonograde
