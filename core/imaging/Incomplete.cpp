#include "core/imaging/Incomplete.h"

#include "core/base/File.h"
#include "core/base/Names.h"

#include <algorithm>
#include <map>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::array markNames{"STUDY-INCOMPLETE", "RETRIEVE-INCOMPLETE"};
/// The most parts that a DICOMDIR's path to a file may have (PS3.10 8.2).
constexpr int deepestListing = 8;
/// From an image's folder up to that of its series, its study or its patient.
constexpr int farthestCommonParent = 2;

fs::path wholePath(const fs::path &path)
{
    const fs::path whole = fs::absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// Discs and sticks do not keep letter case.
std::string keyOf(const Image &image)
{
    return asciiLower(wholePath(image.location.name).string());
}

bool couldBeUltrasound(const Image &image)
{
    constexpr auto modalities = std::to_array<std::string_view>({"", "US", "OT", "SC"});
    return std::ranges::count(modalities, image.modality) > 0;
}

std::vector<Image> listedAbove(const std::vector<fs::path> &paths, Decoder &decoder)
{
    std::vector<Image> listed;
    std::set<fs::path> searched;
    for (const fs::path &path : paths) {
        fs::path folder = wholePath(path).parent_path();
        for (int level = 0; level < deepestListing && searched.insert(folder).second; ++level) {
            for (const char *name : {"DICOMDIR", "dicomdir"}) {
                if (std::error_code error; fs::is_regular_file(folder / name, error))
                    std::ranges::move(decoder.describe({folder / name}).listed,
                                      std::back_inserter(listed));
            }
            folder = folder.parent_path();
        }
    }
    return listed;
}

/// A viewer's own files sit beside the series on many discs. Scanners number theirs.
bool couldBeOfAnotherFolder(const Description &file)
{
    const std::string name = asciiLower(fs::path(file.image.location.name).filename().string());
    const Code cause = file.skipped.value().code;
    if (cause != Code::UnknownFormat && cause != Code::Empty)
        return cause != Code::MarkedIncomplete;
    return name.ends_with(".dcm") || name.find_first_of("0123456789") != std::string::npos;
}

/// Finds the studies that a file may belong to.
class Owners
{
public:
    using Studies = std::set<Study *>;

    explicit Owners(std::vector<Study> &studies)
    {
        for (Study &study : studies) {
            const bool dicom = !study.identity.studyUid.empty();
            if (dicom)
                m_byUid[study.identity.studyUid].insert(&study);
            for (const Image &image : study.images) {
                fs::path folder = wholePath(image.location.name).parent_path();
                if (!inFolder[folder].insert(&study).second || !dicom)
                    continue;
                m_inSubfolder[folder.parent_path()].insert(&study);
                for (int up = 0; up <= farthestCommonParent; ++up, folder = folder.parent_path())
                    m_below[folder].insert(&study);
            }
        }
    }

    Studies of(const Description &file) const
    {
        const Identity &who = file.image.identity;
        Studies studies = who.studyUid.empty() ? nearby(file) : withUid(who.studyUid);
        std::erase_if(studies, [&](const Study *study) {
            return !study->identity.patientId.starts_with(who.patientId)
                   || !couldBeOneStudy(study->identity, who);
        });
        return studies;
    }

    std::map<fs::path, Studies> inFolder;

private:
    Studies withUid(const std::string &uid) const
    {
        if (m_byUid.contains(uid))
            return m_byUid.at(uid);
        Studies studies; // The file may end in the middle of its UID.
        for (auto next = m_byUid.lower_bound(uid);
             next != m_byUid.end() && next->first.starts_with(uid); ++next)
            studies.insert(next->second.begin(), next->second.end());
        return studies;
    }

    Studies nearby(const Description &file) const
    {
        fs::path folder = wholePath(file.image.location.name).parent_path();
        if (inFolder.contains(folder))
            return inFolder.at(folder);
        for (int up = 0; up < farthestCommonParent && !m_below.contains(folder); ++up)
            folder = folder.parent_path();
        if (!m_below.contains(folder) || !couldBeOfAnotherFolder(file))
            return {};
        if (inFolder.contains(folder))
            return inFolder.at(folder);
        if (m_below.at(folder).size() == 1 || !file.image.identity.patientId.empty())
            return m_below.at(folder);
        // Of several studies, only those whose series could be its siblings.
        return m_inSubfolder.contains(folder) ? m_inSubfolder.at(folder) : Studies();
    }

    // Of DICOM studies alone. A study of plain pictures is one folder.
    std::map<std::string, Studies> m_byUid;
    std::map<fs::path, Studies> m_inSubfolder;
    std::map<fs::path, Studies> m_below;
};

} // namespace

void reconcileWithIndexes(std::vector<Description> &files, std::vector<Image> listed,
                          const std::vector<fs::path> &paths, Decoder &decoder)
{
    std::set<std::string> studies;
    std::set<std::string> instances;
    for (const Description &file : files) {
        studies.insert(file.image.identity.studyUid);
        instances.insert(file.image.instanceUid);
    }
    studies.erase("");
    instances.erase("");
    if (!studies.empty()) {
        for (Image &entry : listedAbove(paths, decoder)) {
            if (studies.contains(entry.identity.studyUid))
                listed.push_back(std::move(entry));
        }
    }

    std::map<std::string, std::size_t> positions;
    for (std::size_t i = 0; !listed.empty() && i < files.size(); ++i)
        positions.emplace(keyOf(files[i].image), i);
    for (const Image &entry : listed) {
        if (const auto found = positions.find(keyOf(entry)); found != positions.end()) {
            Image &image = files[found->second].image;
            if (files[found->second].skipped && image.identity.studyUid.empty()) {
                image.identity = entry.identity;
                image.modality = entry.modality;
                image.instanceUid = entry.instanceUid;
            }
        } else if (std::error_code error; couldBeUltrasound(entry)
                                          && !instances.contains(entry.instanceUid)
                                          && !fs::exists(entry.location.name, error)) {
            positions.emplace(keyOf(entry), files.size());
            files.push_back({entry, because(Code::ListedButMissing, entry.location.name)});
        }
    }
}

void attributeUnreadFiles(Import &import, const std::vector<Description> &unread, Pictures pictures)
{
    const Owners owners(import.studies);
    std::map<Study *, std::set<fs::path>> lacking;
    for (const auto &[folder, studies] : owners.inFolder) {
        if (const auto mark = incompleteMarkIn(folder)) {
            for (Study *study : studies)
                lacking[study].insert(*mark);
        }
    }

    for (const Description &file : unread) {
        if (!couldBeUltrasound(file.image))
            continue;
        const fs::path path = wholePath(file.image.location.name);
        const std::string &uid = file.image.instanceUid;
        const auto neighbours = owners.inFolder.find(path.parent_path());
        const Owners::Studies studies = owners.of(file);
        if (studies.empty() && !file.image.identity.studyUid.empty())
            import.unclaimed.push_back(file.image);
        for (Study *study : studies) {
            const bool alone = pictures == Pictures::Each && study->identity.studyUid.empty();
            const bool hasSoundCopy =
                !uid.empty() && std::ranges::count(study->images, uid, &Image::instanceUid) > 0;
            const bool beside =
                neighbours != owners.inFolder.end() && neighbours->second.contains(study);
            if (alone || !lacking[study].insert(path).second)
                continue;
            // Some exports give every image one UID, so a sound namesake does not excuse it.
            if (!hasSoundCopy && (!uid.empty() || !beside))
                study->awaited.push_back(uid.empty() ? path.string() : uid);
        }
    }
    for (const auto &[study, files] : lacking)
        study->unreadFiles = static_cast<int>(files.size());
}

bool isIncompleteMark(const fs::path &file)
{
    return std::ranges::count(markNames, file.filename().string()) > 0;
}

std::optional<fs::path> incompleteMarkIn(const fs::path &folder)
{
    for (const char *name : markNames) {
        if (std::error_code error; fs::exists(folder / name, error))
            return folder / name;
    }
    return std::nullopt;
}

fs::path markIncomplete(const fs::path &folder)
{
    writeFile(folder / markNames.front(), "Some files of this study were missing or unreadable.\n");
    return folder / markNames.front();
}

} // namespace sonograde
