#include "core/imaging/Import.h"

#include "core/base/Names.h"

#include <map>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Viewers, notes and thumbnail caches sit beside the images in most exports. Only a name can tell
/// those from a damaged image, and a name that leaves it open counts as an image's.
bool isPlainlyNotAnImage(const fs::path &file)
{
    static const std::set<std::string> imageEndings{
        "dicom", "dic", "ima", "img", "us",  "png",  "jpg", "jpeg", "bmp",  "tif", "tiff",
        "avi",   "mp4", "m4v", "mov", "zip", "zipx", "gif", "heic", "webp", "wmv", "mpg"};
    static const std::set<std::string> otherNames{"license", "lockfile", "readme", "version"};
    const std::string name = asciiLower(file.filename().string());
    const std::string ending = fs::path(name).extension().string().erase(0, 1);
    const bool ordinaryEnding =
        !ending.empty() && std::isalpha(static_cast<unsigned char>(ending.front()));
    return name.starts_with('.') || otherNames.contains(name)
           || (ordinaryEnding && !imageEndings.contains(ending) && !ending.starts_with("dcm"));
}

struct Candidate
{
    Location location;
    /// Named by the user, and so expected to be an image.
    bool wanted = false;
    std::optional<Reason> problem;
};

void findFiles(const fs::path &path, bool wanted, std::set<fs::path> &seenFolders,
               std::vector<Candidate> &found)
{
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        found.push_back({{path}, wanted});
        return;
    }
    if (!seenFolders.insert(fs::canonical(path, error)).second)
        return; // Reached again through a link.

    std::vector<std::string> entries;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error))
        entries.push_back(entry->path());
    if (error)
        found.push_back({{path}, wanted, because(Code::CannotRead, path, error.message())});
    std::ranges::sort(entries);
    for (const std::string &entry : entries)
        findFiles(entry, false, seenFolders, found);
}

void describeInto(std::vector<Description> &files, const Candidate &candidate, Decoder &decoder,
                  const Progress &progress)
{
    Description file = candidate.problem ? Description{{candidate.location}, candidate.problem}
                                         : decoder.describe(candidate.location);
    const auto is = [&](Code code) { return file.skipped && file.skipped->code == code; };
    const bool isArchive = file.image.format == Format::Zip && !file.skipped;
    const bool expand = isArchive || (is(Code::MediaIndex) && candidate.wanted);
    // Spreadsheets and documents are ZIP files inside.
    const bool unrecognised =
        is(Code::UnknownFormat) || is(Code::Empty) || file.image.format == Format::Zip;
    if (unrecognised && !candidate.wanted && isPlainlyNotAnImage(candidate.location.name)) {
        files.push_back({{candidate.location}, because(Code::OtherFile, candidate.location.name)});
    } else if (expand) {
        // An archive lists no archive and only the index that the user named is followed.
        for (std::size_t i = 0; i < file.contents.size(); ++i) {
            progress.report(Stage::Reading, i, file.contents.size());
            describeInto(files, {file.contents[i]}, decoder, progress.silent());
        }
    } else {
        file.contents.clear();
        files.push_back(std::move(file));
    }
}

std::string studyId(const Image &image, Pictures pictures)
{
    if (!image.identity.studyUid.empty())
        return image.identity.studyUid;
    const fs::path file = fs::path(image.location.name).lexically_normal();
    if (pictures == Pictures::Each)
        return file;
    return file.has_parent_path() ? file.parent_path() : ".";
}

} // namespace

std::vector<Description> describeFiles(const std::vector<fs::path> &paths, Decoder &decoder,
                                       const Progress &progress)
{
    std::vector<Candidate> candidates;
    std::set<fs::path> seenFolders;
    for (const fs::path &path : paths)
        findFiles(path, true, seenFolders, candidates);

    std::vector<Description> files;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        progress.report(Stage::Reading, i, candidates.size());
        describeInto(files, candidates[i], decoder,
                     progress.part(Stage::Reading, i, candidates.size()));
    }
    return files;
}

Import groupIntoStudies(std::vector<Description> files, Pictures pictures)
{
    Import import;
    std::map<std::array<std::string, 3>, std::size_t> studyAt;
    std::map<std::string, int> usesOfId;
    std::map<std::pair<std::size_t, std::string>, std::string> firstWithPixels;
    for (Description &file : files) {
        Image &image = file.image;
        if (file.skipped) {
            import.skipped.push_back({image.location.name, *file.skipped});
            continue;
        }
        const std::string id = studyId(image, pictures);
        const auto [entry, isNew] = studyAt.try_emplace(
            {id, image.identity.patientId, readableName(image.identity.patientName)},
            import.studies.size());
        if (isNew) {
            const int use = ++usesOfId[id];
            import.studies.push_back(
                {use == 1 ? id : id + '#' + std::to_string(use), image.identity});
        }

        const auto [first, isFirst] =
            firstWithPixels.try_emplace({entry->second, image.fingerprint}, image.location.name);
        if (!isFirst) {
            import.skipped.push_back(
                {image.location.name,
                 because(Code::Duplicate, image.location.name, first->second)});
            continue;
        }
        Study &study = import.studies[entry->second];
        if (!study.identity.ageDays)
            study.identity.ageDays = image.identity.ageDays;
        study.takenFromFolder = !study.images.empty() && study.identity.studyUid.empty();
        study.images.push_back(std::move(image));
    }
    std::map<fs::path, int> unreadIn;
    for (const Skipped &file : import.skipped)
        unreadIn[fs::path(file.file).parent_path()] += file.unreadable() ? 1 : 0;
    for (Study &study : import.studies) {
        std::ranges::stable_sort(study.images, {}, &Image::number);
        std::set<fs::path> folders;
        for (const Image &image : study.images) {
            const fs::path folder = fs::path(image.location.name).parent_path();
            const bool alone = pictures == Pictures::Each && study.identity.studyUid.empty();
            study.unreadFiles += !alone && folders.insert(folder).second ? unreadIn[folder] : 0;
        }
    }
    return import;
}

} // namespace sonograde
