#include "core/library/Signatures.h"

#include "core/files/Checksum.h"
#include "core/library/Database.h"

namespace sonograde {

std::string contentOf(const Record &record)
{
    Marks said = record.marks;
    said.note.clear();
    said.textOverScan.clear();
    said.reviewed = said.folderConfirmed = false;
    // The model and the marks settle the scores, whose last digits can differ between processors.
    std::string content =
        record.result ? record.result->checksum + std::string(nameOf(record.result->status)) : "";
    content += '\n' + std::to_string(record.study.unreadFiles);
    for (const Image &image : record.study.images)
        content += '\n' + image.fingerprint;
    for (const auto &[key, value] : rowsOf(said))
        content.append("\n").append(key.first).append(key.second).append(value);
    return checksum(content);
}

std::vector<Signature> signaturesOf(const Library &library, StudyId study)
{
    std::vector<Signature> all;
    auto rows = library.database().run(
        "SELECT version, signer, signed, content FROM reports WHERE study = ? ORDER BY version",
        study);
    while (rows.next()) {
        Signature &one = all.emplace_back();
        rows.read(one.version, one.signer, one.time, one.content);
    }
    return all;
}

std::string signedPdf(const Library &library, StudyId study, int version)
{
    return library.database().value<std::string>(
        "SELECT pdf FROM reports WHERE study = ? AND version = ?", study, version);
}

void sign(Library &library, StudyId study, const Signature &signature, const std::string &pdf)
{
    library.together([&] {
        const Record stored = library.record(study);
        if (contentOf(stored) != signature.content
            || std::ssize(signaturesOf(library, study)) + 1 != signature.version)
            throw Error(Code::StudyChanged);
        library.database().run("INSERT INTO reports VALUES(?, ?, ?, ?, ?, ?)", study,
                               signature.version, signature.signer, signature.time,
                               signature.content, Blob{pdf});
        Marks marks = stored.marks;
        marks.reviewed = true;
        library.changeMarks(study, stored.marks, marks);
    });
}

} // namespace sonograde
