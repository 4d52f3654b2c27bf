#pragma once

// Each command is a struct of its options and a function. The grammar files alone know
// their spelling.

#include "app/runner/Console.h"
#include "core/base/Part.h"
#include "core/imaging/Import.h"
#include "core/jobs/JobRequest.h"

namespace sonograde {

struct CommonOptions
{
    bool json = false;
    bool force = false;
};

struct InputOptions
{
    std::vector<std::filesystem::path> paths;
    bool each = false;
};

struct ScoreOptions : CommonOptions, InputOptions
{
    std::string task;
    std::string model;
    std::filesystem::path csv;
    std::filesystem::path attention;
    /// A PDF, or a folder for one of each study.
    std::filesystem::path report;
    std::string paper;
    std::filesystem::path dicom;
    bool overrule = false;

    std::string view;
    std::string gate;
    std::string viewModel;
    std::string anatomy;
    /// A folder for pictures of the outlines and the signs.
    std::filesystem::path outlines;
    bool confirmViews = false;

    /// Empty, or x, y, width and height.
    std::vector<int> box;
    std::filesystem::path boxes;
    bool cropped = false;
    std::vector<int> frames;
    bool notSeen = false;
    bool fed = false;
};

struct InspectOptions : CommonOptions, InputOptions
{
};

struct ConvertOptions : CommonOptions
{
    std::filesystem::path file;
    std::filesystem::path out;
};

struct PreprocessOptions : CommonOptions, InputOptions
{
    std::filesystem::path out;
    bool steps = false;
    std::string method = "refined";
    int size = 256;
};

/// Of every command that runs as a job.
struct JobOptions : CommonOptions, JobRequest
{
    std::filesystem::path out;
    bool resume = false;
    bool background = false;
    bool check = false;
    std::optional<int> folds;
    std::optional<Part> part;
};

struct JobsOptions : CommonOptions
{
    std::string job;
    bool wait = false;
};

struct PredictOptions : CommonOptions
{
    std::string model = clinical({}).name;
    std::string gate;
    std::filesystem::path manifest;
    std::filesystem::path out;
    bool cropped = false;
    std::optional<Part> part;
};

struct FilterOptions : CommonOptions
{
    std::string model = "qualifying";
    std::filesystem::path manifest;
    std::filesystem::path out;
};

struct ModelsOptions : CommonOptions
{
    std::vector<std::string> models;
};

ExitStatus score(const ScoreOptions &options);
ExitStatus inspect(const InspectOptions &options);
ExitStatus convert(const ConvertOptions &options);
ExitStatus preprocess(const PreprocessOptions &options);
ExitStatus runJob(const JobOptions &options);
ExitStatus showJobs(const JobsOptions &options);
ExitStatus stop(const JobsOptions &options);
ExitStatus resume(const JobsOptions &options);
ExitStatus predict(const PredictOptions &options);
ExitStatus filter(const FilterOptions &options);
ExitStatus models(const ModelsOptions &options);
struct Card;
void printCard(const Card &card);
ExitStatus finishPart(const JobOptions &options, const std::vector<Skipped> &skipped);

/// `compare` or `transfer`.
ExitStatus runExperiment(const JobOptions &options, const TrainingRequest &request,
                         ProgressDisplay &display, const Progress &progress);
} // namespace sonograde
