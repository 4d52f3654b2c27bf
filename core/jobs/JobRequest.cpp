#include "core/jobs/JobRequest.h"

#include "core/base/Json.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/SiteCalibration.h"

#include <ranges>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Each option of the command line has the name of its field.
Json fromFormat1(const Json &old)
{
    const auto words = old.at("arguments").get<std::vector<std::string>>();
    Json job =
        toJson(JobRequest{.workingFolder = old.at("working_folder"), .model = clinical({}).name});
    job["kind"] = words.at(0);
    std::string option;
    for (std::string value : words | std::views::drop(1)) {
        if (value.starts_with("--")) {
            const std::size_t equals = value.find('=');
            option = value.substr(2, equals - 2);
            std::ranges::replace(option, '-', '_');
            if (option == "json" || job.value(option, Json()).is_boolean())
                job[std::exchange(option, {})] = true;
            if (equals == std::string::npos)
                continue;
            value.erase(0, equals + 1);
        }
        if (option == "backbones" || option == "schemes") {
            for (const auto part : std::views::split(value, ','))
                job[option].push_back(std::string(part.begin(), part.end()));
            continue;
        }
        if (option == "set" || option == "folds")
            job["changes"].push_back(option == "set" ? value : "training.folds=" + value);
        else
            job[option.empty() ? "recipe" : option] =
                option == "fold" ? Json(std::stoi(value)) : Json(value);
        option.clear();
    }
    job.erase("out");
    job.erase("json");
    return job;
}

/// A built-in recipe may have changed since an earlier release began a job. That job goes on with
/// its own.
Recipe recipeOf(const JobRequest &job, const fs::path &folder, Start start)
{
    if (const fs::path file = folder / JobFolder::requestName;
        start == Start::Resume && fs::exists(file)) {
        const Json stored = readJson(file).value("recipe", Json::object());
        if (stored.value("name", "") == job.recipe && !stored.contains("outlines"))
            return changedRecipe(fromJson<Recipe>(stored), job.changes);
    }
    return loadRecipe(job.recipe, job.changes);
}

} // namespace

JobRequest readJobRequest(const fs::path &file)
{
    const Json json = readJson(file);
    requireKnownFormat(json, JobRequest::currentFormat, file);
    return fromJson<JobRequest>(json.contains("arguments") ? fromFormat1(json) : json);
}

TrainingRequest trainingOf(const JobRequest &job, const fs::path &folder, Start start)
{
    TrainingRequest request{.manifest = job.manifest};
    if (job.kind == JobKind::Calibrate)
        request = calibrationOf(job.model, job.manifest);
    else if (job.kind != JobKind::Validate)
        request.recipe = recipeOf(job, folder, start);
    if (!job.notes.empty())
        readInto(request.notes, readJson(job.notes));
    request.folder = folder;
    request.device = job.device;
    request.start = start;
    request.onlyFold = job.fold;
    request.missing = job.skipMissing ? MissingFiles::Skip : MissingFiles::Refuse;
    return request;
}

} // namespace sonograde
