#include "core/imaging/Import.h"

#include "core/base/Names.h"
#include "core/imaging/Incomplete.h"

#include <functional>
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
        "dicom", "dic",  "ima",  "img", "us",   "png",  "jpg", "jpeg", "bmp",  "tif", "tiff",
        "avi",   "mp4",  "m4v",  "mov", "zip",  "zipx", "gif", "heic", "webp", "wmv", "mpg",
        "mpeg",  "heif", "avif", "mkv", "webm", "dv",   "flv", "mts",  "m2ts"};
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

/// Also gathers in `listed` what any DICOMDIR lists.
void describeInto(std::vector<Description> &files, std::vector<Image> &listed,
                  const Candidate &candidate, Decoder &decoder, const Progress &progress)
{
    Description file = candidate.problem ? Description{{candidate.location}, candidate.problem}
                                         : decoder.describe(candidate.location);
    std::ranges::move(std::exchange(file.listed, {}), std::back_inserter(listed));
    if (isIncompleteMark(candidate.location.name))
        file.skipped = because(Code::MarkedIncomplete, candidate.location.name);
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
            describeInto(files, listed, {file.contents[i]}, decoder, progress.silent());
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

/// Numbers the examinations among images that share a study UID, patient ID and name. Those that
/// say most about their patient are placed first. One that could be of several examinations joins
/// none.
std::vector<int> examinationsOf(const std::vector<const Image *> &images)
{
    std::vector<Identity> distinct;
    for (const Image *image : images) {
        if (std::ranges::count(distinct, image->identity) == 0)
            distinct.push_back(image->identity);
    }
    std::ranges::stable_sort(distinct, {}, [](const Identity &who) {
        return std::ranges::count(
            std::array{who.birthDate.empty(), who.sex.empty(), who.date.empty(), !who.ageDays},
            true);
    });

    std::vector<std::vector<Identity>> examinations;
    for (const Identity &who : distinct) {
        const auto fits = [&](const std::vector<Identity> &members) {
            return std::ranges::all_of(members, std::bind_front(couldBeOneStudy, who));
        };
        if (std::ranges::count_if(examinations, fits) == 1)
            std::ranges::find_if(examinations, fits)->push_back(who);
        else
            examinations.push_back({who});
    }

    std::vector<int> numbers;
    for (const Image *image : images) {
        const auto own = std::ranges::find_if(examinations, [&](const auto &members) {
            return std::ranges::count(members, image->identity) > 0;
        });
        numbers.push_back(static_cast<int>(own - examinations.begin()));
    }
    return numbers;
}

/// For each readable file, what it shares with the rest of its study and with no other.
std::map<const Image *, std::string> studyKeys(const std::vector<Description> &files,
                                               Pictures pictures)
{
    std::map<std::string, std::vector<const Image *>> namesakes;
    for (const Description &file : files) {
        const Identity &who = file.image.identity;
        if (!file.skipped)
            namesakes[studyId(file.image, pictures) + '\n' + who.patientId + '\n'
                      + readableName(who.patientName) + '\n']
                .push_back(&file.image);
    }
    std::map<const Image *, std::string> keys;
    for (const auto &[shared, images] : namesakes) {
        const std::vector<int> numbers = examinationsOf(images);
        for (std::size_t i = 0; i < images.size(); ++i)
            keys[images[i]] = shared + std::to_string(numbers[i]);
    }
    return keys;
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
    std::vector<Image> listed;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        progress.report(Stage::Reading, i, candidates.size());
        describeInto(files, listed, candidates[i], decoder,
                     progress.part(Stage::Reading, i, candidates.size()));
    }
    reconcileWithIndexes(files, std::move(listed), paths, decoder);
    return files;
}

Import groupIntoStudies(std::vector<Description> files, Pictures pictures)
{
    Import import;
    const auto keys = studyKeys(files, pictures);
    std::vector<Description> unread;
    std::map<std::string, std::size_t> studyAt;
    std::map<std::string, int> usesOfId;
    std::map<std::pair<std::size_t, std::string>, std::string> firstWithPixels;
    for (Description &file : files) {
        Image &image = file.image;
        if (file.skipped) {
            import.skipped.push_back({image.location.name, *file.skipped});
            if (import.skipped.back().unreadable())
                unread.push_back(file);
            continue;
        }
        const std::string id = studyId(image, pictures);
        const auto [entry, isNew] = studyAt.try_emplace(keys.at(&image), import.studies.size());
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
        fillGaps(study.identity, image.identity);
        study.takenFromFolder = !study.images.empty() && study.identity.studyUid.empty();
        study.images.push_back(std::move(image));
    }
    for (Study &study : import.studies)
        std::ranges::stable_sort(study.images, {}, &Image::number);
    attributeUnreadFiles(import, unread, pictures);
    return import;
}

} // namespace sonograde
