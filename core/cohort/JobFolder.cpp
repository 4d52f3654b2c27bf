#include "core/cohort/JobFolder.h"

#include "core/base/File.h"
#include "core/files/Staging.h"

#include <QLockFile>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr int jobFormat = 1;

constexpr auto eventsName = "events.jsonl";
constexpr std::array workNames{
    eventsName, "features", "folds", "pack", JobFolder::trialsName, JobFolder::scoredName};
/// These stay until a new run has finished and replaces them, since that run may yet fail.
constexpr std::array resultNames{"model", "scores.csv", JobFolder::reportName};

} // namespace

JobFolder::JobFolder(const TrainingRequest &run, const Json &request)
    : m_lock(std::make_unique<QLockFile>(QString::fromStdString(run.folder / lockName)))
{
    const fs::path &folder = run.folder;
    const Start start = run.part ? Start::Resume : run.start;
    const auto holdsManifest = [&](const char *name) {
        return liesWithin(run.manifest, folder / name);
    };
    if (std::ranges::any_of(workNames, holdsManifest)
        || std::ranges::any_of(resultNames, holdsManifest))
        throw Error(Code::OutputIsInput, run.manifest);
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw Error(Code::CannotWrite, folder, error.message());
    m_lock->setStaleLockTime(0); // A lock lasts as long as its process, however long that is.
    if (!run.part && !m_lock->tryLock()) {
        throw m_lock->error() == QLockFile::LockFailedError
            ? Error(Code::JobBusy, folder)
            : Error(Code::CannotWrite, folder, TEXT("Cause", "permission denied"));
    }
    if (m_parts
            .emplace(folder, ".parts",
                     run.part ? FolderLock::SharedIfFree : FolderLock::AloneIfFree)
            .busy())
        throw Error(Code::JobBusy, folder);
    const FolderLock setup(folder, setupLockName, FolderLock::Alone);

    Json wanted{{"format_version", jobFormat}};
    wanted.update(request);
    const auto present = [&](const char *name) { return fs::exists(folder / name); };
    if (!present(requestName)) {
        if (std::ranges::any_of(workNames, present) || std::ranges::any_of(resultNames, present))
            throw Error(Code::NotAJob, folder);
    } else if (start == Start::Fresh) {
        throw Error(Code::JobExists, folder);
    } else {
        Json stored = readJson(folder / requestName);
        requireKnownFormat(stored, jobFormat, folder);
        // A setting that the job's release did not have takes its default.
        if (start == Start::Resume && stored.contains("recipe"))
            stored["recipe"] = toJson(fromJson<Recipe>(stored["recipe"]));
        if (start == Start::Resume
            && Json::parse(jsonText(stored)) != Json::parse(jsonText(wanted)))
            throw Error(Code::JobChanged, folder);
        if (!run.part)
            removeAbandonedWrites(folder);
        if (start == Start::Resume)
            return;
        removeWork(folder);
        fs::remove(folder / eventsName);
    }
    writeJson(folder / requestName, wanted);
}

JobFolder::~JobFolder() = default;

void JobFolder::removeWork(const fs::path &folder)
{
    for (const std::string_view name : workNames) {
        if (name != eventsName)
            fs::remove_all(folder / name);
    }
}

} // namespace sonograde
