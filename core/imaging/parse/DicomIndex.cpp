// What a DICOMDIR lists (PS3.3 annex F).
#include "core/base/Names.h"
#include "core/imaging/parse/DicomFile.h"

#include <dcmtk/dcmdata/dcdirrec.h>

#include <algorithm>
#include <map>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Empty unless the record names a file under the index's own folder.
std::optional<Location> fileOf(DcmItem &record, const fs::path &folder)
{
    std::string name = textOf(record, DCM_ReferencedFileID);
    std::ranges::replace(name, '\\', '/');
    if (name.empty() || name.starts_with('/') || name.find("..") != std::string::npos)
        return std::nullopt;
    // Linux shows a disc's upper-case names in lower case.
    std::error_code error;
    const bool lowered =
        !fs::exists(folder / name, error) && fs::exists(folder / asciiLower(name), error);
    return Location{folder / (lowered ? asciiLower(name) : name)};
}

/// Each record after its parent, by the offsets that link them. A tool that edits an index often
/// breaks those, and the stored order is then all there is.
std::vector<DcmItem *> inTreeOrder(DcmDataset &data, const std::vector<DcmItem *> &stored)
{
    std::map<Uint32, DcmItem *> unvisited;
    for (DcmItem *item : stored) {
        if (auto *record = dynamic_cast<DcmDirectoryRecord *>(item))
            unvisited[record->getFileOffset()] = record;
    }
    std::vector<Uint32> pending;
    const auto follow = [&](DcmItem &item, const DcmTagKey &link) {
        if (Uint32 offset = 0; item.findAndGetUint32(link, offset).good() && offset != 0)
            pending.push_back(offset);
    };
    std::vector<DcmItem *> ordered;
    follow(data, DCM_OffsetOfTheFirstDirectoryRecordOfTheRootDirectoryEntity);
    while (!pending.empty()) {
        const auto record = unvisited.extract(pending.back());
        pending.pop_back();
        if (!record)
            return stored;
        ordered.push_back(record.mapped());
        follow(*record.mapped(), DCM_OffsetOfTheNextDirectoryRecord);
        follow(*record.mapped(), DCM_OffsetOfReferencedLowerLevelDirectoryEntity);
    }
    return ordered.empty() ? stored : ordered;
}

} // namespace

void readIndex(DcmDataset &data, const fs::path &folder, Description &description)
{
    const std::vector<DcmItem *> records = itemsOf(data, DCM_DirectoryRecordSequence);
    for (DcmItem *record : records) {
        if (const auto file = fileOf(*record, folder))
            description.contents.push_back(*file);
    }

    Identity patient;
    Image image;
    for (DcmItem *record : inTreeOrder(data, records)) {
        const std::string type = textOf(*record, DCM_DirectoryRecordType);
        if (type == "PATIENT") {
            patient = readIdentity(*record);
            image = {.identity = patient};
        } else if (type == "STUDY") {
            const Identity study = readIdentity(*record);
            image = {.identity = patient};
            image.identity.studyUid = study.studyUid;
            image.identity.date = study.date;
            image.identity.description = study.description;
        } else if (type == "SERIES") {
            image.modality = TextReader(*record)(DCM_Modality);
        } else if (const auto file = fileOf(*record, folder);
                   file && type == "IMAGE" && integerOf(*record, DCM_RecordInUseFlag, 1) != 0) {
            image.location = *file;
            image.instanceUid = TextReader(*record)(DCM_ReferencedSOPInstanceUIDInFile);
            description.listed.push_back(image);
        }
    }
}

} // namespace sonograde
