#include "core/jobs/Runs.h"

#include "core/cohort/JobFolder.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"
#include "core/jobs/Jobs.h"
#include "core/labels/Manifest.h"
#include "core/library/Upkeep.h"
#include "core/tables/TableFile.h"

namespace fs = std::filesystem;

namespace sonograde {
namespace {

struct Run
{
    fs::path folder;
    /// What its tables' paths are relative to. It may be the user's own, outside the folder.
    fs::path manifest;

    /// The rows of a table that name none of `files`, if any does.
    std::optional<Table> without(const std::set<std::string> &files, const fs::path &file) const
    {
        if (!fs::exists(file))
            return std::nullopt;
        const Table table = readTable(file, "file");
        std::vector<std::size_t> kept;
        for (std::size_t row = 0; row < table.size(); ++row) {
            const fs::path image =
                (manifest.parent_path() / table.text(row, "file")).lexically_normal();
            if (!files.contains(image) && !files.contains(image.filename()))
                kept.push_back(row);
        }
        return kept.size() < table.size() ? std::optional(table.subset(kept)) : std::nullopt;
    }

    bool uses(const std::set<std::string> &files) const
    try {
        return without(files, manifest) || without(files, folder / "scores.csv");
    } catch (const Error &) { // Every row has gone already, or the user's table has changed.
        return fs::exists(folder / "pack");
    }

    void forget(const std::set<std::string> &files) const
    {
        JobFolder::removeWork(folder);
        fs::remove(folder / jobfile::output);
        fs::remove(folder / jobfile::error);
        for (const char *name : {"scores.csv", "manifest.csv"}) {
            if (const auto rest = without(files, folder / name); rest && rest->size() > 0)
                writeTable(folder / name, *rest);
            else if (rest)
                fs::remove(folder / name);
        }
    }
};

} // namespace

fs::path runsFolder()
{
    return dataFolder() / "runs";
}

int emptyBinAndRuns(Library &library)
{
    std::set<std::string> files;
    for (const fs::path file : filesInBin(library))
        files.insert(file.lexically_normal());
    if (library.isReadOnly())
        throw Error(Code::LibraryReadOnly, library.folder());

    std::vector<Run> runs;
    for (const fs::path &folder :
         files.empty() ? std::vector<fs::path>() : entriesOf(runsFolder())) {
        const bool ownTable =
            fs::exists(folder / "manifest.csv") || !fs::exists(folder / jobfile::command);
        const Run run{folder, ownTable ? folder / "manifest.csv" : manifestOfJob(folder)};
        if (!run.uses(files))
            continue;
        if (jobStatus(folder).alive())
            throw Error(Code::JobUsesBin, folder);
        runs.push_back(run);
    }
    for (const Run &run : runs)
        run.forget(files);
    return emptyBin(library);
}

} // namespace sonograde
